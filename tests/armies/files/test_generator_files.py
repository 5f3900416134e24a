"""Files of the community's army generator, from their bytes to the Import page and the commands."""

import io
import json

import pytest
from django.core.management import call_command
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from armies.files.army_file import read_army
from armies.files.errors import ArmyFileError
from armies.files.formats import read_one_army
from armies.rules.pricing import price_army
from tests.builders import EXAMPLES, army_file
from tests.player import saved

EXAMPLE = EXAMPLES / "generator-army.json"
MINIFIG = {"name": "Guard", "isMinifigure": True, "size": "1", "armor": "4", "value": "1"}
TRUCK = {"name": "Truck", "isMinifigure": False, "size": "3", "action": "-", "value": "3"}


def read(typed):
    return read_one_army(io.BytesIO(json.dumps(typed).encode()))


def file_with(*units):
    return read({"squads": [{"name": "Squad", "units": list(units)}]})


def design_of(unit):
    return file_with(unit).army.entries[0].design.as_json()


def refusal(typed):
    with pytest.raises(ArmyFileError) as caught:
        read(typed)
    return str(caught.value)


def test_the_example_is_stock_units_with_no_house_value():
    army = read(json.loads(EXAMPLE.read_text())).army
    assert (army.name, army.ruleset) == ("Harbor Watch", "2020")
    assert army.house_rules.text == "Fog: no shot carries past 10 inches."
    watchman, witch = army.entries
    assert (watchman.count, watchman.squad) == (4, "Dock patrol")
    assert watchman.design.as_json() == {
        "name": "Watchman",
        "template": "minifig",
        "gear": [{"kind": "light-armor"}, {"kind": "long-ranged-weapon", "name": "Carbine"}],
    }
    assert witch.design.as_json() == {
        "name": "Tide witch",
        "notes": "Hates gulls.",
        "figure": "wizard",
        "template": "hero",
        "supernatural": {"d8": 1},
        "cliche": "Pyromancer",
    }


def test_the_preview_says_where_the_totals_differ_and_then_imports(player):
    preview = player.get(reverse("import")).press("Preview", {"pasted": EXAMPLE.read_text()})
    recount = preview.text_of("#recount")
    assert "15 there, and 7 Ü here" in recount
    assert "Watchman ×4 The generator adds 2 a model for Light Armor" in recount
    assert "Tide witch" not in recount
    assert "CP" not in preview.text
    assert saved(preview.press("Add to my library")).priced.total == 7


def test_the_commands_take_the_file_and_print_the_same(tmp_path, capsys):
    converted = tmp_path / "army.json"
    call_command("convert", EXAMPLE, "-o", converted, stdout=io.StringIO())
    assert "Watchman ×4: 12 there, 4 here." in capsys.readouterr().err
    assert price_army(read_army(converted.read_bytes()).army).total == 7


@pytest.mark.parametrize(
    ("typed", "overrides"),
    [
        ({"armor": " 2D6 + 1"}, {"armor": "2d6+1"}),
        ({"armor": "none"}, {"armor": "0"}),
        ({"move": "7 inches"}, {"move": 7}),
        ({"action": "8"}, {"skill": "1d8"}),
        ({"size": '2"'}, {"size": 2}),
        ({"power": 3}, {"power": 3}),
        ({"hasDeflection": True}, {"deflection": 1}),
        ({"value": "1,5"}, {"value": 1.5}),
        ({"value": "2", "magik": [{"die": "d10", "cost": 2}]}, {"value": 4}),
        ({"armor": "6", "equipment": "Light Armor"}, None),
        ({"hasDeflection": True, "equipment": ["heavy_armor"]}, None),
        ({"power": "1", "move": "5''", "action": "D6"}, None),
    ],
)
def test_only_typed_stats_that_differ_become_house_values(typed, overrides):
    assert design_of({**MINIFIG, **typed}).get("overrides") == overrides


def test_a_creation_keeps_its_stats_and_gets_no_enhancement():
    typed = {**TRUCK, "armor": "2d10", "move": '15" (flying)', "power": "6"}
    assert design_of(typed) == {
        "name": "Truck",
        "size": 3,
        "propulsion": "flight",
        "overrides": {"armor": "2d10", "move": 15, "power": 6},
    }


def test_a_creation_with_an_action_die_has_a_mind():
    assert design_of({**TRUCK, "action": "d6"}) == {"name": "Truck", "size": 3, "mind": "full"}


