"""The dice, against examples, another engine and plain rolling."""

import json
import random

import icepool
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from creations.rules.odds import percent
from creations.rulesets.brikwars2005.attack_question import Attack2005
from tests.builders import EXAMPLES

CASES = json.loads((EXAMPLES / "odds.json").read_text())
CHANCES = ("hit", "wound", "kill")


def command(**options):
    flags = [f"--{name}={value}" for name, value in options.items()]
    return json.loads(call_command("odds", "--json", *flags))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['damage']} v {case['armor']}")
def test_the_examples(case):
    answer = command(**{key: value for key, value in case.items() if key not in CHANCES})
    assert answer == pytest.approx({key: case[key] for key in CHANCES}, abs=1e-8)


def icepool_die(sides, crankiness, bonus_die):
    faces = [face - crankiness for face in range(1, sides + 1)]
    faces[-1] += bonus_die
    return icepool.Die(faces)


def icepool_bonus_die(crankiness):
    """A chain of up to twelve. It is optional, so none adds less than 0."""
    chain = icepool.Die([0])
    for _ in range(12):
        faces = [max(0, face - crankiness) for face in range(1, 7)]
        faces[-1] += chain
        chain = icepool.Die(faces)
    return chain


def by_icepool(dice, crankiness, on_failure):
    """The same rules on another engine."""

    def with_its_ones(value):
        return icepool.Vector((value, int(value == 1 - crankiness)))

    def outcome(total, ones):
        if dice.count and ones == dice.count:
            return on_failure
        return max(0, total + dice.constant)

    bonus_die = icepool_bonus_die(crankiness)
    total_and_ones = icepool.Die([icepool.Vector((0, 0))])
    for sides, count in dice.pool:
        total_and_ones += count @ icepool_die(sides, crankiness, bonus_die).map(with_its_ones)
    return total_and_ones.map(outcome, star=True)


rolls = st.sampled_from(["0", "4", "1d2", "1d4", "1d6-2", "2d6+1", "1d10", "1d6+1d10-3", "3d6"])
attacks = st.builds(
    Attack2005,
    skill=rolls,
    use=st.integers(0, 12),
    damage=rolls,
    armor=rolls,
    crankiness=st.integers(0, 5),
    target_crankiness=st.integers(0, 5),
)


@pytest.mark.slow
@settings(max_examples=40)
@given(attacks)
def test_agrees_with_icepool(attack):
    skill = by_icepool(attack.skill, attack.crankiness, on_failure=-1)
    damage = by_icepool(attack.damage, attack.crankiness, on_failure=0)
    failed_armor = max(0, attack.armor.constant)
    armor = by_icepool(attack.armor, attack.target_crankiness, on_failure=failed_armor)
    answer = attack.answer()
    assert answer.hit == pytest.approx(float((skill >= attack.use).probability(True)), abs=1e-7)
    assert answer.wound == pytest.approx(float((damage > armor).probability(True)), abs=1e-7)


@pytest.mark.slow
def test_a_combined_attack_agrees_with_rolling_it():
    rng = random.Random(2005)

    def roll(count, sides, constant, on_failure):
        faces = [rng.randint(1, sides) for _ in range(count)]
        if all(face == 1 for face in faces):
            return on_failure
        total = sum(faces) + constant
        bonus_dice = faces.count(sides)
        while bonus_dice:
            face = rng.randint(1, 6)
            total += face
            if face != 6:
                bonus_dice -= 1
        return max(0, total)

    def kills():
        hits = sum(roll(1, 6, constant=-1, on_failure=-1) >= 3 for _ in range(4))
        damage = roll(hits, 6, constant=-hits, on_failure=0)
        return damage > roll(1, 10, constant=1, on_failure=1)

    exact = command(skill="1d6", use=3, modifier=-1, damage="1d6-1", armor="1d10+1", attackers=4)
    rolled = sum(kills() for _ in range(40_000)) / 40_000
    assert rolled == pytest.approx(exact["kill"], abs=0.008)


def test_the_largest_rolls_have_answers():
    assert command(damage="500d100", armor="500d100")["kill"] == pytest.approx(0.5, abs=0.001)
    horde = command(damage="5d100+1000000", armor="1d2", skill="1d6", use=6, attackers=100)
    assert horde["kill"] > 0.999
    assert command(damage="1d6", armor="1000000")["kill"] == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"attackers": 101}, "--attackers: .* limit is 1 to 100"),
        ({"attackers": 100, "damage": "6d6"}, "limit is 500"),
        ({"skill": "1d6"}, "--use: is missing"),
        ({"armor": "2d"}, "--armor: .* not a roll"),
        ({"ruleset": "quikwars", "armor": "1d10"}, "no d6"),
        ({"ruleset": "quikwars", "crankiness": 1}, "--crankiness: is not for QuikWars"),
    ],
)
def test_refuses_with_the_cause(options, message):
    with pytest.raises(CommandError, match=message):
        command(**{"damage": "1d6", "armor": "4"} | options)


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_nearly_certain_is_not_shown_as_certain(chance, shown):
    assert percent(chance) == shown
