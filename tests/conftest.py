import logging
import os

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.player import Player
from tests.program import empty_database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_examples_in_every_run(monkeypatch):
    """Hypothesis also draws on literals in whichever of our modules happen to be imported."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def stranger(db):
    return Player()


@pytest.fixture(autouse=True)
def weasyprint_warnings_fail(caplog):
    yield
    records = caplog.get_records("call")
    printing = [r for r in records if r.name.startswith("cards.") and r.levelno >= logging.WARNING]
    assert [record.getMessage() for record in printing] == []


ON_POSTGRES = bool(os.environ.get("BRIKWARS_TEST_DATABASE"))
collect_ignore = [] if ON_POSTGRES else ["postgres"]


def pytest_collection_modifyitems(items):
    """Beside PostgreSQL, only the tests that touch a database run."""
    if ON_POSTGRES:
        items[:] = [item for item in items if {"db", "database"} & set(item.fixturenames)]


@pytest.fixture
def database():
    """The variables that give the program an empty database of this run's kind."""
    with empty_database(ON_POSTGRES) as variables:
        yield variables
