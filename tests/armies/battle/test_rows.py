"""What a row of the board says of its models, and what it offers."""

import pytest

from armies.samples import samples
from tests.armies.battle.steps import battle_of, facts, labels, read, stats, tap, unit
from tests.builders import army, built, example, hero, minifig
from tests.player import words

TANK = "Mastodon tank"
CART = {"id": "cart", "design": built(2, name="Cart", move={"ground": 6})}
RIDERS = {"design": minifig(name="Rider"), "count": 3, "aboard": "cart"}


@pytest.fixture
def page(player):
    return battle_of(player, example("space-marines"), example("medieval-host"), advanced=True)


def test_a_row_has_armor_attacks_and_one_button_before_more(player):
    page = battle_of(player, army(minifig("long-ranged-weapon", name="Archer")), army(minifig()))
    assert stats(page, "Archer") == 'Armor 4 · Move 5"'
    assert read(page, "Archer", ".attack").endswith('3+, 12", 1d6+1')
    assert read(page, "Archer", ":scope > button") == "Casualty"
    assert labels(unit(page, "Archer").details) == ["Disrupted", "Captured by Test army 2"]


def test_a_fallen_row_has_no_button_where_a_second_tap_would_land(player):
    page = tap(battle_of(player, army(minifig())), "Trooper", "Casualty")
    assert read(page, "Trooper", ":scope > button") == ""
    assert labels(unit(page, "Trooper").details) == ["Revive"]


def test_size_damage_shows_what_is_left_and_repair_gives_it_back(page):
    page = tap(page, TANK, "Size Damage")
    page = tap(page, TANK, "Size Damage")
    assert facts(page, TANK) == 'Size Damage 2 of 6 · Weapons 8"'
    assert stats(page, TANK).endswith('Move 6"')
    page = tap(page, TANK, "Repair")
    page = tap(page, TANK, "Grinding")
    assert facts(page, TANK) == 'Size Damage 1 of 6 · Weapons 10" · Grinding 1'
    for _ in range(5):
        page = tap(page, TANK, "Size Damage")
    assert facts(page, TANK) == "Out"
    assert page.text_of("#standing-0") == "≈241 CP"
    page = tap(page, TANK, "Revive")
    assert facts(page, TANK).startswith("Size Damage 5 of 6")


def test_hits_too_many_for_pips_are_told_in_figures(player):
    page = tap(battle_of(player, army(built(14, name="Keep"))), "Keep", "Size Damage")
    assert read(page, "Keep", ".standing, .pips") == "13 of 14 hits left"


def test_crankiness_eases_as_heroes_fall_and_returns_with_them(page):
    page = tap(page, "Deadeye", "Casualty")
    assert "Cranky 1" in facts(page, "Jump ace")
    assert page.follow("Jump ace").text_of(".badge-rule").startswith("Cranky 1")
    assert "Cranky 2" in facts(tap(page, "Deadeye", "Revive"), "Jump ace")


def test_a_heros_card_follows_its_crankiness_in_badge_rule_and_odds(player):
    """Each card must equal that of the same Hero in an army that starts so."""
    champion = hero("hand-weapon", "armor", name="Champion", show_odds=True)
    rival = hero(name="Rival")

    def card(page):
        """Without its prices, since a battle does not change what was paid."""
        card_page = page.follow("Champion")
        parts = card_page.soup.select(".badge-rule, .paragraph")
        return [words(part) for part in parts if " CP" not in words(part)]

    together = battle_of(player, army(champion, rival))
    apart = battle_of(player, army(champion), army(rival, name="Foes"))
    cranky = card(together)
    calm = card(apart)
    assert "Cranky 1 −1 on each die" in cranky
    assert "Cranky" not in " ".join(calm)
    assert card(tap(together, "Rival", "Casualty")) == calm
    assert card(tap(apart, "Rival", "Captured by", 1)) == cranky


def test_a_hero_who_is_not_counted_is_not_cranky(player):
    statue = {"design": hero(name="Statue"), "counted": False}
    page = battle_of(player, army(hero(), hero(name="Rival"), statue), army(minifig()))
    assert facts(page, "Rival") == "Cranky 1"
    assert facts(page, "Statue") == ""


