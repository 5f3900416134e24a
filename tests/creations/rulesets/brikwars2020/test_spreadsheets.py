"""2020 armies as players type them, and as we export them."""

import random

import pytest

from armies.files.spreadsheets.writing import write_csv
from armies.rules.pricing import price_army
from armies.rules.report import price_report
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2020.arms import GEAR, WEAPONS
from creations.rulesets.brikwars2020.creation_rules import (
    ELEMENTS,
    ENHANCEMENTS,
    IMPAIRMENTS,
    MINDS,
)
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES
from tests.builders import AWKWARD_NAMES, army
from tests.sheets import one_row, priced_sheet, read, refusal_of

TYPED = """\
Unit,Qty,Type,Size,Enhancements,Equipment,Weapons,Action,Armor,Move,Value
Captain,1,Hero,1,,"sword, pistol",,d10,2d6,7,2 Ü
Trooper,6,,,,rifle + armor,,d6,6,5,1
Conscript,3,Cannon Fodder,,,,,d6,0,5,½Ü
Buggy,1,car,3,"Armor +1, Move +2",,Machine gun 2,-,1d10,10,3
Total,11,,,,,,,,,12.5 Ü
"""
NAMES = ["", "", "", "Sword", "Gun 2", "Staff", "Launcher", "Axe, big (old)", *AWKWARD_NAMES]
OVERRIDES = {
    "skill": "1d8",
    "armor": "2d6+1",
    "move": 0,
    "power": 7,
    "deflection": 0,
    "size": 3,
    "value": 2.5,
}
OWN_FIGURES = {"count": 3, "use": 0, "range": "7", "damage": "2d8-1", "text": 'Goes "bang", twice.'}


def design_in(**cells):
    [entry] = read(one_row(**cells), ruleset="2020").army.entries
    return entry.design.as_json()


def test_a_typed_sheet_is_known_as_2020_and_its_right_figures_need_no_remark():
    file = read(TYPED)
    assert file.army.ruleset == "2020"
    assert price_army(file.army).total == 12.5
    assert file.notices == ("Passed over: Row 6: a total.",)


@pytest.mark.parametrize(
    ("column", "typed", "ours"),
    [
        ("Value", "3", "a Value of 1 Ü each"),
        ("Action", "d8", "Action 1d6"),
        ("Armor", "1d10", "Armor 4"),
        ("Move", "fast", 'Move 5"'),
        ("Power", "2", "no Power"),
        ("Deflection", "yes", "no Deflection"),
    ],
)
def test_a_figure_that_differs_is_reported_and_is_no_override(column, typed, ours):
    file = read(one_row(**{column: typed}), ruleset="2020")
    assert file.army.entries[0].design.own_values == []
    assert file.notices == (
        f'B2 (row 2, {column}): "{typed}" is not used: by the rules it has {ours}. '
        f'To keep yours, put it in a column "Own {column}".',
    )


def test_a_right_figure_may_have_a_decimal_point():
    row = one_row(Size="3", Enhancements="Deflection", Power="6.0", Deflection="1.0")
    assert read(row, ruleset="2020").notices == ()


def test_a_column_that_says_own_is_an_override():
    assert design_in(Own_Value="1½ Ü", Own_Action="d8")["overrides"] == {
        "skill": "1d8",
        "value": 1.5,
    }


@pytest.mark.parametrize(
    ("sheet", "game"),
    [
        ("Name,Gear,Armor,Value,Power,Faction\nBob,sword,4,6,2,Reds", "2005"),
        ("Name,Size,Move,Cost\nCart,2,8,5", "2005"),
        ("Name,Notes\nÜber Bob,Übel", "2005"),
        ("Name,Type,Propulsion\nCart,Construction,wheels", "quikwars"),
        ("Name,Value\nBob,1Ü", "2020"),
        ("Name,Ü\nBob,1", "2020"),
    ],
)
def test_only_what_is_peculiar_to_2020_makes_a_sheet_2020(sheet, game):
    assert read(sheet).army.ruleset == game


@pytest.mark.parametrize("typed", ["Armor 2, Move", "2x armour + speed", "+2 Armor; Move +1"])
def test_enhancements_in_any_spelling(typed):
    assert design_in(Size="3", Enhancements=typed)["enhancements"] == {"armor": 2, "move": 1}


