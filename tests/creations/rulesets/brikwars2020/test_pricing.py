"""Prices, stats and attacks of the 2020 edition, against figures typed from docs/rules-2020.md."""

import pytest

from armies.files.errors import ArmyFileError
from armies.rules.disclosure import disclosure_of
from creations.rulesets.brikwars2020.arms import GEAR
from creations.rulesets.brikwars2020.creation_rules import SUPERNATURAL_DICE, VALUE_STEPS
from creations.rulesets.brikwars2020.house_rules import STOCK
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES
from tests.builders import priced, weapon
from tests.creations.rulesets.brikwars2020.pricing_builders import (
    creation,
    report_2020,
    stock,
    unit_2020,
)

# Action, Move, Armor, Value, and whether that is an estimate.
STOCK_UNITS = {
    "minifig": ("1d6", 5, "4", 1, False),
    "civilian": ("1d4", 5, "4", 0, False),
    "professional": ("1d4", 5, "4", 0, True),
    "worker": ("1d4", 5, "4", 0.5, False),
    "cannon-fodder": ("1d6", 5, "0", 0.5, False),
    "skirmisher": ("1d6", 7, "3", 1, False),
    "scout": ("1d6", 5, "4", 1, False),
    "phalanx": ("1d6", 5, "4", 1, False),
    "marksman": ("1d6", 5, "4", 1, False),
    "sniper": ("1d4", 5, "4", 1, False),
    "heavy": ("1d6", 4, "5", 1, False),
    "rider": ("1d6", 5, "4", 1, True),
    "pilot": ("1d6", 5, "4", 1, False),
    "gunner": ("1d6", 5, "4", 1, False),
    "tek": ("1d6", 5, "4", 1, False),
    "mechanik": ("1d6", 5, "4", 1, False),
    "engineer": ("1d6", 5, "4", 1, False),
    "medik": ("1d6", 5, "4", 1, False),
    "cybernetik": ("1d6", 5, "4", 1, False),
    "hero": ("1d10", 7, "2d6", 2, False),
    "commando": ("1d6", 5, "4", 1, True),
    "officer": ("1d8", 5, "4", 1, True),
    "leader": ("1d4", 5, "4", 1, True),
    "commander": ("1d6", 5, "4", 1, True),
    "great-leader": ("1d4", 5, "4", 2, True),
    "horse": ("1d6", 10, "1d6", 1, False),
}


def figures(attack):
    return {key: attack[key] for key in ("use", "range", "damage")}


@pytest.mark.parametrize("template", TEMPLATES)
def test_templates(template):
    action, move, armor, value, is_estimated = STOCK_UNITS[template]
    result = report_2020(stock(template))
    assert result["total"] == value
    assert result["estimated"] is is_estimated
    assert result["entries"][0]["stats"] == {
        "size": 2 if template == "horse" else 1,
        "skill": action,
        "armor": armor,
        "power": None,
        "move": {"ground": move},
    }


def test_every_specialty_belongs_to_a_template():
    included = {key for template in TEMPLATES.values() for key in template.specialties}
    assert included == set(SPECIALTIES)


def test_no_two_things_share_the_key_of_a_house_price():
    groups = (TEMPLATES, GEAR, SPECIALTIES, SUPERNATURAL_DICE, VALUE_STEPS)
    assert len(STOCK) == sum(len(group) for group in groups)


@pytest.mark.parametrize(
    ("design", "value", "is_estimated"),
    [
        (stock(specialties=[{"kind": "aiming"}]), 1, True),
        (stock(specialties=[{"kind": "heroic-ego"}] * 2), 2, True),
        (stock("hero", specialties=[{"kind": "heroic-ego"}]), 2, False),
        (stock(supernatural={"d4": 3}), 2.5, True),
        (stock(supernatural={"d6": 1, "d8": 2, "d10": 1, "d12": 2}), 10, False),
        (stock("minifig", "heavy-armor", "railgun", weapons=[weapon("gun", 5)]), 1, False),
        (stock("minifig", {"kind": "custom", "name": "Thruster"}), 1, False),
        (
            stock("minifig", {"kind": "custom", "name": "Relic", "cost": "1½ Ü", "count": 2}),
            4,
            False,
        ),
        (stock(adjustments=[{"label": "Old", "cost": -5}]), 0, False),
        (creation(3), 3, False),
        (creation(12, {"armor": 3}, mind="full"), 12, False),
        (creation(4, {"value": 3}), 2.5, True),
        (creation(1, {"value": 4}), 0.5, True),
        (creation(1, {"value": 4}, supernatural={"d6": 1}), 1.5, True),
        (creation(2, extra_value=2), 4, True),
        (creation(2, {"value": 1}, overrides={"value": 7}), 7, False),
    ],
)
def test_values(design, value, is_estimated):
    result = report_2020(design)
    assert result["total"] == value
    assert result["estimated"] is is_estimated
    assert sum(line["cost"] for line in result["entries"][0]["lines"]) == value