def test_a_squads_move_follows_its_survivors(page):
    def lancers(page):
        return page.text_of("#army-1 footer p")

    assert lancers(page) == 'Royal Lancers: 10 left, Move 9"'
    page = tap(page, "Barded warhorse 1", "Size Damage", 1)
    assert lancers(page) == 'Royal Lancers: 10 left, Move 8"'
    page = tap(page, "Barded warhorse 1", "Size Damage", 1)
    assert lancers(page) == 'Royal Lancers: 9 left, Move 6"'
    page = tap(page, "Knight", "Casualty", 1)
    page = tap(page, "King Aldric", "Aboard Barded warhorse 2", 1)
    assert lancers(page) == 'Royal Lancers: 8 left, Move 9"'


def test_spent_ammunition_leaves_the_attacks(page):
    assert "Missile ×2" in read(page, "Dropship", ".attack")
    page = tap(page, "Dropship", "Spend Missile (2)")
    page = tap(page, "Dropship", "Spend Missile (1)")
    assert "Missile" not in read(page, "Dropship", ".attack")
    assert "Spend" not in words(unit(page, "Dropship"))


def test_a_model_that_burns_or_bleeds_gets_a_row_of_its_own(page):
    page = tap(page, "Marine", "Fire")
    page = tap(page, "Marine 1", "Bleeding")
    assert facts(page, "Marine 1") == "Fire level 1 · Bleeding"
    assert facts(page, "Marine") == "5 of 5 standing"


def test_fire_stops_at_three_dice(page):
    for _ in range(3):
        burn = unit(page, "Dropship").select_one("[value^='burn']")["value"]
        page = page.submit("#taps", tap=burn)
    assert "Fire" not in labels(unit(page, "Dropship"))
    assert facts(page.submit("#taps", tap=burn), "Dropship") == "Fire level 3"


def test_a_captured_unit_counts_for_its_new_army(page):
    page = tap(page, "Catapult", "Captured by Third", 1)
    assert page.text_of("#standing-0") == "≈308½ CP"
    assert page.text_of("#standing-1") == "≈226½ CP"
    assert "Captured" in facts(page, "Catapult")


@pytest.mark.parametrize(("label", "fact"), [("Use Feat", "Feat used"), ("Disrupted", "Disrupted")])
def test_a_feat_and_disruption_last_until_the_armys_next_turn(page, label, fact):
    page = tap(page, "Deadeye", label).press("End turn")
    assert fact in facts(page, "Deadeye")
    assert fact not in facts(page.press("End turn"), "Deadeye")


@pytest.mark.parametrize("sample", ["quikwars", "ironworks"])
def test_only_2005_has_disruption(player, sample):
    page = battle_of(player, samples()[sample].army)
    assert "Casualty" in page.text
    assert "Disrupted" not in page.text


def test_rows_say_who_is_aboard_as_they_get_off_and_on(player):
    page = battle_of(player, army(CART, RIDERS))
    assert read(page, "Cart", ".company") == "Carries Rider ×3"
    assert read(page, "Rider", ".company") == "Aboard Cart"
    assert "Aboard Cart" not in labels(unit(page, "Rider"))
    page = tap(page, "Rider", "Get off")
    assert read(page, "Cart", ".company") == "Carries Rider ×2"
    assert read(page, "Rider", ".company") == "2 aboard Cart"
    assert read(tap(page, "Rider", "Aboard Cart"), "Rider", ".company") == "Aboard Cart"


def test_an_allys_carrier_is_offered_and_an_enemys_is_not(player):
    ours = army(minifig())
    allied = battle_of(player, ours, army(CART), sides=[1, 1])
    assert "Aboard Cart" in labels(unit(allied, "Trooper"))
    assert "Aboard Cart" not in labels(unit(battle_of(player, ours, army(CART)), "Trooper"))


def test_of_many_alike_tanks_the_next_gets_a_row_when_one_is_hit(player):
    page = battle_of(player, army({"design": built(3, name="Tank"), "count": 200}))
    assert len(page.soup.select(".fighter")) == 10
    assert page.text_of("#army-0 footer").startswith("Tank: 190 more")
    assert unit(tap(page, "Tank 4", "Size Damage"), "Tank 11")


@pytest.mark.slow
def test_a_thousand_named_models_weigh_under_a_megabyte_and_fetch_their_more(player):
    names = [f"Soldier {number}" for number in range(500)]
    host = army({"design": minifig("hand-weapon"), "count": 500, "names": names})
    page = battle_of(player, host, host)
    assert len(page.response.content) < 1_000_000
    more = player.get(unit(page, "Soldier 7", 1).select_one(".more")["href"])
    page = more.press("Disrupted")
    assert facts(page, "Soldier 7", 1) == "Disrupted"
    assert page.value_of("[name=view][checked]") == "1"
