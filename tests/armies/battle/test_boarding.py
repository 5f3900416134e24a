"""Squads and cards follow who is aboard what now."""

from django.urls import reverse

from armies.models import Battle
from tests.armies.battle.steps import battle_of, read, tap, unit
from tests.builders import army, built, minifig

CART = {"id": "cart", "design": built(2, name="Cart", move={"ground": 8}), "squad": "Reds"}
WALKERS = {"design": minifig(name="Rider"), "count": 3, "squad": "Reds"}
RIDERS = WALKERS | {"aboard": "cart"}


def card_of(player, page, name):
    return player.get(unit(page, name).a["href"]).text


def test_a_squad_slows_down_while_one_of_its_riders_walks(player):
    page = tap(battle_of(player, army(CART, RIDERS)), "Rider", "Get off")
    assert page.text_of("#army-0 footer").endswith('Move 5"')
    assert tap(page, "Rider", "Aboard Cart").text_of("#army-0 footer").endswith('Move 8"')


def test_a_squad_speeds_up_once_all_its_walkers_are_aboard(player):
    page = battle_of(player, army(CART, WALKERS | {"count": 1}))
    assert tap(page, "Rider", "Aboard Cart").text_of("#army-0 footer").endswith('Move 8"')


def test_of_alike_models_one_on_foot_falls_first(player):
    page = battle_of(player, army(CART, WALKERS | {"count": 2}))
    page = tap(tap(page, "Rider", "Aboard Cart"), "Rider", "Casualty")
    assert read(page, "Rider", ".company") == "Aboard Cart"


def test_cards_follow_those_who_get_off(player):
    page = tap(battle_of(player, army(CART, RIDERS)), "Rider", "Get off")
    assert "Rider ×2" in card_of(player, page, "Cart")
    assert "Cart (2 of 3)" in card_of(player, page, "Rider")
    page = tap(tap(page, "Rider", "Get off"), "Rider", "Get off")
    assert "Carries" not in card_of(player, page, "Cart")


def test_cards_follow_those_who_go_aboard(player):
    page = tap(battle_of(player, army(CART, WALKERS | {"count": 1})), "Rider", "Aboard Cart")
    assert "Carries: Rider" in card_of(player, page, "Cart")
    assert "Aboard: Cart" in card_of(player, page, "Rider")


def test_the_more_of_a_row_that_has_gone_says_so(player):
    page = battle_of(player, army(CART), army(minifig(), name="Blue"))
    row = {"row": unit(page, "Cart")["id"].removeprefix("unit-")}
    tap(page, "Cart", "Captured by")
    more = player.get(reverse("battle-more", args=[Battle.objects.get().token], query=row))
    assert "That unit has left its row" in more.text
