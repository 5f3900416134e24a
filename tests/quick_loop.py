"""A pytest plugin that keeps `-m "not slow"` quick, by holding each test to its mark.

A test that is not marked `slow` fails if it starts a browser, the program or a print worker.
"""

import subprocess

import pytest

from cards.printing.pool import Worker

# Tests share what these start, so only the first test to ask for one would be seen starting it.
_SLOW_FIXTURES = {"site", "chromium"}


@pytest.hookimpl(tryfirst=True)  # Before pytest selects by mark.
def pytest_collection_modifyitems(items):
    for item in items:
        if _SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Covers the test's fixtures as well, whatever their scope."""
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("slow"):
            patch.setattr(subprocess.Popen, "__init__", _refuse_process)
            patch.setattr(Worker, "call", _refuse_print_worker)
        return (yield)


def _refuse_process(process, args, *_, **__):
    pytest.fail(f"This test starts {args}. Mark it with @pytest.mark.slow.")


def _refuse_print_worker(*_, **__):
    pytest.fail("This test uses a print worker. Mark it with @pytest.mark.slow.")