@pytest.mark.parametrize(
    ("kind", "size", "use", "reach", "damage", "expected"),
    [
        ("Gun", 3, 5, 14, "3d6", "gun"),
        ("Gun", 3.0, 5.0, 14.0, "3d6", "gun"),
        ("Blast Gun", 2, 3, 6, "2d8 - (distance)", "blastgun"),
        ("Machine Gun", 2, 4, 8, "2d6", "machinegun"),
        ("Flame Thrower", 2, 3, 6, "2d4 Fire", "flamethrower"),
        ("Cannon", 2, 5, 8, "(determined by Ammunition)", "cannon"),
        ("Melee Weapon", 2, 3, "CC", "2Skill die", "melee"),
        ("Melee Shield", 2, 4, "CC", "2x Shielded Parry", "melee-shield"),
        ("Explosive", 2, 2, "CC or 3''", "2d10 Explosion", "explosive"),
        ("Rocket", 1, 2, 6, "1d10 Explosion", "rocket"),
        ("Gun", 1, 3, 6, "1d6", "short-ranged-weapon"),
        ("Melee Weapon", 1, 2, "CC", "1Skill die", "hand-weapon"),
        ("Melee Shield", 1, 2, "CC", "1x Shielded Parry", "shield"),
        ("Tool", 1, 3, "CC", "1Skill die - ", "tool"),
        ("ShotGun", 1.5, 3, 6, "1d8 + 1 - (distance)", "shotgun"),
        ("Heavy Weapon", 1.5, 3, "CC", "Skill die + 2", "heavy-weapon"),
        ("Two-Handed Weapon", 2, 4, "CC", "2 Skill dice", "two-handed-weapon"),
        ("Staff", 2, 3, "CC or 10''", "-", "staff"),
    ],
)
def test_a_weapon_as_the_generator_fills_it_in_is_stock(kind, size, use, reach, damage, expected):
    weapon = {"type": kind, "size": size, "use": use, "range": reach, "damage": damage}
    file = file_with({**MINIFIG, "weapons": [weapon]})
    design = file.army.entries[0].design
    assert [item.kind for item in (*design.gear, *design.weapons)] == [expected]
    assert (design.own_values, file.notices) == ([], ())


def test_a_weapon_keeps_the_figures_that_its_player_changed():
    gun = {"type": "Gun", "size": 2, "amount": "2", "use": 4, "range": "20", "damage": "3d6"}
    assert design_of({**TRUCK, "weapons": [gun]})["weapons"] == [
        {"kind": "gun", "size": 2, "count": 2, "range": '20"', "damage": "3d6"}
    ]


def test_unknown_types_become_custom_items_with_a_notice_each():
    bomb = {"type": "Incendiary Explosive", "size": 2, "use": 2, "damage": "2d4 Fire"}
    shield = {"type": "D6 Energy Shield", "size": 3, "cost": 3, "remark": "Their words"}
    giant = {"type": "bigfig", "name": "Bigfig", "description": "Their words"}
    file = file_with({**TRUCK, "weapons": [bomb], "equipment": [shield], "specialties": [giant]})
    design = file.army.entries[0].design
    assert [(item.kind, item.name, item.text) for item in (*design.gear, *design.specialties)] == [
        ("custom", "D6 Energy Shield", "Size 3."),
        ("custom", "Incendiary Explosive", "Size 2, 2d4 Fire"),
        ("custom", "Bigfig", ""),
    ]
    assert sum("We have no rules for" in notice for notice in file.notices) == 3


def test_the_dearest_specialty_is_the_template_and_the_others_are_added():
    design = design_of({"specialties": [{"type": "scout"}, {"type": "great_leader"}]})
    assert design["template"] == "great-leader"
    assert design["specialties"] == [{"kind": "pathfinding"}, {"kind": "tracking"}]


