"""A game that overrides nothing of the tracker still gets a working battle."""

import pytest

from creations.rules.tracker import Tracker
from tests.armies.battle.steps import battle_of, facts, labels, stats, tap, unit
from tests.builders import army, minifig


@pytest.fixture
def page(player, monkeypatch):
    ours = army({"design": minifig(), "count": 3}, minifig("explosive", name="Bomber"))
    monkeypatch.setattr(ours.game, "tracker", Tracker())
    return battle_of(player, ours, army(minifig(), name="Foes"))


def test_models_fall_and_come_back(page):
    for label in ("Casualty", "Casualty", "Revive"):
        page = tap(page, "Trooper", label)
    assert facts(page, "Trooper") == "2 of 3 standing"
    assert stats(page, "Trooper") == 'Armor 4 · Move 5"'
    assert labels(unit(page, "Trooper")) == ["Casualty", "Revive", "Captured by Foes"]


def test_ammunition_stays_spent_when_its_bearer_is_captured(page):
    page = tap(tap(page, "Bomber", "Spend"), "Bomber", "Captured by")
    assert facts(page, "Bomber", 1) == "Captured"
    offered = labels(unit(page, "Bomber", 1))
    assert offered == ["Casualty", "Restock Explosive", "Captured by Test army"]
