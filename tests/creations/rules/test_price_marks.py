"""A star says that a price is not the rulebook's."""

import pytest

from armies.rules.deck import full_deck
from tests.builders import army, minifig, priced

FLAG = {"kind": "custom", "name": "Flag", "cost": 0}
FREE_EXTRAS = {
    "gear": minifig(FLAG),
    "Specialty": minifig(specialties=[FLAG]),
    "adjustment": minifig(adjustments=[{"label": "Painted", "cost": 0}]),
}


@pytest.mark.parametrize("design", FREE_EXTRAS.values(), ids=FREE_EXTRAS)
def test_a_free_extra_stars_nothing_on_a_card(design):
    unit_card, squad_card = full_deck(priced({"design": design, "squad": "Band"}))
    assert unit_card.cost.amount == "4"
    assert "*" not in str(unit_card)
    assert "*" not in str(squad_card)


def test_a_free_extra_stars_nothing_on_the_army_page(player):
    page = player.owning(army(minifig(FLAG)))
    assert "*" not in page.text


def test_an_extra_with_a_price_is_starred():
    [entry] = priced(minifig(FLAG | {"cost": 1})).entries
    assert entry.unit.marked_each == "5*"


def test_stock_gear_that_a_house_price_makes_free_is_starred():
    [entry] = priced(minifig("shield"), house_rules={"prices": {"shield": 0}}).entries
    assert entry.unit.marked_each == "4*"
