"""The limits under which real workers read models."""

import os
import sys
import threading
import time
from functools import partial

import pytest

from creations.ldraw import workers
from creations.ldraw.errors import ModelError, WorkersBusyError
from creations.ldraw.jobs import Sitting
from creations.ldraw.library.finding import find_library
from creations.ldraw.survey.found import UNTURNED
from creations.ldraw.workers import ModelFile
from tests.ldraw_models import place

pytestmark = pytest.mark.slow


@pytest.fixture
def brick():
    return ModelFile(place("3001").encode(), find_library())


def test_a_job_is_stopped_at_the_time_limit_and_the_next_one_works(brick, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workers.WORKERS, "timeout", 0.2)
        with pytest.raises(ModelError, match=r"takes too long: the limit is 0\.2 seconds"):
            workers._run(partial(time.sleep, 60))
    assert brick.survey().part_count == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to the limit.")
def test_a_job_is_refused_at_the_memory_limit_and_the_next_one_works(brick):
    with pytest.raises(ModelError, match="too much memory: the limit is 1,000 MB"):
        workers._run(partial(bytearray, 1100 * 1024 * 1024))
    assert brick.survey().part_count == 1


def test_a_crash_is_told_as_the_models_and_not_a_pdfs():
    with pytest.raises(ModelError, match="The program that reads models failed"):
        workers._run(partial(os._exit, 1))


def test_too_many_at_once_are_told_to_try_again(brick, monkeypatch):
    monkeypatch.setattr(workers, "_WAITING", threading.Semaphore(0))
    with pytest.raises(WorkersBusyError, match="Try again in a moment"):
        brick.survey()


def test_parts_that_the_model_no_longer_has_are_refused(brick):
    with pytest.raises(ModelError, match="library has changed"):
        brick.draw_all({"gone": Sitting((7,), UNTURNED)})
