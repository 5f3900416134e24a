"""A number may come with its own unit or sign, in files, forms and commands."""

import pytest
from django.core.management import call_command

from armies.files.errors import ArmyFileError
from tests.builders import army, built, minifig
from tests.player import saved


def gear(**fields):
    return minifig({"kind": "custom", "name": "Net", "cost": 1} | fields)


ARMIES = {
    "price": lambda typed: army(gear(cost=typed)),
    "budget": lambda typed: army(budget=typed),
    "house price": lambda typed: army(house_rules={"prices": {"shield": typed}}),
    "adjustment": lambda typed: army(minifig(adjustments=[{"label": "Rust", "cost": typed}])),
    "use": lambda typed: army(gear(use=typed)),
    "hands": lambda typed: army(gear(hands=typed)),
    "range": lambda typed: army(gear(range=typed)),
    "count": lambda typed: army({"design": minifig(), "count": typed}),
    "gear count": lambda typed: army(gear(count=typed)),
    "boosts": lambda typed: army(minifig(mind={"skill_boosts": typed})),
    "structure": lambda typed: army(built(2, typed)),
    "size": lambda typed: army(built(typed)),
    "crop": lambda typed: army(minifig(crop={"x": typed})),
    "zoom": lambda typed: army(minifig(crop={"zoom": typed})),
    "crew": lambda typed: army(
        {"name": "Gun", "type": "construction", "siege_weapons": [{"crew": typed}]},
        ruleset="quikwars",
    ),
}


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("price", "2 CP", 2),
        ("price", "2cp", 2),
        ("price", "CP 2", 2),
        ("price", "≈2 CP", 2),
        ("price", "1½\N{NO-BREAK SPACE}CP", 1.5),
        ("budget", "1 000 points", 1000),
        ("budget", "7,5 pts.", 7.5),
        ("house price", "2 Construction Points", 2),
        ("adjustment", "+2 CP", 2),
        ("adjustment", "− 2 CP", -2),
        ("adjustment", "-½CP", -0.5),
        ("use", "3+", 3),
        ("use", "Use 3", 3),
        ("hands", "2 hands", 2),
        ("range", "6 in.", 6),
        ("count", "x3", 3),
        ("count", "3×", 3),
        ("count", "3 models", 3),
        ("gear count", "X 3", 3),
        ("boosts", "+ 2", 2),
        ("structure", "SL 2", 2),
        ("size", "6 in", 6),
        ("size", "6“", 6),
        ("crop", "40%", 40),
        ("zoom", "150 %", 150),
        ("crew", "3 crew", 3),
    ],
)
def test_a_number_is_read_with_its_own_unit(field, typed, meant):
    assert ARMIES[field](typed) == ARMIES[field](meant)


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("price", '2"', "wrong unit: this is a price in CP"),
        ("price", "2+", "wrong unit: this is a price in CP"),
        ("budget", "2k", "wrong unit: this is a price in CP"),
        ("size", "15 cm", "wrong unit: this is a length in inches"),
        ("count", "3 CP", "wrong unit: this is a count"),
        ("use", "x3", "wrong unit: this is a Use rating"),
        ("zoom", "150x", "wrong unit: this is a percentage"),
        ("budget", "1,000 CP", "could be read two ways"),
        ("price", "2-3 CP", "not a number"),
        ("price", "CP", "not a number"),
        ("count", "2x3", "not a number"),
    ],
)
def test_another_unit_is_refused_with_the_cause(field, typed, cause):
    with pytest.raises(ArmyFileError, match=cause):
        ARMIES[field](typed)


def test_a_form_takes_units(player):
    details = player.owning(army(minifig())).follow("Details")
    page = details.press("Save", {"house_rules.prices.shield": "3 CP"})
    assert saved(page).army.house_rules.price_of("shield") == 3


def test_a_command_takes_units():
    def odds(*options):
        return call_command("odds", "--skill=1d6", "--damage=1d6", "--armor=4", *options)

    plain = odds("--use=3", "--attackers=2", "--modifier=-1")
    assert odds("--use=3+", "--attackers=x2", "--modifier=− 1") == plain
