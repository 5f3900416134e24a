"""Has models read and drawn in worker processes, within a time and a memory limit.

They are a pool of their own, so that a large model holds up no PDF and a memory limit stops none.
"""

import os
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from cards.printing.errors import PrintError, WorkerTooSlowError
from cards.printing.pool import Pool
from creations.ldraw import jobs
from creations.ldraw.errors import ModelError, WorkersBusyError
from creations.ldraw.jobs import Drawn, Sitting
from creations.ldraw.survey.found import Survey

T = TypeVar("T")
MAX_SECONDS = 60  # To read a model, and again for each turn at its pictures.
MAX_MEMORY_MEGABYTES = 1000
TURN_SECONDS = 1.0
WORKERS = Pool(min(2, os.cpu_count() or 1), timeout=MAX_SECONDS)
# A quarter of the server's threads. Prints may have half, and pages keep the rest.
_WAITING = threading.BoundedSemaphore(4)


@dataclass(frozen=True)
class ModelFile:
    data: bytes
    library: Path | None  # The one to read it with. Another could give its parts other indexes.

    def survey(self) -> Survey:
        return _run(partial(jobs.survey_file, self.data, self.library))

    def draw_some(self, sittings: Mapping[str, Sitting]) -> dict[str, Drawn]:
        """As many as one short turn allows, and at least the first."""
        return _run(partial(jobs.draw_some, self.data, self.library, sittings, TURN_SECONDS))

    def draw_all(self, sittings: Mapping[str, Sitting]) -> dict[str, Drawn]:
        drawn: dict[str, Drawn] = {}
        while len(drawn) < len(sittings):
            rest = {name: sitting for name, sitting in sittings.items() if name not in drawn}
            drawn |= self.draw_some(rest)
        return drawn


def _run(job: Callable[[], T]) -> T:
    if not _WAITING.acquire(blocking=False):
        raise WorkersBusyError("Many models are being read just now. Try again in a moment.")
    try:
        outcome = WORKERS.run(jobs.within_memory, MAX_MEMORY_MEGABYTES, job)
    except WorkerTooSlowError:
        raise ModelError(
            f"The model takes too long: the limit is {WORKERS.timeout:g} seconds. "
            "Save its larger pieces as files of their own."
        ) from None
    except PrintError:
        raise ModelError("The program that reads models failed on this one.") from None
    finally:
        _WAITING.release()
    if isinstance(outcome, ModelError):
        raise outcome
    return outcome
