"""What the picker offers: recent designs, themes, and what a search finds."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from creations.rules.armoury import themes_in
from creations.rulesets import RULESETS
from creations.shelving import shelve_all
from tests.builders import army, minifig
from tests.player import saved, words


def offered(page, selector=".offer"):
    return [words(offer.b) for offer in page.soup.select(selector)]


def shelve_designs(player, *designs):
    shelve_all(player.library_id, "2005", [entry.design for entry in army(*designs).entries])


def test_four_recent_designs_are_in_sight_and_older_ones_are_folded_away(player):
    page = player.start()
    for number in range(6):
        shelve_designs(player, minifig(name=f"Unit {number}"))
    page = player.get(page.url)
    in_sight = offered(page, "#offers > .offer")
    assert in_sight[:5] == ["Unit 5", "Unit 4", "Unit 3", "Unit 2", "Crew"]
    assert offered(page, "#older-designs .offer") == ["Unit 1", "Unit 0"]
    assert "older ones" not in page.text_of("#offers")
    assert saved(page.press("Add Unit 0")).army.entries[0].design.name == "Unit 0"


def test_a_search_reaches_past_the_fold_and_folds_nothing(player):
    page = player.start()
    shelve_designs(player, minifig("shield", name="Oldest"))
    shelve_designs(player, *(minifig("shield", name=f"Unit {number}") for number in range(40)))
    page = player.get(page.url)
    assert "Search to find any older ones" in page.text_of("#older-designs")
    assert offered(page.submit("#search", q="oldest")) == ["Oldest"]
    assert not page.submit("#search", q="shield").soup.select("#older-designs")


@pytest.mark.parametrize("game", RULESETS.values(), ids=RULESETS)
def test_every_ready_design_has_a_theme_and_no_theme_is_a_stray(game):
    assert all(ready.themes for ready in game.armoury.values())
    assert themes_in(game.armoury) == ["Castle", "Fantasy", "Military", "Pirates", "Space", "Town"]


@pytest.mark.parametrize(
    ("ruleset", "theme", "found", "not_found"),
    [
        ("2005", "Pirates", "Buccaneer", "Starfighter"),
        ("2005", "Space", "Starfighter", "Buccaneer"),
        ("quikwars", "Castle", "Catapult", "Jet"),
    ],
)
def test_a_theme_filters_the_armoury(player, ruleset, theme, found, not_found):
    page = player.owning(army(ruleset=ruleset)).submit("#search", theme=theme)
    assert found in offered(page)
    assert not_found not in offered(page)
    assert page.value_of("[name=theme][checked]") == theme


def test_an_unknown_theme_filters_nothing(player):
    page = player.start()
    assert offered(page.submit("#search", theme="Nonsense")) == offered(page)


def test_a_theme_hides_own_designs_until_they_are_searched_for(player):
    page = player.owning(army(minifig(name="Tank driver"))).submit("#search", theme="Castle")
    assert "Tank driver" not in offered(page)
    assert offered(page.submit("#search", q="tank")) == ["Tank driver"]
    assert "another theme than Castle" in page.submit("#search", q="submarine").text_of("#offers")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("knigt", "Knight champion"),
        ("tnak", "Battle tank"),
        ("hellicoptor", "Helicopter"),
        ("skelt", "Skeleton"),
        ("pirat captian", "Pirate captain"),
        ("armour", "Halberdier"),
        ("space-ranger,", "Space ranger"),
    ],
)
def test_a_search_forgives_spelling(player, query, first):
    assert offered(player.start().submit("#search", q=query))[0] == first


def test_a_search_says_when_it_has_guessed(player):
    page = player.start()
    assert "spelled nearly like “knigt”" in page.submit("#search", q="knigt").text_of("#offers")
    assert "spelled nearly" not in page.submit("#search", q="knight").text_of("#offers")


def test_a_word_that_finds_something_as_typed_is_not_taken_for_another(player):
    page = player.owning(army(minifig(name="Lizard")))
    assert offered(page.submit("#search", q="lizard")) == ["Lizard"]
    assert offered(page.submit("#search", q="wizard")) == ["Wizard"]


def test_names_come_first_and_a_whole_name_before_them(player):
    page = player.owning(army(minifig("heavy-weapon", name="Bruiser")))
    found = offered(page.submit("#search", q="heavy"))
    assert found[:3] == ["Heavy", "Heavy Infantry", "Bruiser"]


def test_an_old_name_is_found_behind_many_newer_designs_that_match_by_gear(player):
    page = player.start()
    shelve_designs(player, minifig(name="Shield maiden"))
    shelve_designs(player, *(minifig("shield", name=f"Unit {number}") for number in range(50)))
    assert offered(page.submit("#search", q="sheild"))[0] == "Shield maiden"


def test_a_mistyped_search_takes_at_most_8_queries(player):
    page = player.owning(army(minifig(name="Gwendolyn")))
    with CaptureQueriesContext(connection) as captured:
        found = player.get(page.url, {"q": "gwendolin"})
    assert offered(found) == ["Gwendolyn"]
    assert len(captured) <= 8
