"""The library's search forgives spelling, and ranks names first."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from creations.models import SavedDesign
from tests.builders import army, minifig
from tests.player import words


def found(player, query, selector=".design h3 a"):
    page = player.get("/library/", {"q": query})
    return [words(element) for element in page.soup.select(selector)]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("knigt", "Black knights"),
        ("king's", "King’s guard"),
        ("kings guard", "King’s guard"),
        ("o’brien", "O'Brien"),
        ("bjorn", "Bjørn"),
        ("élite", "Elite"),
        ("armor", "Armoured car"),
        ("colour", "Color guard"),
        ("рыцорь", "Рыцарь"),
    ],
)
def test_a_design_and_its_army_are_found_in_another_spelling(player, query, name):
    player.owning(army(minifig(name=name), name="Reds"))
    player.owning(army(minifig(name="Other"), name="Blues"))
    assert found(player, query) == [name]
    assert found(player, query, ".army-tile h3") == ["Reds"]


def test_armour_finds_armor_even_beside_a_name_with_armour(player):
    player.owning(army(minifig("armor", name="Guard"), minifig(name="Old armour")))
    assert found(player, "armour") == ["Old armour", "Guard"]


def test_a_mistyped_army_name_is_found_on_the_shelf_and_in_the_bin(player):
    library = player.owning(army(name="Ravens")).follow("Library")
    assert found(player, "ravnes", ".army-tile h3") == ["Ravens"]
    library.press("Delete Ravens")
    assert found(player, "ravnes", "#bin bdi") == ["Ravens"]


@pytest.mark.parametrize("query", ["1235", "cat", "xylophone"])
def test_a_number_a_short_word_and_a_far_word_get_no_guess(player, query):
    player.owning(army(minifig(name="Bat 1234")))
    assert found(player, query) == []


def test_an_army_with_the_name_comes_before_a_newer_one_with_such_a_unit(player):
    player.owning(army(name="Wolves"))
    player.owning(army(minifig(name="Wolves"), name="Newer"))
    assert found(player, "wolves", ".army-tile h3") == ["Wolves", "Newer"]


def test_guesses_follow_an_edit(player):
    library = player.owning(army(minifig(name="Gwendolyn"))).follow("Library")
    assert found(player, "gwendolin") == ["Gwendolyn"]
    library.follow("Gwendolyn").press("Save", {"name": "Percival"})
    assert found(player, "persival") == ["Percival"]


def test_guesses_follow_an_older_design_that_joins_the_library(player, stranger):
    stranger.owning(army(minifig(name="Percival")))
    player.owning(army(minifig(name="Gwendolyn")))
    assert found(player, "persival") == []
    SavedDesign.objects.update(library_id=player.library_id)  # As a merge does.
    assert found(player, "persival") == ["Percival"]


def test_a_visitor_without_a_library_finds_nothing(player):
    assert found(player, "knigt") == []


def test_a_mistyped_search_of_every_shelf_takes_at_most_8_queries(player):
    page = player.owning(army(minifig(name="Gwendolyn")))
    page.follow("Play").follow("Start a battle").press("Start")
    with CaptureQueriesContext(connection) as captured:
        armies = found(player, "gwendolin", ".army-tile h3")
    assert armies == ["Test army"]
    assert len(captured) <= 8
