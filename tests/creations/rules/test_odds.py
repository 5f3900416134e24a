import json
import random

import icepool
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.odds.attack_question import AttackQuestion
from creations.rules.odds import percent
from creations.rulesets.brikwars2005.charge_question import ChargeQuestion
from creations.values.dice import parse_dice
from tests.builders import EXAMPLES

CASES = json.loads((EXAMPLES / "odds.json").read_text())
CHANCES = ("hit", "wound", "kill")


def command(**options):
    return json.loads(call_command("odds", "--json", *(f"--{k}={v}" for k, v in options.items())))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['damage']} v {case['armor']}")
def test_the_examples(case):
    answer = command(**{key: value for key, value in case.items() if key not in CHANCES})
    assert answer == pytest.approx({key: case[key] for key in CHANCES}, abs=1e-8)


def by_icepool(text, crankiness, on_failure):
    """The same rules on another engine. Each die is its total, and whether it showed a 1."""
    dice, bonus = parse_dice(text), icepool.Die([0])
    for _ in range(12):
        bonus = icepool.Die(
            [max(0, f - crankiness) + (bonus if f == 6 else 0) for f in range(1, 7)]
        )
    total = icepool.Die([icepool.Vector((0, 0))])
    for sides, count in dice.pool:
        die = icepool.Die(
            [f - crankiness + (bonus if f == sides else 0) for f in range(1, sides + 1)]
        )
        total += count @ die.map(
            lambda value: icepool.Vector((value, int(value == 1 - crankiness)))
        )
    return total.map(
        lambda v: (
            on_failure(dice) if dice.count and v[1] == dice.count else max(0, v[0] + dice.constant)
        ),
        star=False,
    )


rolls = st.sampled_from(["0", "4", "1d2", "1d4", "1d6-2", "2d6+1", "1d10", "1d6+1d10-3", "3d6"])


@settings(max_examples=40)
@given(rolls, rolls, rolls, st.integers(0, 12), st.integers(0, 5), st.integers(0, 5))
def test_agrees_with_icepool(skill, damage, armor, use, cranky, target_cranky):
    asked = {"skill": skill, "use": use, "damage": damage, "armor": armor}
    answer = AttackQuestion(**asked, crankiness=cranky, target_crankiness=target_cranky).answer()
    hit = by_icepool(skill, cranky, lambda _: -1) >= use
    wound = by_icepool(damage, cranky, lambda _: 0) > by_icepool(
        armor, target_cranky, lambda d: max(0, d.constant)
    )
    expected = [float(die.probability(True)) for die in (hit, wound)]
    assert [answer.hit, answer.wound] == pytest.approx(expected, abs=1e-7)


def test_a_combined_attack_agrees_with_rolling_it():
    rng = random.Random(2005)

    def roll(count, sides, constant, on_failure):
        faces = [rng.randint(1, sides) for _ in range(count)]
        total, bonus_dice = sum(faces) + constant, faces.count(sides)
        while bonus_dice:
            total += (face := rng.randint(1, 6))
            bonus_dice -= face != 6
        return on_failure if set(faces) <= {1} else max(0, total)

    def attack():
        hits = sum(roll(1, 6, -1, -1) >= 3 for _ in range(4))
        return roll(hits, 6, -hits, 0) > roll(1, 10, 1, 1)

    exact = command(skill="1d6", use=3, modifier=-1, damage="1d6-1", armor="1d10+1", attackers=4)
    assert sum(attack() for _ in range(40_000)) / 40_000 == pytest.approx(exact["kill"], abs=0.008)


def test_the_largest_rolls_have_answers():
    assert command(damage="500d100", armor="500d100")["kill"] == pytest.approx(0.5, abs=0.001)
    assert (
        command(damage="5d100+1000000", armor="1d2", skill="1d6", use=6, attackers=100)["kill"]
        > 0.999
    )
    assert command(damage="1d6", armor="1000000")["kill"] == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"attackers": 101}, "--attackers: .* limit is 1 to 100"),
        ({"attackers": 100, "damage": "6d6"}, "limit is 500"),
        ({"skill": "1d6"}, "--use: is missing"),
        ({"armor": "2d"}, "--armor: .* not a roll"),
        ({"ruleset": "quikwars", "armor": "1d10"}, "no d6"),
    ],
)
def test_refuses_with_the_cause(options, message):
    with pytest.raises(CommandError, match=message):
        command(**{"damage": "1d6", "armor": "4"} | options)


def charge(**figures):
    minifigs = {"speed": 27, "size": 1, "armor": "4", "target_size": 1, "target_armor": "4"}
    collision = ChargeQuestion(**minifigs | figures).answer()
    return collision.charger, collision.target


def test_a_charge():
    charger, target = charge(weapon="2d6", stance="unready")
    assert (charger.points, str(charger.damage), target.points) == (1, "3d6", 0)
    assert (charger.knockback, target.knockback) == (pytest.approx(5 / 6), 0)


def test_a_cranky_charger_loses_a_point_from_each_die():
    assert charge(stance="unready", crankiness=2)[0].knockback == pytest.approx(3 / 6)


def test_the_joust_of_section_5_4_and_a_wall_that_stays_put():
    _, knight = charge(size=2, target_size=3, target_weapon="2d6")
    assert (knight.points, str(knight.damage)) == (3, "5d6")
    charger, wall = charge(size=2, target_size=3, stance="rooted")
    assert (charger.knockback, wall.knockback) == (0, knight.knockback)
    assert knight.knockback > 0.5


def test_nearly_certain_is_not_shown_as_certain():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]
