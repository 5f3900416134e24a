import pytest

from armies.models import Battle, LoggedTap
from tests.builders import army, example, minifig
from tests.player import saved, share, words


def battle_of(player, *armies, **typed):
    pages = [player.owning(each) for each in armies]
    chosen = {f"army{n}": saved(page).row.pk for n, page in enumerate(pages)}
    return pages[0].follow("Play").follow("Start a battle").press("Start", chosen | typed)


def unit(page, name, army_number=0):
    return page.soup.select_one(f'#army-{army_number} [aria-label="{name}"]')


def tap(page, name, label, army_number=0):
    [button] = [
        b for b in unit(page, name, army_number).select("button") if words(b).startswith(label)
    ]
    return page.submit("#board", tap=button["value"])


def facts(page, name, army_number=0):
    return words(unit(page, name, army_number).small)


@pytest.fixture
def page(player):
    return battle_of(player, example("space-marines"), example("medieval-host"), advanced="on")


def test_size_damage_shows_what_is_left_and_repair_gives_it_back(page):
    page = tap(tap(page, "Mastodon tank", "Size Damage"), "Mastodon tank", "Size Damage")
    assert facts(page, "Mastodon tank") == 'Size Damage 2 of 6 · Move 6" · Weapons 8"'
    page = tap(tap(page, "Mastodon tank", "Repair"), "Mastodon tank", "Grinding")
    assert facts(page, "Mastodon tank") == 'Size Damage 1 of 6 · Move 7" · Weapons 10" · Grinding 1'
    for _ in range(5):
        page = tap(page, "Mastodon tank", "Size Damage")
    assert (facts(page, "Mastodon tank"), page.text_of("#standing-0")) == ("Out", "≈241 CP")
    assert facts(tap(page, "Mastodon tank", "Revive"), "Mastodon tank").startswith(
        "Size Damage 5 of 6"
    )


def test_crankiness_eases_as_heroes_fall_and_returns_with_them(page):
    page = tap(page, "Deadeye", "Casualty")
    assert "Cranky 1" in facts(page, "Jump ace")
    assert page.follow("Jump ace").text_of(".badge-rule").startswith("Cranky 1")
    assert "Cranky 2" in facts(tap(page, "Deadeye", "Revive"), "Jump ace")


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
    page = tap(tap(page, "Dropship", "Spend Missile (1)"), "Marine", "Fire")
    assert "Spend" not in words(unit(page, "Dropship"))
    assert (
        facts(tap(page, "Marine 1", "Bleeding"), "Marine 1") == 'Move 4" · Fire level 1 · Bleeding'
    )


def test_a_captured_unit_counts_for_its_new_army(page):
    page = tap(page, "Catapult", "Captured by Third", 1)
    assert (page.text_of("#standing-0"), page.text_of("#standing-1")) == ("≈308½ CP", "≈226½ CP")
    assert "Captured" in facts(page, "Catapult")


def test_a_feat_comes_back_with_its_armys_next_turn(page):
    page = tap(page, "Deadeye", "Use Feat").press("End turn")
    assert (page.text_of("#turn"), "Feat used" in facts(page, "Deadeye")) == (
        "Round 1 The Lion's Host",
        True,
    )
    page = page.press("End turn")
    assert (page.text_of("#turn"), "Feat used" in facts(page, "Deadeye")) == (
        "Round 2 Third Orbital Drop",
        False,
    )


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
        result = tap(phone, "Mastodon tank", "Out")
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
    assert "Fire" not in map(words, unit(page, "Dropship").select("button"))
    assert facts(page.submit("#board", tap=burn), "Dropship").endswith("Fire level 3")


def test_undo_adds_to_the_log_and_the_armies_never_change(page, player):
    page = tap(tap(page, "Marine", "Casualty"), "Sergeant", "Casualty").press("Take back: Marine")
    assert (facts(page, "Marine")[:6], facts(page, "Sergeant")) == ("6 of 6", "Out")
    assert page.press("Undo").text_of("#standing-0") == "≈285 CP"
    assert LoggedTap.objects.count() == 4
    assert saved(player.get("/").follow("Third Orbital")).army == example("space-marines")


def test_polling_with_nothing_new_is_one_query_and_a_204(page, client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get(f"{page.url}poll/?seen=0").status_code == 204
    tap(page, "Marine", "Casualty")
    assert "5 of 6" in client.get(f"{page.url}poll/?seen=0").text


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
        (army(*[{"design": minifig(), "count": 500}] * 2), "1,000"),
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
