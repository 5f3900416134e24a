import pytest

from tests.builders import built, hero, minifig, unit, weapon

WARHORSE = built(2, move={"ground": 10}, mind={"kind": "submissive"}, weapons=[weapon("melee", 1)])


def attacks(entry):
    """The Use, Range and Damage of each."""
    return [(row["use"], row["range"], row["damage"]) for row in entry["attacks"]]


@pytest.mark.parametrize(
    ("design", "price"),
    [
        pytest.param(minifig(), 4, id="Minifig, 2"),
        pytest.param(built(1, move={"ground": 5}, mind={}), 4, id="Minifig from parts, 7.4"),
        pytest.param(hero(), 11, id="Hero, 6.1"),
        pytest.param(WARHORSE, 9, id="Warhorse, 7.4"),
        pytest.param(WARHORSE | {"gear": [{"kind": "armor"}]}, 11, id="barded Warhorse, 7.4"),
        pytest.param(
            minifig(mind={"skill_boosts": 2, "multitasking": 2, "multidexterity": 1}),
            9,
            id="Professor Monkeyhead, 7.4",
        ),
        pytest.param(built(0, weapons=[weapon("melee", 4)]), 8, id="Ripper Blade, 7.3"),
        pytest.param(built(1, 2, move={"flight": 2}), 2 + 4, id="flight at level 2, 7.2"),
    ],
)
def test_the_rulebooks_worked_examples(design, price):
    assert unit(design)["each"] == price


@pytest.mark.parametrize(
    ("design", "price"),
    [
        (built(3), 1.5),
        (built(7, 5), 35),
        (built(0, vermin_armor=3), 1.5),
        (built(0, 4, move={"flight": 3}), 3),
        (built(1, 1, move={"flight": 3}), 1 + 4.5),
        (built(2, 1, move={"ground": 3, "water": 1, "underwater": 5}), 2 + 4.5),
        (built(0, mind={}), 1),
        (built(0, mind={"kind": "simple"}), 0.5),
        (built(5, 1, mind={"kind": "subjugated", "skill_boosts": 1}), 5 + 2.5 + 5),
        (built(5, 1, mind={"kind": "simple", "multitasking": 2, "multidexterity": 1}), 5 + 4 * 2.5),
        (built(2, mind={"kind": "incompetent", "skill_boosts": 3}), 2),
        (minifig(move={"ground": 8}), 5.5),
        (minifig(move={"ground": 0}), 1.5),
        (minifig(move={"flight": 3}), 7),
        (minifig(specialties=[{"kind": "heroic-ego"}] * 2), 7),
        (hero(specialties=[{"kind": "heroic-ego"}]), 11),
        (minifig(specialties=[{"kind": "custom", "name": "Clumsy", "cost": -1.5}]), 2.5),
        (minifig("shield", adjustments=[{"label": "Gift", "cost": -9}]), 1),
        (minifig({"kind": "custom", "name": "Pin", "cost": 0.5, "count": 3}), 5.5),
        (minifig(overrides={"skill": "3d10", "armor": "9"}), 4),
    ],
)
def test_prices_that_follow_from_the_rules(design, price):
    assert unit(design)["each"] == price


@pytest.mark.parametrize(
    ("kind", "price", "attack"),
    [
        ("melee", 6, (6, "CC", "3d6")),
        ("jousting", 6, (6, "ram", "3d6")),
        ("gun", 9, (9, '18"', "3d6")),
        ("launcher", 9, (9, '3d6"', "3d6")),
        ("explosive", 3, (9, '0"', "3d10")),
        ("rocket", 6, (12, '18"', "3d10")),
        ("armor-plate", 6, None),
    ],
)
def test_weapon_classes_at_size_3(kind, price, attack):
    entry = unit(built(0, weapons=[weapon(kind, 3)]))
    assert entry["each"] == price
    assert attacks(entry) == ([attack] if attack else [])
    assert entry["stats"]["armor"] == "0"


