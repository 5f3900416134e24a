"""What the cells of one row mean."""

import pytest

from tests.sheets import design_in, one_row, priced_sheet, read, refusal_of

CHAPTER_3 = {
    "hand-weapon": "maces, hand axes, shortswords, baseball bats, bicycle chains, crowbars, sword",
    "heavy-weapon": "broadswords, battleaxes, flails, spears, katanas, chainsaws, beamsabers",
    "two-handed-weapon": "lance, halberd, Two-Handed Sword, two handed axe, 2-handed weapon",
    "short-ranged-weapon": "pistols, revolvers, shortbows, blowguns, magic wands, slings, "
    "crossbow, javelins, throwing knives, shuriken",
    "long-ranged-weapon": "rifles, muskets, longbows, heavy crossbows, bazooka, "
    "magic Rod of Lightning Bolts",
    "explosive": "grenades, rockets, timed charges",
    "random-object": "table legs, broken bottles, burning torches, big rocks",
    "shield": "shields, buckler",
    "armor": "armour, suit of armor, chainmail",
}


@pytest.mark.parametrize(("kind", "words"), CHAPTER_3.items())
def test_the_examples_of_chapter_3_are_their_kind(kind, words):
    gear = design_in(Gear=words)["gear"]
    assert [item["kind"] for item in gear] == [kind] * len(words.split(","))


@pytest.mark.parametrize(
    ("typed", "item"),
    [
        ("Hand Weapon", {"kind": "hand-weapon"}),
        ("hand-weapon", {"kind": "hand-weapon"}),
        ("2 hand weapons", {"kind": "hand-weapon", "count": 2}),
        ("Rusty sword", {"kind": "hand-weapon", "name": "Rusty sword"}),
        ("Sword of Doom", {"kind": "hand-weapon", "name": "Sword of Doom"}),
        ("Long sword", {"kind": "heavy-weapon", "name": "Long sword"}),
        ("Bow (long)", {"kind": "long-ranged-weapon", "name": "Bow (long)"}),
        ("Edge (sword)", {"kind": "hand-weapon", "name": "Edge (sword)"}),
        ("Edge (Heavy Weapon, stowed)", {"kind": "heavy-weapon", "name": "Edge", "stowed": True}),
        ("bow and arrows", {"kind": "short-ranged-weapon", "name": "bow and arrows", "hands": 2}),
        ("Bazooka", {"kind": "long-ranged-weapon", "name": "Bazooka", "launcher": True}),
        ("Sword (2 CP)", {"kind": "hand-weapon", "name": "Sword"}),
        ("Sword (5 CP)", {"kind": "custom", "name": "Sword", "cost": 5}),
        ("Lamp (1,5 CP)", {"kind": "custom", "name": "Lamp", "cost": 1.5}),
    ],
)
def test_an_item_of_gear(typed, item):
    assert design_in(Gear=typed)["gear"] == [item]


@pytest.mark.parametrize(
    "spelling",
    [
        "3x {}",
        "3 x {}",
        "3×{}",
        "x3 {}",
        "{} x3",
        "{} x 3",
        "{} ×3",
        "{} 3x",
        "{} (3)",
        "{} (x3)",
        "3 {}",
        "three {}",
        "{} 3",
        "{}: 3",
    ],
)
def test_a_count(spelling):
    gear = design_in(Gear=spelling.format("Grenades"))["gear"]
    assert gear == [{"kind": "explosive", "name": "Grenades", "count": 3}]


@pytest.mark.parametrize("between", [", ", ";", " + ", " & ", "/", " and ", ", and ", "\n", " w/ "])
def test_a_list(between):
    assert priced_sheet(one_row(Gear=f"Spear{between}Shield")).total == 8


@pytest.mark.parametrize(
    "typed",
    [
        "Gun 2",
        "size 2 gun",
        "gun size 2",
        '2" gun',
        "Gun 2”",
        "Gun (2)",
        "2-inch gun",
        "Gun [2]",
    ],
)
@pytest.mark.parametrize("column", ["Weapons", "Gear"])
def test_a_weapon_with_its_size(column, typed):
    assert design_in(Size="3", **{column: typed})["weapons"] == [{"kind": "gun", "size": 2}]


@pytest.mark.parametrize(
    "typed", ["2x Cannon 3", "Cannon 3 x2", "2 Cannon 3", '2 x 3" Cannon', "Cannon x2 (Size 3 Gun)"]
)
def test_a_weapon_with_a_size_and_a_count(typed):
    weapons = design_in(Size="6", Weapons=typed)["weapons"]
    assert weapons == [{"kind": "gun", "name": "Cannon", "size": 3, "count": 2}]


