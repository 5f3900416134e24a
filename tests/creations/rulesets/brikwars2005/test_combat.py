"""Modifiers and Charges, against the books' tables and examples."""

import pytest
from django.urls import reverse

from creations.rulesets.brikwars2005.charge_question import ChargeQuestion
from creations.rulesets.brikwars2005.modifiers import (
    MODIFIERS_1990S,
    MODIFIERS_2005,
    collision_dice,
    knockback,
    momentum,
    physical_opposition,
)


def values(groups):
    return {group.key: [option.value for option in group.options] for group in groups}


def test_the_2005_modifiers_are_those_of_section_5_1():
    assert values(MODIFIERS_2005) == {
        "size": [0, -2, -1, 1, 2, 3, 4, 5],
        "speed": [0, -1, -2, -3, -4, -5],
        "cover": [0, -1, -2],
        "stillness": [0, 1],
        "aim": [0, 1],
        "sight": [0, -5],
        "gang": [0, -1, -2],
    }


def test_the_1990s_modifiers_are_those_of_advanced_combat():
    assert values(MODIFIERS_1990S) == {
        "speed": [0, 1, -1, -2, -3, -4, -5],
        "size": [0, 1, -1],
        "cover": [0, -1, -2, -5],
        "aim": [0, 2, -2],
        "gang": [0, -2, -4, -6],
    }


@pytest.mark.parametrize("groups", [MODIFIERS_2005, MODIFIERS_1990S], ids=["2005", "1990s"])
def test_no_two_options_share_their_keys(groups):
    keys = [(group.key, option.key) for group in groups for option in group.options]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    ("modifier_set", "choices", "total", "hit"),
    [
        ("2005", {"speed": "18-inches"}, "-3", "40%"),  # The book's RocketSleigh.
        ("2005", {"size": "10-inches", "stillness": "stationary"}, "+6", "85%"),
        ("1990s", {"size": "small", "speed": "18-inches"}, "-4", "35%"),  # Its bomb under a jet.
        ("1990s", {"size": "large", "speed": "stationary"}, "+2", "65%"),  # Its mountain.
    ],
)
def test_the_calculator_adds_the_chosen_modifiers(player, modifier_set, choices, total, hit):
    """Unmodified, a d20 reaches 10 in 55% of rolls, and each point is worth 5% more."""
    chosen = {f"{modifier_set}.{group}": option for group, option in choices.items()}
    page = player.get(reverse("odds"))
    page = page.submit(".calculator", skill="1d20", use=10, set=modifier_set, **chosen)
    assert f"Skill 1d20 with {total} must reach 10." in page.text_of("#answer")
    assert page.text_of(".chances").startswith(f"Hit {hit}")


def test_the_joust_of_section_5_4():
    assert momentum(27, size=2) == 2
    assert str(collision_dice(physical_opposition(27, size=3, braced=True))) == "3d6"
    assert knockback(11, 7, opposing_size=1) == 3
    assert knockback(7, 11, opposing_size=3) == 0


def test_the_crocodile_of_section_5_4():
    assert momentum(3, size=2) == 1
    assert str(collision_dice(physical_opposition(3, size=1, braced=False))) == "0"
    assert knockback(3, 0, opposing_size=1) == 2


def test_not_bracing_halves_the_size_and_not_the_speed():
    assert physical_opposition(4, size=4, braced=False) == 2
    assert physical_opposition(20, size=5, braced=False) == 2


def charge(**figures):
    minifigs = {"speed": 27, "size": 1, "armor": "4", "target_size": 1, "target_armor": "4"}
    return ChargeQuestion(**minifigs | figures).answer()


def test_a_charge_with_a_lance_at_a_minifig_who_is_not_braced():
    collision = charge(weapon="2d6", stance="unready")
    assert collision.charger.points == 1
    assert str(collision.charger.damage) == "3d6"
    assert collision.charger.knockback == pytest.approx(5 / 6)
    assert collision.target.points == 0
    assert collision.target.knockback == 0


def test_a_cranky_charger_loses_a_point_from_each_die():
    assert charge(stance="unready", crankiness=2).charger.knockback == pytest.approx(3 / 6)


def test_the_odds_of_the_knight_in_the_joust():
    knight = charge(size=2, target_size=3, target_weapon="2d6").target
    assert knight.points == 3
    assert str(knight.damage) == "5d6"
    assert knight.knockback > 0.5


def test_a_wall_stays_put_and_throws_the_charger_back_as_usual():
    against_a_wall = charge(size=2, target_size=3, stance="rooted")
    against_a_knight = charge(size=2, target_size=3, target_weapon="2d6")
    assert against_a_wall.charger.knockback == 0
    assert against_a_wall.target.knockback == against_a_knight.target.knockback
