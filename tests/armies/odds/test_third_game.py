"""A game appears in the calculator and in the `odds` command just by being registered."""

import json
from dataclasses import replace
from types import SimpleNamespace
from typing import Annotated

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from creations.rules.attack_question import ARMOR_FIELD, DAMAGE_FIELD, AttackQuestion
from creations.rules.combat import Combat, Defence
from creations.rules.odds import Roll
from creations.rules.question import Panel, QuestionField, QuestionForm
from creations.rulesets import RULESETS
from creations.values.fields import Whole


class PlainCombat(Combat):
    def strikes(self, force, entry):
        return []

    def defence(self, entry):
        return Defence(armor=None)


def die_without_bonus(sides, penalty):
    return np.full(sides, 1 / sides)


class SnowballAttack(AttackQuestion):
    """It has a field of its own, another word for Armor, and its own way to roll."""

    form = QuestionForm(
        attacker=Panel(row=(DAMAGE_FIELD, QuestionField("ice", "Ice", "whole", first_value="1"))),
        target=Panel(row=(replace(ARMOR_FIELD, label="Coat"),)),
    )

    ice: Annotated[int, Whole(0, 9)] = 0

    def damage_roll(self):
        return Roll(self.damage + self.ice, die=die_without_bonus)


class SnowballCombat(PlainCombat):
    attack_question = SnowballAttack


@pytest.fixture(autouse=True)
def more_games(monkeypatch):
    for title, combat in {"Plain": PlainCombat(), "Snowball": SnowballCombat()}.items():
        game = SimpleNamespace(key=title.lower(), title=title, combat=combat)
        monkeypatch.setitem(RULESETS, game.key, game)


def odds(*flags):
    return json.loads(call_command("odds", "--json", "--damage=1d6", *flags))


def test_a_game_that_says_nothing_gets_the_plain_attack(player):
    page = player.get(reverse("odds"))
    assert page.text_of(".game .segments").endswith("Plain Snowball")
    page = page.submit(".calculator", ruleset="plain", crankiness=3)
    assert page.text_of(".chances") == "Hit 67% Wound 50% Kill 33%"
    assert page.value_of(".game [checked]") == "plain"


def test_a_game_without_collisions_is_not_offered_for_charges(player):
    page = player.get(reverse("charge"))
    assert "QuikWars" in page.text_of(".game .segments")
    assert "Plain" not in page.text_of(".game .segments")
    page = page.submit(".calculator", ruleset="plain")
    assert page.text_of("#answer") == "Ruleset: Plain has no rules for this."


def test_a_games_own_field_and_words_are_in_the_calculator(player):
    page = player.get(reverse("odds")).submit(".calculator", ruleset="snowball")
    assert "Wound 67%" in page.text_of(".chances")
    assert "Damage must beat Coat." in page.text_of("#answer")
    assert page.text_of("[for=field-armor] :not(.not-in-snowball)") == "Coat"
    assert page.soup.select(".not-in-2005 > #field-ice")


def test_the_command_takes_a_games_own_flag_and_rolls_its_own_dice():
    assert odds("--ruleset=plain", "--armor=6")["wound"] == pytest.approx(1 / 6)
    assert odds("--ruleset=snowball", "--armor=6")["wound"] == 0
    assert odds("--ruleset=snowball", "--armor=6", "--ice=2")["wound"] == pytest.approx(2 / 6)


def test_the_command_refuses_another_games_flag():
    with pytest.raises(CommandError, match="--ice: is not for BrikWars"):
        odds("--armor=4", "--ice=2")
