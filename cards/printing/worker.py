"""A print worker: runs the pickled calls that arrive on standard input, one at a time.

WeasyPrint and PDFium are not thread-safe, so each lives in a process of this module.
"""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

from cards.printing.errors import PrintError

Call = tuple[Callable[..., object], tuple[Any, ...]]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A library that prints must not garble the replies.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        pickle.dump((_outcome(calls.get()), _peak_megabytes()), replies)
        replies.flush()


def _listen(calls: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent dies, however it dies. That ends even a running job."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(pickled: bytes) -> object:
    try:
        call: Call = pickle.loads(pickled)
        return call[0](*call[1])
    except PrintError as error:
        return error
    except OSError as error:
        return PrintError(f"The PDF could not be made: {error.strerror or error}. Try again.")
    except BaseException as error:  # WeasyPrint's refusal of a URL is not an Exception.
        traceback.print_exc()
        return PrintError(f"The PDF could not be made ({type(error).__name__}). Try again.")


def _peak_megabytes() -> float:
    """0 where the system does not tell. `ru_maxrss` would start at the parent's size."""
    try:
        with open("/proc/self/status", encoding="ascii") as status:  # noqa: PTH123
            return next(int(line.split()[1]) for line in status if "VmHWM" in line) / 1024
    except (OSError, StopIteration):
        return 0


if __name__ == "__main__":
    main()