def test_a_stat_in_words_and_an_unknown_field_are_not_lost_in_silence():
    file = file_with({**MINIFIG, "move": "very fast", "morale": 3})
    assert file.army.entries[0].design.notes == "Move: very fast"
    assert '"morale"' in file.notices[0]
    assert '"very fast"' in file.notices[1]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"value": ""}, "0 there, 1 here. It has no Value"),
        ({"value": "2 Ü"}, '0 there, 2 here. The generator reads the Value "2 Ü" as 0.'),
        ({"value": "1.3"}, "1.3 there, 1½ here. Values go in halves"),
        ({"unit_number": "x3"}, "1 there, 3 here. It counts 1 model, and we count 3."),
        ({"magik": [{"die": "d6"}]}, "1 there, 2 here. Its Magik costs 0 there, and 1 here."),
    ],
)
def test_each_difference_has_its_reason(typed, why):
    assert why in file_with({**MINIFIG, **typed}).recount.sentences[1]


def test_squads_of_one_name_stay_apart_and_an_empty_one_is_named():
    squads = [{"name": "Left", "units": [{}]}, {"name": "Left", "units": [{}]}, {"name": "Spare"}]
    file = read({"squads": squads})
    assert [entry.squad for entry in file.army.entries] == ["Left", "Left 2"]
    assert 'The Squad "Spare" is empty, and is left out.' in file.notices


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": "Quests", "objectives": []}, "and not an army"),
        ({"squads": "many"}, "squads: should be a list"),
        ({"squads": [{"units": [{}] * 200}] * 2}, "squads: have 400 units: the limit is 300"),
        ({"squads": [{"units": [{"unit_number": "1000"}]}]}, "squads[0].units[0].unit_number: "),
        ({"squads": [{"units": [{"size": 201}]}]}, "the limit is 200"),
        ({"squads": [{"units": [{"weapons": [{}] * 51}]}]}, "the limit is 50"),
        ({"squads": [], "name": "x" * 81}, "name: has 81 characters"),
    ],
)
def test_a_refusal_names_its_place_and_cause(typed, cause):
    assert cause in refusal(typed)


def test_a_comment_above_the_file_is_named_and_does_not_make_it_a_spreadsheet():
    with pytest.raises(ArmyFileError, match="JSON has no comments"):
        read_one_army(io.BytesIO(b"// Mine\n" + EXAMPLE.read_bytes()))


_typed = st.one_of(
    st.sampled_from(
        [None, True, "", "-", "d8", "2d10", "½", "1e3", "Gun", "hero", "9 fly", [], {}]
    ),
    st.integers(-2, 25),
    st.floats(-2, 25),
    st.text(max_size=6),
)
_item_keys = ("type", "name", "size", "amount", "use", "range", "damage", "cost", "die", "notes")
_items = st.lists(st.dictionaries(st.sampled_from(_item_keys), _typed, max_size=4), max_size=2)
_unit_keys = ("name", "unit_number", "size", "armor", "power", "action", "move", "value")
_units = st.fixed_dictionaries(
    {},
    optional={
        "isMinifigure": st.booleans(),
        **dict.fromkeys(_unit_keys, _typed),
        **dict.fromkeys(("weapons", "equipment", "specialties", "magik"), _items),
    },
)


@given(_units)
def test_any_unit_is_refused_with_its_place_or_has_a_reason_for_any_difference(unit):
    try:
        reasons = [row.why for row in file_with(unit).recount.differences]
        places = []
    except ArmyFileError as error:
        reasons = []
        places = [message[:18] for message in error.messages]
    assert "" not in reasons
    assert places in ([], ["squads[0].units[0]"])


@pytest.mark.parametrize(
    "design",
    [
        {"name": "Truck", "size": 3, "enhancements": {"move": 2}},
        {"name": "Witch", "template": "hero", "supernatural": {"d4": 1}},
        {"name": "Wall", "template": "phalanx"},
    ],
)
def test_a_2020_design_in_a_file_without_a_ruleset_is_told_to_name_it(design):
    assert '"ruleset": "2020"' in refusal(json.loads(army_file(design)))


def test_a_mistake_in_a_2020_design_is_not_blamed_on_the_ruleset():
    message = refusal(json.loads(army_file({"name": "Guard", "template": "heor"}, ruleset="2020")))
    assert 'Did you mean "hero"?' in message


def test_a_file_that_suits_both_editions_is_still_2005():
    assert read(json.loads(army_file({"name": "Hut", "size": 3}))).army.ruleset == "2005"


@pytest.mark.parametrize("typed", ["1e22", "9" * 30, 1e30])
def test_a_value_too_long_to_be_a_figure_is_a_note(typed):
    design = design_of({**TRUCK, "value": typed})
    assert design["notes"].startswith("Value: ")
    assert "overrides" not in design
