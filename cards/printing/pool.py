"""The print workers: started when first needed, replaced when they crash or hang."""

import atexit
import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, cast

from cards.folders import PACKAGE
from cards.printing.errors import PrintError, WorkerTooSlowError
from cards.printing.reply import Reply

P = ParamSpec("P")
T = TypeVar("T")
# A worker that has grown past this is replaced after its job.
_RETIRE_ABOVE_MB = 200
_HOMEBREW_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib")  # Apple Silicon, and Intel.


class Worker:
    """One process of `cards.printing.worker` at a time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self.peak_megabytes = 0.0  # Of any process that it has had.

    def call(self, pickled_call: bytes, timeout: float) -> object:
        process = self._running()
        hung = threading.Event()
        watchdog = threading.Timer(timeout, _give_up, (process, hung))
        watchdog.daemon = True
        watchdog.start()
        try:
            reply = _exchange(process, pickled_call)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            raise _why_it_ended(hung.is_set(), timeout) from None
        finally:
            watchdog.cancel()
        self.peak_megabytes = max(self.peak_megabytes, reply.peak_megabytes)
        if reply.peak_megabytes > _RETIRE_ABOVE_MB:
            self.stop()
        return reply.outcome

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = subprocess.Popen(
                [sys.executable, "-m", "cards.printing.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_environment(),
                cwd=PACKAGE.parent,  # So that a folder named "cards" elsewhere cannot shadow ours.
            )
        return self._process

    def stop(self) -> None:
        process = self._process
        self._process = None
        if process:
            # Leaving the process's block closes its pipes, and waits for it to end.
            with contextlib.suppress(OSError), process:
                process.kill()


def _why_it_ended(has_hung: bool, timeout: float) -> PrintError:
    program = "The program that draws the PDF"
    if has_hung:
        too_slow = f"took over {timeout:g} seconds and was stopped"
        return WorkerTooSlowError(f"{program} {too_slow}. Try again.")
    return PrintError(f"{program} crashed. Try again.")


def _environment() -> dict[str, str]:
    """Ours, plus Homebrew's folders on macOS: only its own Python looks for Pango there."""
    environment = dict(os.environ)
    # NumPy would reserve memory for a thread on every core.
    environment["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "darwin":
        # Setting the variable replaces the system's default, so that is named again.
        usual = environment.get("DYLD_FALLBACK_LIBRARY_PATH") or "/usr/lib"
        environment["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join((usual, *_HOMEBREW_LIBRARIES))
    return environment


def _give_up(process: "subprocess.Popen[bytes]", hung: threading.Event) -> None:
    hung.set()
    process.kill()


def _exchange(process: "subprocess.Popen[bytes]", pickled_call: bytes) -> Reply:
    assert process.stdin
    assert process.stdout
    pickle.dump(pickled_call, process.stdin)
    process.stdin.flush()
    reply: Reply = pickle.load(process.stdout)
    return reply


class Pool:
    def __init__(self, size: int, timeout: float = 120) -> None:
        self.size = size
        self.timeout = timeout
        self.workers = [Worker() for _ in range(size)]
        # Last in, first out: a lone job goes to a worker that is already running.
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)
        atexit.register(self.stop)

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls the function in a worker, as soon as one is free."""
        return self._run(partial(function, *args, **kwargs), afresh=False)

    def run_afresh(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a call that needs much memory: in a process that no earlier job has grown."""
        return self._run(partial(function, *args, **kwargs), afresh=True)

    def _run(self, call: Callable[[], T], afresh: bool) -> T:
        pickled_call = pickle.dumps(call)
        worker = self._idle.get()
        try:
            if afresh:
                worker.stop()
            outcome = worker.call(pickled_call, self.timeout)
        finally:
            self._idle.put(worker)
        if isinstance(outcome, PrintError):
            raise outcome
        return cast(T, outcome)

    @property
    def peak_megabytes(self) -> float:
        return max(worker.peak_megabytes for worker in self.workers)

    def stop(self) -> None:
        for worker in self.workers:
            worker.stop()


WORKERS = Pool(min(4, os.cpu_count() or 1))
