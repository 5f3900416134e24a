import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.player import Player

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
