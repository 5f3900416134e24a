"""The battle tracker, as players use it."""

import pytest
from django.urls import reverse

from armies.models import Battle, LoggedTap
from tests.builders import army, example, hero, minifig
from tests.player import saved, share, words

TANK = "Mastodon tank"


def battle_of(player, *armies, **typed):
    pages = [player.owning(each) for each in armies]
    chosen = {f"army{n}": saved(page).row.pk for n, page in enumerate(pages)}
    return pages[0].follow("Play").follow("Start a battle").press("Start", chosen | typed)


def unit(page, name, army_number=0):
    return page.soup.select_one(f'#army-{army_number} [aria-label="{name}"]')


def tap(page, name, label, army_number=0):
    buttons = unit(page, name, army_number).select("button")
    [button] = [button for button in buttons if words(button).startswith(label)]
    return page.submit("#board", tap=button["value"])


def facts(page, name, army_number=0):
    return words(unit(page, name, army_number).small)


@pytest.fixture
def page(player):
    return battle_of(player, example("space-marines"), example("medieval-host"), advanced="on")


def test_size_damage_shows_what_is_left_and_repair_gives_it_back(page):
    page = tap(page, TANK, "Size Damage")
    page = tap(page, TANK, "Size Damage")
    assert facts(page, TANK) == 'Size Damage 2 of 6 · Move 6" · Weapons 8"'
    page = tap(page, TANK, "Repair")
    page = tap(page, TANK, "Grinding")
    assert facts(page, TANK) == 'Size Damage 1 of 6 · Move 7" · Weapons 10" · Grinding 1'
    for _ in range(5):
        page = tap(page, TANK, "Size Damage")
    assert facts(page, TANK) == "Out"
    assert page.text_of("#standing-0") == "≈241 CP"
    page = tap(page, TANK, "Revive")
    assert facts(page, TANK).startswith("Size Damage 5 of 6")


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


def test_a_squads_move_follows_its_survivors(page):
    def lancers(page):
        return words(page.soup.select("#army-1 header p")[1])

    assert lancers(page) == 'Royal Lancers: 10 left, Move 9"'
    page = tap(page, "Barded warhorse 1", "Size Damage", 1)
    assert lancers(page) == 'Royal Lancers: 10 left, Move 8"'
    page = tap(page, "Barded warhorse 1", "Size Damage", 1)
    assert lancers(page) == 'Royal Lancers: 9 left, Move 6"'
    assert lancers(tap(page, "Knight", "Casualty", 1)) == 'Royal Lancers: 8 left, Move 9"'


def test_ammunition_fire_and_bleeding(page):
    page = tap(page, "Dropship", "Spend Missile (2)")
    page = tap(page, "Dropship", "Spend Missile (1)")
    assert "Spend" not in words(unit(page, "Dropship"))
    page = tap(page, "Marine", "Fire")
    page = tap(page, "Marine 1", "Bleeding")
    assert facts(page, "Marine 1") == 'Move 4" · Fire level 1 · Bleeding'


def test_a_captured_unit_counts_for_its_new_army(page):
    page = tap(page, "Catapult", "Captured by Third", 1)
    assert page.text_of("#standing-0") == "≈308½ CP"
    assert page.text_of("#standing-1") == "≈226½ CP"
    assert "Captured" in facts(page, "Catapult")


def test_a_feat_comes_back_with_its_armys_next_turn(page):
    page = tap(page, "Deadeye", "Use Feat").press("End turn")
    assert page.text_of("#turn") == "Round 1 The Lion's Host"
    assert "Feat used" in facts(page, "Deadeye")
    page = page.press("End turn")
    assert page.text_of("#turn") == "Round 2 Third Orbital Drop"
    assert "Feat used" not in facts(page, "Deadeye")


def test_two_phones_both_count_a_resent_tap_counts_once_and_a_turn_ends_once(page, stranger):
    other = stranger.get(page.url)
    for phone in (page, page, other):
        result = tap(phone, "Marine", "Casualty")
    assert facts(result, "Marine").startswith("4 of 6 standing")
    page.press("End turn")
    assert other.press("End turn").text_of("#turn") == "Round 1 The Lion's Host"


