"""A unit's own odds, in the editor and on its card."""

import pytest

from tests.builders import army, built, example, hero, minifig, weapon

CATAPULT = {"id": "c", "design": built(4, 1, name="Catapult", weapons=[weapon("launcher", 4)])}


@pytest.mark.parametrize(
    ("crew", "row"),
    [([], "Launcher 12 on 1d6 3% 3%"), ([minifig(), hero()], "Launcher 12 on 1d10 8% 8%")],
)
def test_the_editor_shows_odds_with_the_best_operators_skill(player, crew, row):
    aboard = [{"design": design, "aboard": "c"} for design in crew]
    page = player.owning(army(CATAPULT, *aboard))
    assert page.follow("Edit Catapult").text_of(".odds tbody") == row


def test_the_editor_shows_no_roll_to_hit_in_quikwars(player):
    page = player.owning(example("quikwars")).follow("Edit Captain Crumb")
    assert page.text_of(".odds") == "Odds Kills a minifig Hand Weapon 46%"


def test_odds_are_on_the_card_only_when_asked_for(player):
    page = player.owning(army(minifig("short-ranged-weapon")))
    assert "kills a minifig" not in page.follow("Cards").text
    page = page.follow("Edit").press("Save", {"show_odds": "true"})
    assert "hits 67%, kills a minifig 22%" in page.follow("Cards").text
