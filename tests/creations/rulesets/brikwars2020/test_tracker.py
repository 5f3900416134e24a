"""A 2020 battle on the board."""

from tests.armies.battle.steps import battle_of, facts, stats, tap, unit
from tests.builders import army, weapon
from tests.creations.rulesets.brikwars2020.pricing_builders import creation, stock
from tests.player import words

TANK = creation(3, {"armor": 3, "move": 1}, name="Tank", weapons=[weapon("rocket", 2)])
HEROES = [stock("hero", name="Ada"), stock("hero", name="Bo")]


def battle(player, *entries):
    return battle_of(player, army(*entries, ruleset="2020"))


def card_of(player, page, name):
    return player.get(unit(page, name).select_one("a")["href"]).text


def test_size_damage_lowers_armor_and_power_but_not_move(player):
    page = tap(battle(player, TANK), "Tank", "Size Damage")
    assert facts(page, "Tank") == "Effective Size 2 of 3 · Power 4"
    assert stats(page, "Tank") == 'Armor 2d10 · Move 5"'
    assert stats(tap(page, "Tank", "Repair"), "Tank").startswith("Armor 3d10")


def test_an_effective_size_of_nothing_is_destroyed(player):
    page = battle(player, TANK)
    for _ in range(3):
        page = tap(page, "Tank", "Size Damage")
    assert "Tank was destroyed" in page.text_of("#log")


def test_the_card_shows_the_stats_that_are_left(player):
    page = battle(player, TANK)
    assert 'Size 3" Armor 3d10 Move' in card_of(player, page, "Tank")
    page = tap(page, "Tank", "Size Damage")
    assert 'Size 2" Armor 2d10 Move' in card_of(player, page, "Tank")


def test_the_board_says_half_speed_once(player):
    page = battle(player, stock("minifig", "heavy-armor"))
    assert words(unit(page, "Trooper")).count("Half Speed") == 1


def test_a_rocket_is_spent_once(player):
    page = tap(battle(player, TANK), "Tank", "Spend Rocket (1)")
    assert "Spend Rocket" not in words(unit(page, "Tank"))


def test_heroes_are_cranky_without_a_figure_while_a_rival_stands(player):
    page = tap(battle(player, *HEROES), "Ada", "Use Feat")
    assert facts(page, "Ada") == "Cranky · Feat used"
    assert "Cranky" in card_of(player, page, "Ada")
    page = tap(page, "Bo", "Casualty")
    assert facts(page, "Ada") == "Feat used"
    assert "Cranky" not in card_of(player, page, "Ada")


def test_a_squad_speeds_up_when_its_slowest_member_falls(player):
    members = [stock("heavy", name="Slow"), stock("skirmisher", name="Quick")]
    page = battle(player, *({"design": design, "squad": "Reds"} for design in members))
    assert 'Reds: 2 left, Move 4"' in page.text
    assert 'Reds: 1 left, Move 7"' in tap(page, "Slow", "Casualty").text
