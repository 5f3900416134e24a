"""What every test can use, and the checks that every test passes through."""

import gc
import importlib
import logging
import os
import pkgutil

import pytest
from hypothesis import HealthCheck, settings
from PIL import ImageFile

from scripts.harness.program import empty_database
from tests.player import Player

pytest_plugins = ["tests.quick_loop"]

OUR_PACKAGES = ("brikwars_site", "armies", "creations", "cards", "scripts.harness")
ON_POSTGRES = bool(os.environ.get("BRIKWARS_TEST_DATABASE"))
collect_ignore = [] if ON_POSTGRES else ["postgres"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Imports all of our code, so that a property test gets the same examples in every run.

    Besides its seed, Hypothesis draws on the literals in whichever of our modules are imported,
    and has no setting against that. Otherwise they would depend on which tests ran before.
    """
    for name in OUR_PACKAGES:
        package = importlib.import_module(name)
        for module in pkgutil.walk_packages(package.__path__, f"{name}."):
            importlib.import_module(module.name)
    # That brought in WeasyPrint, which turns this on. A server leaves WeasyPrint to its workers.
    ImageFile.LOAD_TRUNCATED_IMAGES = False


def pytest_collection_modifyitems(items):
    """Beside PostgreSQL, only the tests that touch a database run."""
    if ON_POSTGRES:
        items[:] = [item for item in items if {"db", "database"} & set(item.fixturenames)]


def pytest_collection_finish():
    """Spares the garbage collector, which parsed pages would keep busy for an eighth of a run."""
    gc.freeze()  # What is imported by now stays to the end.
    gc.set_threshold(20_000)


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def stranger(db):
    return Player()


@pytest.fixture
def database():
    """The variables that give the program an empty database of this run's kind."""
    with empty_database(ON_POSTGRES) as variables:
        yield variables


@pytest.fixture(autouse=True)
def weasyprint_warnings_fail(caplog):
    """WeasyPrint only warns when it ignores a style or cannot load a file."""
    yield
    warnings = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.name.startswith("cards.") and record.levelno >= logging.WARNING
    ]
    assert warnings == []
