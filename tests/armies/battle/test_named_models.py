"""A model with a name is tracked by that name."""

import pytest

from tests.armies.battle.steps import battle_of, facts, read, tap
from tests.builders import army, built, minifig

ARCHERS = {"design": minifig(name="Archer"), "count": 4, "names": ["Edda", "<i>Finn"]}
TANKS = {"design": built(3, name="Tank"), "count": 2, "names": ["Bertha"]}


@pytest.fixture
def page(player):
    return battle_of(player, army(ARCHERS, TANKS))


def test_each_named_model_has_a_row_and_the_others_share_one(page):
    rows = [row["aria-label"] for row in page.soup.select(".fighter")]
    assert rows == ["Edda", "<i>Finn", "Archer", "Bertha", "Tank 2"]
    assert read(page, "Edda", ".design") == "Archer"


def test_the_one_that_is_tapped_falls(page):
    page = tap(page, "<i>Finn", "Casualty")
    assert facts(page, "<i>Finn") == "Out"
    assert "Out" not in facts(page, "Edda")
    assert "<i>Finn (Archer) fell" in page.text_of("#log")


def test_a_tap_on_the_unnamed_never_takes_a_named_one(page):
    page = tap(page, "Archer", "Casualty")
    assert facts(page, "Archer") == "1 of 2 standing"
    assert "Out" not in facts(page, "Edda")


def test_a_named_model_opens_its_own_card(page):
    assert page.follow("<i>Finn").text_of(".unit-name") == "<i>Finn"
    assert page.follow("Archer").text_of(".unit-name") == "Archer"