def test_on_a_template_a_weapon_without_a_size_is_gear():
    design = design_in(Type="Heavy", Weapons="knife, Gun 2")
    assert design["gear"] == [{"kind": "hand-weapon", "name": "knife"}]
    assert design["weapons"] == [{"kind": "gun", "size": 2}]


@pytest.mark.parametrize("nothing", ["-", "—", "none", "N/A", "unarmed", "0"])
def test_the_ways_to_say_no_gear(nothing):
    assert "gear" not in design_in(Gear=nothing)


def test_the_columns_of_a_creature():
    design = design_in(
        Size="5 in",
        Structure_Level="SL 2",
        Move='6"',
        Water="3",
        Flight="8,0",
        Mind="Simple (skill boosts 1)",
        Specialties="Stealth, Lucky (2 CP)",
    )
    assert design == {
        "name": "Unit",
        "size": 5,
        "structure_level": 2,
        "move": {"ground": 6, "water": 3, "flight": 8},
        "mind": {"kind": "simple", "skill_boosts": 1},
        "specialties": [{"kind": "stealth"}, {"kind": "custom", "name": "Lucky", "cost": 2}],
    }


def test_a_template_may_state_what_it_has_anyway():
    sheet = one_row(Type="minifig", Size="1", Level="0", Move="5", Mind="yes")
    assert priced_sheet(sheet).total == 4


def test_a_creature_without_a_mind_is_pointed_out():
    assert "has no Mind" in read(one_row(Type="Monster", Size="3")).notices[0]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (
            {"Gear": "Sword, sheild"},
            'B2 (row 2, Gear): unknown gear "sheild". Did you mean "Shield"?',
        ),
        ({"Gear": "Lnogbow"}, 'Did you mean "longbow"?'),
        ({"Gear": "Kumquat"}, "Use one of: Hand Weapon,"),
        ({"Gear": "sword shield"}, '"sword shield". If it is several, put commas between them.'),
        ({"Gear": "no shield"}, 'unknown gear "no shield"'),
        ({"Gear": "twin pistols"}, 'unknown gear "twin pistols"'),
        ({"Gear": "sword or spear"}, 'unknown gear "sword or spear"'),
        ({"Gear": "Sword of Doom shield"}, 'unknown gear "Sword of Doom shield"'),
        ({"Gear": "2 Grenades 3"}, "two numbers"),
        ({"Gear": "100 grenades"}, "the limit is 1 to 99"),
        ({"Gear": "Shield," * 51}, "the limit is 50"),
        ({"Type": "Hreo"}, 'B2 (row 2, Type): unknown type "Hreo". Did you mean "Hero"?'),
        ({"Type": "Vehicle"}, "needs its length in inches"),
        ({"Type": "Hero", "Size": "3"}, "C2 (row 2, Size): is not for a template"),
        ({"Size": "3", "Weapons": "Cannon"}, 'C2 (row 2, Weapons): "Cannon" needs a Size'),
        ({"Size": "3", "Mind": "clever"}, 'unknown Mind "clever"'),
        ({"Size": "2,5"}, "Round it to 2 or 3"),
        ({"Size": "02-Jan"}, "made a date of something like 1/2"),
        ({"Size": "3", "Move": "15 cm"}, 'C2 (row 2, Move): "15 cm" has the wrong unit'),
        ({"Specialties": "Stelth"}, 'Did you mean "Stealth"?'),
        ({"Count": "0"}, "B2 (row 2, Count)"),
        ({"Count": "#REF!"}, "a formula that failed"),
        ({"Name": "", "Gear": "Sword"}, "A2 (row 2, Name): is missing"),
        ({"Count": "1", "Model_names": "Ann, Bo"}, "has 2 names, but the count is 1"),
    ],
)
def test_a_refusal_names_the_cell_and_the_fix(cells, message):
    assert message in refusal_of(one_row(**cells))


def test_quikwars_has_words_of_its_own():
    sheet = (
        "Name;Type;Gear;Weapons;Propulsion\n"
        "Knight;;shield;2 swords;\n"
        "Tank;;;2x Big gun (crew 3);wheels x2\n"
        "Pony;horse;;;"
    )
    army = read(sheet).army
    assert army.ruleset == "quikwars"
    knight, tank, pony = [entry.design.as_json() for entry in army.entries]
    assert knight["gear"] == ["shield", "hand-weapon", "hand-weapon"]
    assert tank["propulsion"] == {"wheels": 2}
    assert tank["siege_weapons"] == [{"name": "Big gun", "crew": 3}] * 2
    assert pony["type"] == "steed"
