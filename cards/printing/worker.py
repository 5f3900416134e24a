"""A print worker: runs the pickled calls that arrive on standard input, one at a time.

WeasyPrint and PDFium are not thread-safe, so each lives in a process of this module.
"""

import os
import pickle
import queue
import re
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from cards.printing.errors import PrintError
from cards.printing.reply import Reply

_STANDARD_OUTPUT = 1
_STANDARD_ERROR = 2


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    if hasattr(os, "nice"):
        os.nice(10)  # Pages come first.
    replies = os.fdopen(os.dup(_STANDARD_OUTPUT), "wb")
    os.dup2(_STANDARD_ERROR, _STANDARD_OUTPUT)  # A library that prints must not garble the replies.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        outcome = _outcome(calls.get())
        pickle.dump(Reply(outcome, _peak_megabytes()), replies)
        replies.flush()


def _listen(calls: "queue.SimpleQueue[bytes]") -> None:
    """Queues each call. The pipe closes when the parent dies, which ends even a running job."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(pickled: bytes) -> object:
    try:
        call: Callable[[], object] = pickle.loads(pickled)
        return call()
    except PrintError as error:
        return error
    except OSError as error:
        return PrintError(f"The PDF could not be made: {error.strerror or error}. Try again.")
    except BaseException as error:  # WeasyPrint's refusal of a URL is not an Exception.
        traceback.print_exc()
        return PrintError(f"The PDF could not be made ({type(error).__name__}). Try again.")


def _peak_megabytes() -> float:
    """The most memory used so far, or 0 if unknown. `ru_maxrss` starts at the parent's size."""
    try:
        status = Path("/proc/self/status").read_bytes()
    except OSError:
        return 0
    kilobytes = re.search(rb"VmHWM:\s*(\d+)", status)
    return int(kilobytes[1]) / 1024 if kilobytes else 0


if __name__ == "__main__":
    main()