def test_house_prices_replace_ours_and_are_no_estimates():
    design = stock("officer", "shield", supernatural={"d4": 2})
    prices = {"officer": 3, "shield": 0.5, "d4": 1}
    entry = unit_2020(design, prices=prices)
    assert entry["each"] == 5.5
    assert {line["source"] for line in entry["lines"]} == {"house"}


def test_an_uncounted_entry_costs_nothing():
    assert report_2020({"design": creation(9), "counted": False})["total"] == 0


@pytest.mark.parametrize(
    ("design", "stat", "expected"),
    [
        (creation(3), "armor", "1d6"),
        (creation(3, {"armor": 2}), "armor", "2d10"),
        (creation(2, {"armor": 4}), "armor", "4d10"),
        (creation(3, {"armor": 2}, impairments=["armor"]), "armor", "0"),
        (stock("hero", "light-armor", "light-armor"), "armor", "2d6+2"),
        (stock("minifig", "heavy-armor"), "armor", "4"),
        (stock("minifig", "heavy-armor"), "move", {"ground": 5}),
        (creation(3), "move", {}),
        (
            creation(3, {"move": 2}, propulsion="water", impairments=["speed"]),
            "move",
            {"water": 10},
        ),
        (creation(3), "power", 6),
        (creation(3, {"power": 2}), "power", 12),
        (creation(3, impairments=["power"]), "power", 3),
        (creation(3, {"power": 1}, propulsion="flight"), "power", 6),
        (creation(3, propulsion="flight", impairments=["power"]), "power", 3),
        (creation(3, {"action": 1}), "skill", None),
        (creation(3, mind="full"), "skill", "1d6"),
        (creation(3, {"action": 2}, mind="full"), "skill", "1d10"),
        (creation(5, {"action": 5}, mind="full"), "skill", "1d12"),
        (creation(3, {"action": 2}, mind="programmed"), "skill", "1d6"),
        (creation(3, mind="incompetent"), "skill", "1d4"),
        (stock("minifig", "light-armor", overrides={"armor": "1d8"}), "armor", "1d8+2"),
        (stock(overrides={"skill": "d12"}), "skill", "1d12"),
        (stock(overrides={"move": 0}), "move", {}),
        (stock(overrides={"size": 2}), "size", 2),
        (creation(3, overrides={"power": 0}), "power", 0),
    ],
)
def test_stats(design, stat, expected):
    assert unit_2020(design)["stats"][stat] == expected


def test_what_else_a_unit_has_is_reported_beside_its_stats():
    design = creation(2, {"deflection": 1, "minds": 1}, mind="full", gear=[{"kind": "heavy-armor"}])
    entry = unit_2020(design)
    assert entry["deflection"] == 2
    assert entry["extra_actions"] == 1
    assert entry["half_speed"] is True
    assert "extra_actions" not in unit_2020(creation(2, {"minds": 1}, mind="submissive"))


def test_size_damage_takes_power_and_armor_with_it_but_not_move():
    [entry] = priced(creation(4, {"armor": 3, "move": 1}), ruleset="2020").entries
    steps = [entry.unit.stats.at_effective_size(size) for size in (4, 3, 2, 1)]
    assert [str(stats.armor) for stats in steps] == ["3d10", "3d10", "2d10", "1d10"]
    assert [stats.power for stats in steps] == [8, 6, 4, 2]
    assert {stats.pace for stats in steps} == {5}


