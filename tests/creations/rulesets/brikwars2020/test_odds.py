"""The odds of 2020: the worked figures, a count of all rolls, and the pages that show them."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from django.core.management import CommandError, call_command

from creations.rulesets import RULESETS
from tests.armies.odds.test_calculator import ask, attacks, chances, option
from tests.armies.odds.test_match_up import compare, upload
from tests.builders import army, army_file, priced, weapon
from tests.creations.rulesets.brikwars2020.pricing_builders import creation, stock
from tests.player import words

COMBAT = RULESETS["2020"].combat


def command(flags):
    return json.loads(call_command("odds", "--ruleset", "2020", "--json", *flags.split()))


def strikes_of(*entries):
    army_ = priced(*entries, ruleset="2020")
    return COMBAT.strikes(army_.force, army_.entries[0])


def defence_with(armor):
    return COMBAT.defence(priced(stock(overrides={"armor": armor}), ruleset="2020").entries[0])


@pytest.mark.parametrize(
    ("design", "flags", "armor", "kill"),
    [
        (stock("minifig", "hand-weapon"), "1d6 2 1d6", "4", 5 / 18),
        (stock("minifig", "long-ranged-weapon"), "1d6 3 1d6+1", "4", 1 / 3),
        (stock("minifig", "long-ranged-weapon"), "1d6 3 1d6+1", "2d6", 0.141497),
        (stock("hero", "hand-weapon"), "1d10 2 1d10", "4", 27 / 50),
        (creation(3, weapons=[weapon("gun", 3)]), "1d6 5 3d6", "2d10", 0.167772),
    ],
)
def test_the_worked_figures(design, flags, armor, kill):
    [strike] = strikes_of(design)
    assert strike.kill(defence_with(armor).armor) == pytest.approx(kill, abs=1e-6)
    typed = "--skill {} --use {} --damage {}".format(*flags.split())
    assert command(f"{typed} --armor {armor}")["kill"] == pytest.approx(kill, abs=1e-6)


def counted_die(sides, bonus_dice):
    """Each total of one die with its chance, with so many Bonus Dice at most."""
    totals = Counter({face: Fraction(1, sides) for face in range(1, sides + 1)})
    if bonus_dice:
        top = totals.pop(sides)
        for bonus, chance in counted_die(6, bonus_dice - 1).items():
            totals[sides + bonus] += top * chance
    return totals


def counted_pair(sides, bonus_dice):
    """Two ones fail, and count as 0."""
    totals = Counter()
    die = counted_die(sides, bonus_dice)
    for first, first_chance in die.items():
        for second, second_chance in die.items():
            totals[0 if first == second == 1 else first + second] += first_chance * second_chance
    return totals


@pytest.mark.parametrize("is_action_damage", [False, True])
@pytest.mark.parametrize(("sides", "use", "modifier"), [(4, 2, 3), (8, 7, -1), (12, 4, 0)])
def test_odds_agree_with_counting_every_roll(sides, use, modifier, is_action_damage):
    hit = Fraction(sum(face + modifier >= use for face in range(2, sides + 1)), sides)
    armors = counted_pair(10, bonus_dice=10)
    wound = sum(
        float(damage_chance) * float(armor_chance)
        for damage, damage_chance in counted_pair(sides, 0 if is_action_damage else 10).items()
        for armor, armor_chance in armors.items()
        if damage > armor
    )
    flags = f"--skill d{sides} --use {use} --modifier={modifier} --damage 2d{sides} --armor 2d10"
    answer = command(flags + " --action-damage" * is_action_damage)
    assert answer["kill"] == pytest.approx(hit * wound, abs=1e-7)


def test_an_action_die_cannot_reach_a_use_above_its_top_face():
    assert command("--skill d6 --use 7 --damage d6 --armor 4")["hit"] == 0


def test_only_damage_that_is_not_action_dice_earns_bonus_dice():
    own_damage = {"kind": "hand-weapon", "name": "Zap", "damage": "1d6"}
    strikes = strikes_of(stock("minifig", "hand-weapon", "short-ranged-weapon", own_damage))
    assert [strike.kill(defence_with("6").armor) > 0 for strike in strikes] == [False, True, True]


def test_a_machine_aims_with_its_best_operator_but_its_damage_stays_a_d6():
    mech = {"id": "m", "design": creation(2, weapons=[weapon("melee", 2)])}
    crew = [{"design": stock(template), "aboard": "m"} for template in ("minifig", "hero")]
    [strike] = strikes_of(mech, *crew)
    assert (str(strike.skill.dice), str(strike.damage.dice)) == ("1d10", "2d6")


def test_an_irrelevant_unit_deals_exactly_one_damage():
    [strike] = strikes_of(stock("cannon-fodder", "two-handed-weapon"))
    assert [strike.kill(defence_with(armor).armor) for armor in ("0", "1")] == [0.5, 0]


def test_weapons_that_fall_off_say_when_their_odds_hold():
    weapons = [weapon("blastgun", 1), weapon("machinegun", 1)]
    assert [strike.name for strike in strikes_of(creation(2, weapons=weapons))] == [
        "BlastGun (point-blank)",
        "MachineGun (no arc or burst)",
    ]


def test_the_calculator_takes_picked_units_and_says_why_deflection_has_no_odds(player):
    knight = stock("minifig", "heavy-armor", name="Knight")
    golem = stock(name="Golem", overrides={"armor": "6"})
    player.owning(army(stock("minifig", "hand-weapon"), knight, golem, ruleset="2020"))
    page = attacks(player)
    sword = option(page, "Trooper: Hand Weapon")
    assert chances(page, attacker=sword, target=option(page, "Golem")) == "Hit 83% Wound 0% Kill 0%"
    assert "Benny" in ask(page, attacker=sword).text_of("#answer")
    answer = ask(page, attacker=sword, target=option(page, "Knight")).text_of("#answer")
    assert answer.startswith("Kill – This target has Deflection.")


def test_the_match_up_has_no_size_bonus_and_no_odds_against_deflection(player):
    giant = creation(9, overrides={"armor": "4"})
    theirs = army_file(giant, stock("minifig", "heavy-armor"), ruleset="2020")
    mine = army(stock("minifig", "long-ranged-weapon"), ruleset="2020")
    result = compare(player, mine, upload(theirs))
    assert words(result.soup.select_one(".heat tbody")) == "Trooper Long-Ranged Weapon 33 –"
    assert "no odds against Deflection" in result.text


def test_a_card_and_the_editor_say_that_the_benny_is_unspent(player):
    page = player.owning(army(stock("hero", "hand-weapon", show_odds=True), ruleset="2020"))
    assert "kills a minifig 54% Any Benny is left unspent." in page.follow("Cards").text
    assert "90% 54% Any Benny is left unspent." in page.follow("Edit Trooper").text


def test_no_attacks_are_combined_since_that_rule_is_not_known(player):
    with pytest.raises(CommandError, match="--attackers: is not for 2020"):
        command("--damage d6 --armor 4 --attackers 2")
    mine = army(stock("minifig", "short-ranged-weapon"), ruleset="2020")
    bunker = army_file(creation(5, {"armor": 3}), ruleset="2020")
    assert compare(player, mine, upload(bunker)).text_of(".notice li") == "Machine."


def test_an_armys_link_opens_the_calculator_on_its_game_and_in_its_words(player):
    page = player.owning(army(stock(), ruleset="2020")).follow("Play").follow("Odds calculator")
    assert "Action 1d6 must reach 3." in page.text_of("#answer")
    assert ask(page, skill="lots").text_of("#answer").startswith("Action: ")