def test_undo_does_not_wake_a_second_phones_tap_that_did_nothing(page, stranger):
    for phone in (page, stranger.get(page.url)):  # Both as they were before any tap.
        phone.press("End turn")
        result = tap(phone, TANK, "Out")
    assert "Nothing has happened" in result.press("Undo").press("Undo").text


def test_taking_back_an_old_end_turn_takes_back_only_one(page):
    for _ in range(4):
        page = page.press("End turn")
    page = page.submit("#board", tap=page.value_of("#log-1 button"))
    assert page.text_of("#turn") == "Round 2 The Lion's Host"


def test_fire_stops_at_three_dice(page):
    for _ in range(3):
        burn = unit(page, "Dropship").select_one("[value^='burn']")["value"]
        page = page.submit("#board", tap=burn)
    assert "Fire" not in [words(button) for button in unit(page, "Dropship").select("button")]
    assert facts(page.submit("#board", tap=burn), "Dropship").endswith("Fire level 3")


def test_undo_adds_to_the_log_and_the_armies_never_change(page, player):
    page = tap(page, "Marine", "Casualty")
    page = tap(page, "Sergeant", "Casualty")
    page = page.press("Take back: Marine")
    assert facts(page, "Marine").startswith("6 of 6")
    assert facts(page, "Sergeant") == "Out"
    assert page.press("Undo").text_of("#standing-0") == "≈285 CP"
    assert LoggedTap.objects.count() == 4
    assert saved(player.get("/").follow("Third Orbital")).army == example("space-marines")


def test_polling_with_nothing_new_is_one_query_and_a_204(page, client, django_assert_num_queries):
    poll = reverse("poll-battle", args=[Battle.objects.get().token], query={"seen": 0})
    with django_assert_num_queries(1):
        assert client.get(poll).status_code == 204
    tap(page, "Marine", "Casualty")
    assert "5 of 6" in client.get(poll).text


@pytest.mark.slow
def test_armies_from_links_are_frozen_and_may_share_a_side(player, stranger):
    theirs = stranger.owning(army(minifig(), name="Ally"))
    page = battle_of(player, army(minifig()), link1=share(theirs), side1="1")
    theirs.press("One more").follow("Share").press("Revoke")
    assert player.get(page.url).text_of("#army-1 header p") == "Side 1 · 4 CP standing, from 4"
    assert "Fire" not in page.text
    assert page.follow("Trooper").text_of(".card .unit-name") == "Trooper"


def test_quikwars_counts_models(player):
    page = tap(battle_of(player, example("quikwars")), "Swordsman", "Casualty")
    assert page.text_of("#standing-0") == "7 left"
    assert " CP" not in tap(page, "Captain Crumb", "Use Feat").text


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (army(ruleset="quikwars"), "do not mix"),
        (army({"design": minifig(), "count": 999}, minifig()), "1,000"),
    ],
)
def test_an_impossible_battle_says_why(player, other, cause):
    assert cause in battle_of(player, army(minifig()), other).text
    assert not Battle.objects.exists()


@pytest.mark.parametrize(
    "text", ["fall:9:999:0::0", "spend:0:0:0:0:77", "hand-over:0:0:0:0:9", "feat:0:0:0:999:1"]
)
def test_a_tap_on_nothing_does_nothing(page, text):
    assert "Nothing has happened" in page.submit("#board", tap=text).text


def test_an_action_that_the_game_lacks_is_refused(player):
    page = battle_of(player, example("quikwars"))
    assert page.submit("#board", tap="grind:0:0:0:0:1").status == 422
    assert not LoggedTap.objects.exists()


def test_a_hero_who_is_not_counted_is_not_cranky(player):
    statue = {"design": hero(name="Statue"), "counted": False}
    page = battle_of(player, army(hero(), hero(name="Rival"), statue), army(minifig()))
    assert "Cranky 1" in words(page.soup.select_one('#army-0 [aria-label="Rival"]'))
    assert "Cranky" not in words(page.soup.select_one('#army-0 [aria-label="Statue"]'))