@pytest.mark.parametrize("typed", ["2d4+1d8", "d4 x2, d8", "Fire ×2, Air", "2D4 Fire; Air d8"])
def test_supernatural_dice_in_any_spelling(typed):
    assert design_in(SuperNatural=typed)["supernatural"] == {"d4": 2, "d8": 1}


def test_everyday_words_find_this_editions_own_kinds():
    gear = design_in(Gear="blunderbuss, minigun, wizard staff, rpg, plate, chain mail")["gear"]
    kinds = ["shotgun", "autogun", "staff", "bazooka", "heavy-armor", "light-armor"]
    assert [item["kind"] for item in gear] == kinds


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"Size": "3", "Enhancements": 'Move 10"'}, "takes only a count"),
        ({"Size": "3", "Enhancements": "Armor (2d10)"}, "takes only a count"),
        ({"Size": "3", "Enhancements": "Armor 99"}, "C2 (row 2, Enhancements)"),
        ({"Size": "3", "Impairments": "Half Speed x2"}, "only once"),
        ({"Name": "Bob", "Type": "Hero", "Enhancements": "Move"}, "is not for a template"),
        ({"Type": "Tank"}, "needs its length in inches"),
        ({"SuperNatural": "1d20"}, "is not one of d4"),
        ({"SuperNatural": "Air d4"}, '"Air d4" does not match: Air is a d8, and a d4 is Fire.'),
        ({"SuperNatural": "2d4+1"}, "has a number without a name"),
        ({"Size": "3", "Enhancements": "2"}, "has a number without a name"),
        ({"Size": "3", "Impairments": "1"}, "has a number without a name"),
    ],
)
def test_a_refusal_names_its_cause(cells, cause):
    assert cause in refusal_of(one_row(**cells), ruleset="2020")


def some_of(rng, fields):
    return {key: value for key, value in fields.items() if rng.random() < 0.2}


def tallies(rng, keys):
    return some_of(rng, {key: rng.randint(1, 4) for key in keys})


def random_gear(rng):
    kind = rng.choice([*GEAR, "custom"])
    item = {"kind": kind, "name": rng.choice(NAMES), **some_of(rng, OWN_FIGURES | {"stowed": True})}
    if kind == "custom":
        item |= {"name": item["name"] or "Lamp", **some_of(rng, {"cost": 0.5, "hands": 2})}
    if kind in ("bazooka", "long-ranged-weapon"):
        item |= some_of(rng, {"launcher": True})
    return item


def random_weapon(rng):
    kind = rng.choice(list(WEAPONS))
    extras = OWN_FIGURES | {"turret": True, "area": "cone", "stowed": kind == "explosive"}
    return {"kind": kind, "name": rng.choice(NAMES), "size": rng.randint(1, 6)} | some_of(
        rng, extras
    )


def random_design(rng):
    body = {"template": rng.choice(list(TEMPLATES))}
    if rng.random() < 0.6:
        body = {
            "size": rng.randint(1, 12),
            "mind": rng.choice(["none", "none", *MINDS]),
            "propulsion": rng.choice(list(MEDIA)),
            "enhancements": tallies(rng, ENHANCEMENTS),
            "impairments": list(tallies(rng, IMPAIRMENTS)),
            "extra_value": rng.choice([0, 0, 2]),
        }
    own_specialty = {"kind": "custom", "name": "Lucky", **some_of(rng, {"cost": -0.5})}
    specialties = [{"kind": rng.choice(list(SPECIALTIES))}, own_specialty]
    return body | {
        "name": rng.choice(NAMES) or "Unit",
        "supernatural": tallies(rng, ELEMENTS),
        "gear": [random_gear(rng) for _ in range(rng.randint(0, 3))],
        "weapons": [random_weapon(rng) for _ in range(rng.randint(0, 3))],
        "specialties": rng.sample(specialties, rng.randint(0, 2)),
        "overrides": some_of(rng, OVERRIDES),
        **some_of(rng, {"adjustments": [{"label": "Rusty", "cost": -1.5}], "cliche": "Pirate"}),
    }


@pytest.mark.parametrize("seed", range(5))
def test_a_random_army_comes_back_from_its_spreadsheet(seed):
    rng = random.Random(seed)
    designs = [random_design(rng) for _ in range(40)]
    priced = price_army(army(*designs, ruleset="2020", house_rules={"prices": {"shield": 0.5}}))
    back = priced_sheet(write_csv(priced))
    assert [entry.design for entry in back.army.entries] == [
        entry.design for entry in priced.army.entries
    ]
    assert price_report(back) == price_report(priced)
