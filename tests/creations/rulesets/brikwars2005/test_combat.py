import pytest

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


@pytest.mark.parametrize(
    ("groups", "choices", "total"),
    [
        (MODIFIERS_2005, {"speed": "18-inches"}, -3),  # The book's RocketSleigh.
        (MODIFIERS_2005, {"size": "10-inches", "stillness": "stationary"}, 6),
        (MODIFIERS_1990S, {"size": "small", "speed": "18-inches"}, -4),  # Its bomb under a jet.
        (MODIFIERS_1990S, {"size": "large", "speed": "stationary"}, 2),  # Its mountain.
    ],
)
def test_a_form_can_choose_options_by_key(groups, choices, total):
    options = {(group.key, option.key): option for group in groups for option in group.options}
    assert len(options) == sum(len(group.options) for group in groups)
    assert sum(options[choice].value for choice in choices.items()) == total


def test_the_joust_of_section_5_4():
    assert momentum(27, size=2) == 2
    assert str(collision_dice(physical_opposition(27, size=3, braced=True))) == "3d6"
    assert (knockback(11, 7, opposing_size=1), knockback(7, 11, opposing_size=3)) == (3, 0)


def test_the_crocodile_of_section_5_4():
    assert momentum(3, size=2) == 1
    assert str(collision_dice(physical_opposition(3, size=1, braced=False))) == "0"
    assert knockback(3, 0, opposing_size=1) == 2


def test_not_bracing_halves_the_size_and_not_the_speed():
    assert physical_opposition(4, size=4, braced=False) == 2
    assert physical_opposition(20, size=5, braced=False) == 2
