"""What an army's page says of the game night that it has been brought to."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from armies.models import Battle, Night
from armies.rules.scenario import our_scenarios
from armies.samples import samples
from tests.armies.nights.evening import again
from tests.brikwars_site.test_weight import gzipped_script_and_style
from tests.builders import army, minifig, priced
from tests.player import saved, share_without_preview, words
from tests.seating import seat_added, seat_owner, stored_night

OWN_RULES = {"round_up": True, "prices": {"minifig": 3}, "text": "No <moats>\nBe kind"}
NIGHTS_RULES = {"prices": {"minifig": 10}, "text": "Be kind"}


@pytest.fixture
def night(db):
    scenario = our_scenarios()["hold-the-hill"]
    return stored_night(budget=20, house_rules=NIGHTS_RULES, scenario=scenario)


@pytest.fixture
def seat(player, night):
    page = player.owning(army({"design": minifig(), "count": 3}, budget=50, house_rules=OWN_RULES))
    return seat_owner(night, page, handicap=5)


@pytest.fixture
def page(player, seat):
    return player.get(reverse("army", args=[seat.army_id]))


def start_the_battle(night):
    seat_added(night, priced({"design": minifig()}), side=2)
    night.battle = Battle.objects.create(library=night.library, snapshots=[], sides=[])
    night.save()


def test_it_shows_the_terms_with_the_handicap(page):
    terms = page.text_of(".engagement > details")
    assert page.text_of(".engagement h2 a") == "Friday <Bricks>"
    assert "25 CP (20, with a handicap of +5)" in terms
    assert "Minifig costs 10 CP instead of 4." in terms
    assert "Stack a hill" in terms


def test_it_lists_each_difference_and_nothing_else(page):
    rows = [words(row) for row in page.soup.select(".night-differences tbody tr")]
    assert rows == [
        "Budget 50 CP 25 CP",
        "Whole points On Off",
        "Price of Minifig 3 CP 10 CP",
        "“No <moats>.” Yes No",
    ]


def test_the_total_is_by_the_nights_rules_and_follows_an_edit(page):
    assert page.text_of(".night-total") == "30 of 25 CP by the night’s rules: 5 over"
    assert page.press("One fewer").text_of(".night-total") == "20 of 25 CP by the night’s rules"


def test_one_click_takes_the_terms(page):
    taken = page.press("Take the night’s terms")
    assert saved(taken).army.budget == 25
    assert saved(taken).priced.total == 30
    assert not taken.soup.select(".night-differences")


def test_undo_brings_the_armys_own_rules_back(page):
    before = saved(page).army
    assert saved(page.press("Take the night’s terms").press("Undo")).army == before


def test_undo_does_not_overwrite_a_later_budget(page, player, seat):
    taken = page.press("Take the night’s terms")
    player.post(reverse("change-heading", args=[seat.army_id]), {"budget": "70"})
    refused = taken.press("Undo")
    assert "the budget or the house rules have been changed since" in refused.text
    assert saved(refused).army.budget == 70


def test_it_says_whether_the_list_that_is_in_is_still_this_one(page):
    assert "Not handed in yet" in page.text
    page = page.press("Hand in")
    assert "This list is handed in" in page.text
    page = page.press("One fewer")
    assert "Changed since it was handed in" in page.text
    assert "This list is handed in" in page.press("Hand in again").text


def test_taking_the_terms_calls_for_no_new_hand_in(page):
    assert "This list is handed in" in page.press("Hand in").press("Take the night’s terms").text


def test_once_the_battle_has_started_it_leads_there_and_offers_nothing_else(page, night):
    page.press("Hand in")
    start_the_battle(night)
    night.seats.update(place=1)
    panel = again(page).soup.select_one(".engagement")
    assert "The battle has started" in words(panel)
    assert panel.select_one(".button")["href"].endswith(f"{night.battle.token}/?army=1")
    assert not panel.select("button")


def test_it_stays_when_the_invitation_is_revoked_as_the_seat_does(page):
    Night.objects.update(is_revoked=True)
    assert "This list is handed in" in again(page).press("Hand in").text


def test_it_goes_with_the_night_and_a_stale_tab_changes_nothing(page):
    Night.objects.update(deleted_at=timezone.now())
    refused = page.press("Take the night’s terms")
    assert "no longer at that night" in refused.text
    assert not refused.soup.select(".engagement")
    assert saved(refused).army.budget == 50


def test_it_goes_when_the_battle_is_over_and_is_back_if_that_is_binned(page, night):
    start_the_battle(night)
    Battle.objects.update(result={"kind": "draw"})
    assert not again(page).soup.select(".engagement")
    Battle.objects.update(deleted_at=timezone.now())
    assert "Not handed in yet" in again(page).text


def test_a_share_link_shows_nothing_of_it(page, stranger):
    assert "Friday" not in stranger.get(share_without_preview(page)).text


def test_the_page_stays_light_with_two_nights(page, player):
    seat_owner(stored_night(), page, hands_in=True)
    with CaptureQueriesContext(connection) as queries:
        page = again(page)
    assert len(page.soup.select(".engagement")) == 2
    assert len(queries) <= 8
    assert gzipped_script_and_style(page) <= 50_000


@pytest.mark.parametrize("sample", samples())
def test_every_sample_is_handed_in_as_it_stands(player, sample):
    own = samples()[sample].army
    page = player.owning(own)
    seat_owner(stored_night(ruleset=own.ruleset), page)
    assert "This list is handed in" in again(page).press("Hand in").text
