"""2020 designs from digital models."""

from itertools import product

import pytest

from creations.rules.modeller import Build, MeasuredWeapon
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2020.pricing import price_unit
from tests import ldraw_models
from tests.armies.files.digital_models.test_units import found_in, priced

MODELLER = RULESETS["2020"].modeller
CANNON = MeasuredWeapon("Big cannon", "cannon", 5.2, 1)


def test_a_rider_has_2020_gear_and_sits_on_a_stock_horse():
    rider, horse = priced(found_in(ldraw_models.horse_with_rider(), ruleset="2020")).entries
    assert {item.kind for item in rider.unit.design.gear} == {"two-handed-weapon", "shield"}
    assert (rider.carrier, horse.unit.design.template) == (horse.index, "horse")


@pytest.mark.parametrize(
    ("build", "taken"),
    [
        (Build("Bike", 1, "ground", "medium"), {"move": 1}),
        (Build("Car", 3, "ground", "medium"), {"move": 2, "armor": 1}),
        (Build("Jet", 4, "flight", "light", [CANNON]), {"move": 3, "power": 1}),
        (Build("Tank", 5, "ground", "heavy"), {"move": 1, "armor": 4}),
        (Build("Keep", 9, "", "heavy"), {"armor": 3}),
        (Build("Tent", 3, "", "light"), {}),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_enhancements_follow_the_players_choices(build, taken):
    assert MODELLER.creation(build).enhancements.taken == taken


def test_no_choice_breaks_a_rule_about_enhancements():
    materials = [choice.value for choice in MODELLER.materials]
    for size, medium, material in product(range(1, 8), ("ground", "flight", ""), materials):
        build = Build("Thing", size, medium, material, [CANNON])
        designs = [MODELLER.creation(build), *([MODELLER.steed(build)] if medium else [])]
        codes = {warning.code for design in designs for warning in price_unit(design).warnings}
        assert codes <= {"power"}, build


def test_a_flying_steed_is_built_from_parts():
    griffin = MODELLER.steed(Build("Griffin", 3, "flight", "medium"))
    assert (griffin.mind, griffin.moves) == ("submissive", {"flight": 15})


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Machine gun", "machinegun"), ("Cannon left", "cannon"), ("Doodad", "gun")],
)
def test_a_weapons_name_suggests_its_kind(name, kind):
    assert MODELLER.likely_weapon_kind(name) == kind
