"""What "Give one of them…" offers in 2020, and what it makes."""

import pytest

from creations.rulesets import RULESETS
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.house_rules import BY_THE_BOOK, HouseRules2020
from tests.builders import weapon
from tests.creations.rulesets.brikwars2020.pricing_builders import creation, stock

OUTFITTER = RULESETS["2020"].outfitter


def offers_to(fields, house_rules=BY_THE_BOOK):
    offers = OUTFITTER.offered(Design2020.model_validate(fields), house_rules)
    return {offer.title: offer for offer in offers}


@pytest.mark.parametrize(
    ("fields", "titles"),
    [
        (stock(), {"Spear"}),
        (creation(3), {"Cannon"}),
        (creation(3, mind="full"), {"Spear", "Cannon"}),
    ],
)
def test_gear_is_for_minds_and_weapons_for_creations(fields, titles):
    assert set(offers_to(fields)) & {"Spear", "Cannon"} == titles


def test_only_a_house_price_is_shown():
    offers = offers_to(stock(), HouseRules2020(prices={"shield": 0.5}))
    assert {title: offer.price for title, offer in offers.items() if offer.price} == {
        "Shield": "½ Ü"
    }


def test_a_new_weapon_keeps_the_size_and_turret_of_the_old():
    fields = creation(4, weapons=[weapon("gun", 3, turret=True, name="Zap")])
    design = Design2020.model_validate(fields)
    [old] = OUTFITTER.carried(design)
    refitted = OUTFITTER.refitted(design, offers_to(fields)["Cannon"], old)
    assert refitted.as_json()["weapons"] == [weapon("cannon", 3, turret=True)]