@pytest.mark.parametrize(
    ("kind", "price", "attack"),
    [
        ("hand-weapon", 2, (2, "CC", "1d6")),
        ("heavy-weapon", 3, (4, "CC", "1d6+2")),
        ("two-handed-weapon", 4, (5, "CC", "2d6")),
        ("short-ranged-weapon", 3, (3, '6"', "1d6")),
        ("long-ranged-weapon", 5, (3, '12"', "1d6+1")),
        ("explosive", 1, (3, '1d6+2"', "1d10")),
        ("random-object", 0, (3, "CC", "1d6-2")),
        ("shield", 1, None),
        ("armor", 2, None),
    ],
)
def test_gear(kind, price, attack):
    entry = unit(minifig(kind))
    assert entry["each"] == 4 + price
    assert attacks(entry) == ([attack] if attack else [])


def test_only_stowed_explosives_take_the_largest_launchers_use_and_range():
    launchers = [weapon("launcher", 2), weapon("launcher", 4)]
    shots = [weapon("explosive", 1, stowed=True), weapon("explosive", 1)]
    entry = unit(built(9, weapons=launchers + shots))
    assert attacks(entry)[2:] == [(12, '4d6"', "1d10"), (3, '0"', "1d10")]


def test_gear_explosives_take_the_first_launchers_range():
    launchers = [
        {"kind": f"{reach}-ranged-weapon", "launcher": True} for reach in ("short", "long")
    ]
    assert attacks(unit(minifig("explosive", *launchers)))[0] == (3, '6"', "1d10")


def test_move_penalties_add_up_once_each_and_stop_at_one_inch():
    gear = [{"kind": "armor", "count": 2, "stowed": True}, "two-handed-weapon", "two-handed-weapon"]
    stats = unit(minifig(*gear, move={"flight": 2}))["stats"]
    assert stats["move"] == {"ground": 3, "flight": 1}
    assert stats["armor"] == "1d6+4"


def test_overrides_replace_only_the_base_stat():
    overrides = {"skill": "d8", "armor": "d10"}
    stats = unit(minifig("armor", overrides=overrides, mind={"skill_boosts": 2}))["stats"]
    assert stats["skill"] == "1d8+2"
    assert stats["armor"] == "1d6+1d10"
    assert unit(built(2, overrides=overrides))["stats"]["skill"] is None


SIMPLE = built(1, mind={"kind": "simple", "multitasking": 1})


@pytest.mark.parametrize(
    ("design", "house_rules", "price"),
    [
        (SIMPLE, {}, 1.5),
        (SIMPLE, {"round_up": True}, 2),
        (SIMPLE, {"half_mind_floor": True}, 2.5),
        (SIMPLE, {"full_price_extras": True}, 2),
        (minifig("armor"), {"revised_gear": True}, 5),
        (minifig("armor"), {"revised_gear": True, "prices": {"armor": 3}}, 7),
        (minifig("shield"), {"prices": {"minifig": 0, "shield": 0}}, 0),
        (hero(), {"prices": {"heroic-ego": 9}}, 11),
        (minifig(specialties=[{"kind": "piloting"}]), {"prices": {"piloting": -1}}, 3),
        (built(0, weapons=[weapon("explosive", 1)]), {"prices": {"explosive": 9}}, 1),
    ],
)
def test_house_rules(design, house_rules, price):
    assert unit(design, **house_rules)["each"] == price


def test_revised_gear_changes_stats():
    gear = ("heavy-weapon", "two-handed-weapon", "long-ranged-weapon", "armor")
    entry = unit(minifig(*gear), revised_gear=True)
    assert [row["use"] for row in entry["attacks"]] == [3, 4, 3]
    assert [row["range"] for row in entry["attacks"]] == ["CC", "CC", '10"']
    assert entry["stats"]["armor"] == "6"


def test_lines_name_their_rule_and_source():
    design = minifig("shield", "armor", template="officer")
    lines = unit(design, prices={"armor": 2})["lines"]
    assert [(line["rule"], line["source"]) for line in lines] == [
        ("8.2", "estimated"),
        ("3.3", "printed"),
        ("3.3", "house"),
    ]
