"""Named parts are ticked off in a battle, model by model."""

import pytest

from tests.armies.battle.steps import battle_of, facts, tap, unit
from tests.builders import army, built, part
from tests.player import words

PARTS = [part("Sail", "surface"), part("Rudder", "moving")]


@pytest.fixture
def page(player):
    return battle_of(player, army({"design": built(1, 2, name="Raft", parts=PARTS), "count": 2}))


def test_a_part_is_lost_by_one_model_only(page):
    page = tap(page, "Raft 2", "Lose Rudder")
    assert facts(page, "Raft 2") == "Rudder lost"
    assert facts(page, "Raft 1") == ""
    assert "Raft 2 lost its Rudder" in page.text_of("#log")
    assert "Lose Rudder" not in words(unit(page, "Raft 2"))


def test_a_lost_part_is_mended_and_the_others_stay_lost(page):
    page = tap(page, "Raft 1", "Lose Rudder")
    page = tap(page, "Raft 1", "Lose Sail")
    assert facts(page, "Raft 1") == "Sail lost · Rudder lost"
    assert facts(tap(page, "Raft 1", "Mend Sail"), "Raft 1") == "Rudder lost"


def test_two_phones_that_tick_the_same_part_need_one_undo(page, stranger):
    other = stranger.get(page.url)
    first = tap(page, "Raft 1", "Lose Sail")
    tap(other, "Raft 1", "Lose Sail")
    assert "Nothing has happened" in first.press("Undo").text


@pytest.mark.parametrize("place", [0, 3, -3])
def test_a_tap_on_a_part_that_is_not_there_does_nothing(page, place):
    assert "Nothing has happened" in page.submit("#taps", tap=f"lose-part:0:0:0:0:{place}").text
