from pathlib import Path

import pytest

from creations.rulesets import RULESETS
from tests import toy_ruleset
from tests.toy_ruleset.ruleset import SNOWBALLS


@pytest.fixture(autouse=True)
def snowballs_are_registered(monkeypatch, settings):
    monkeypatch.setitem(RULESETS, SNOWBALLS.key, SNOWBALLS)
    [engine] = settings.TEMPLATES
    folders = [*engine["DIRS"], Path(toy_ruleset.__file__).with_name("templates")]
    settings.TEMPLATES = [engine | {"DIRS": folders}]
