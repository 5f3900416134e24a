"""A game that overrides nothing of the tracker still gets a working battle."""

import pytest

from armies.battle.board import board_of
from armies.battle.state import Battlefield
from armies.battle.taps import read_tap
from creations.rules.tracker import Tracker
from tests.builders import minifig, priced


@pytest.fixture
def board_after(monkeypatch):
    ours = priced({"design": minifig(), "count": 3}, minifig("explosive", name="Bomber"))
    theirs = priced(name="Foes")
    monkeypatch.setattr(ours.army.game, "tracker", Tracker())

    def board_after(*taps):
        field = Battlefield([ours, theirs], [read_tap(tap) for tap in taps])
        return board_of(field, sides=[1, 2], advanced=False)

    return board_after


def labels(row):
    return [button.label for button in row.buttons]


def test_models_fall_and_come_back(board_after):
    board = board_after("fall:0:0:0::0", "fall:0:0:0::0", "revive:0:0:0::0")
    troopers, _bomber = board.panels[0].rows
    assert troopers.facts == ["2 of 3 standing", 'Move 5"']
    assert labels(troopers) == ["Casualty", "Revive", "Captured by Foes"]


def test_ammunition_stays_spent_when_its_bearer_is_captured(board_after):
    board = board_after("spend:0:1:0:0:1", "hand-over:0:1:0:0:1")
    [bomber] = board.panels[1].rows
    assert "Captured" in bomber.facts
    assert labels(bomber) == ["Casualty", "Restock Explosive", "Captured by Test army"]
