"""Which armies a battle takes, and that it keeps them as they were."""

import pytest

from armies.models import Battle
from tests.builders import army, minifig
from tests.player import saved, share_without_preview


def start(player, **typed):
    page = player.owning(army(minifig()))
    return page.follow("Play").follow("Start a battle").press("Start", typed)


def test_an_army_from_a_link_is_frozen(player, stranger):
    theirs = stranger.owning(army(minifig(), name="Ally"))
    page = start(player, link1=share_without_preview(theirs))
    theirs.press("One more").follow("Share").press("Revoke")
    assert player.get(page.url).text_of("#standing-1") == "4 CP"


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (army(ruleset="quikwars"), "do not mix"),
        (army({"design": minifig(), "count": 999}, minifig()), "1,000"),
    ],
)
def test_an_impossible_battle_says_why(player, other, cause):
    assert cause in start(player, army1=saved(player.owning(other)).row.pk).text
    assert not Battle.objects.exists()