@pytest.mark.parametrize(
    ("kind", "use", "reach", "damage"),
    [
        ("hand-weapon", 2, "CC", "1d10"),
        ("heavy-weapon", 3, "CC", "1d10+2"),
        ("two-handed-weapon", 4, "CC", "2d10"),
        ("short-ranged-weapon", 3, '6"', "1d6"),
        ("long-ranged-weapon", 3, '10"', "1d6+1"),
        ("explosive", 2, '3"', "1d10"),
        ("tool", 3, "CC", "1d10-1"),
        ("random-object", 4, "CC", "1d10-2"),
        ("shotgun", 3, '6"', "1d8+1"),
        ("autogun", 3, '8"', "1d6+1"),
        ("flamegun", 2, '5"', "1d4+1"),
    ],
)
def test_gear_in_a_heros_hands(kind, use, reach, damage):
    [attack] = unit_2020(stock("hero", kind))["attacks"]
    assert figures(attack) == {"use": use, "range": reach, "damage": damage}


@pytest.mark.parametrize(
    ("kind", "use", "reach", "damage"),
    [
        ("melee", 4, "CC", "3d6"),
        ("melee-shield", 6, "CC", "None"),
        ("gun", 5, '14"', "3d6"),
        ("blastgun", 4, '8"', "3d8"),
        ("machinegun", 5, '11"', "3d6"),
        ("flamethrower", 4, '8"', "3d4"),
        ("launcher", 6, '18"', "None"),
        ("cannon", 6, '12"', "None"),
        ("rocket", 6, '18"', "3d10"),
        ("explosive", 2, '3"', "3d10"),
    ],
)
def test_weapons_of_size_3(kind, use, reach, damage):
    [entry] = priced(creation(4, weapons=[weapon(kind, 3)]), ruleset="2020").entries
    [attack] = entry.unit.attacks
    assert attack.use == use
    assert attack.range == reach
    assert str(attack.damage) == damage


def test_a_stowed_explosive_is_fired_by_the_largest_launcher_or_cannon():
    weapons = [weapon("launcher", 2), weapon("cannon", 3), weapon("explosive", 2, stowed=True)]
    [shell] = unit_2020(creation(4, weapons=weapons))["attacks"]
    assert figures(shell) == {"use": 6, "range": '12"', "damage": "2d10"}


def test_gear_that_is_marked_as_a_launcher_fires_explosives():
    design = stock("minifig", {"kind": "railgun", "launcher": True}, "explosive")
    [shell] = unit_2020(design)["attacks"]
    assert figures(shell) == {"use": 3, "range": '8"', "damage": "1d10"}


def test_opponents_are_told_of_every_override():
    gun = weapon("gun", 1, range=30)
    overrides = {"armor": 9, "move": 6, "power": 3, "deflection": 1, "size": 2, "value": 0}
    army = priced(creation(1, weapons=[gun], overrides=overrides), ruleset="2020")
    [note] = disclosure_of(army).own_values
    assert note.text == (
        'Size set to 2"; Armor set to 9; Move set to 6"; Power set to 3; Deflection set to 1; '
        'Value set to 0 Ü; Gun with Range 30".'
    )
    assert army.entries[0].unit.marked_each == "0*"
    assert army.entries[0].unit.attacks[0].range == '30"'


def test_a_squad_keeps_its_slowest_walkers_pace():
    horse = {"id": "horse", "design": stock("horse"), "squad": "Lancers"}
    rider = {"design": stock("heavy"), "aboard": "horse", "squad": "Lancers"}
    runner = {"design": stock("skirmisher"), "squad": "Lancers"}
    [squad] = report_2020(horse, rider, runner)["squads"]
    assert squad["move"] == 7


@pytest.mark.parametrize(
    ("design", "message"),
    [
        ({"name": "Nothing"}, "needs either a Size or a template"),
        (creation(0), "the limit is 1 to 200"),
        (stock(enhancements={"armor": 1}), "enhancements: is not for a template"),
        (stock(mind="programmed"), "mind: is not for a template"),
        (creation(2, {"armour": 1}), 'Did you mean "armor"'),
        (creation(2, supernatural={"d20": 1}), 'unknown field "d20"'),
        (creation(2, impairments=["sped"]), 'Did you mean "speed"'),
        (creation(2, overrides={"value": "2 CP"}), "a price in Ü"),
    ],
)
def test_a_design_that_cannot_be_read_is_refused_with_the_cause(design, message):
    with pytest.raises(ArmyFileError, match=message):
        report_2020(design)
