"""Joining a night, handing in, hidden lists, and the way to the battle."""

from urllib.parse import urlsplit

import pytest
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from armies.models import Battle, SavedArmy, SavedEntry, Seat
from armies.rules.scenario import our_scenarios
from armies.rules.snapshot import thawed
from creations.rulesets import RULESETS
from tests.armies.nights.evening import (
    again,
    bring,
    hand_in,
    host_a_night,
    invitation_on,
    night_of,
    totals,
    troopers,
)
from tests.builders import army, minifig
from tests.player import Player, saved
from tests.routes import routes


def test_one_click_starts_an_army_under_the_terms(player, stranger):
    page = host_a_night(player, {"budget": "75", "house_rules.prices.shield": "3"})
    started = saved(stranger.get(invitation_on(page)).press("Start a new army", {"player": "Ada"}))
    assert started.army.budget == 75
    assert started.army.house_rules.as_json() == {"prices": {"shield": 3}}
    assert Seat.objects.get().army == started.row
    assert "Ada" in again(page).text_of(".seats")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_samples_go_from_the_invitation_to_the_battle_in_every_game(player, ruleset):
    page = host_a_night(player, ruleset=ruleset)
    for guest in (Player(), Player()):
        guest.get(invitation_on(page)).press("Bring")
        table = guest.get(page.url).press("Hand in")
    assert table.player.get(table.soup.select_one("a.seat-name")["href"]).soup.select(".card")
    assert again(page).press("Start the battle").url.startswith("/b/")


def test_only_armies_of_the_nights_game_are_offered_or_taken(player, stranger):
    other = saved(stranger.owning(army(ruleset="quikwars", name="Elsewhere"))).row
    invitation = stranger.get(invitation_on(host_a_night(player)))
    assert "Elsewhere" not in invitation.text
    assert "do not mix" in invitation.press("Bring", {"army": other.pk}).text
    assert not Seat.objects.exists()


def test_handing_in_freezes_the_list_until_it_is_handed_in_again(player):
    guest = hand_in(host_a_night(player), troopers(1))
    SavedEntry.objects.update(count=2)
    assert totals(guest) == ["4"]
    assert totals(again(guest).press("Hand in again")) == ["8"]
    assert totals(again(guest).press("Withdraw")) == ["–"]


def test_what_is_left_at_home_is_not_handed_in(player):
    benched = {"design": minifig(name="Reserve"), "benched": True}
    hand_in(host_a_night(player), army(minifig(), benched))
    assert "Reserve" not in str(Seat.objects.get().snapshot)


def test_another_army_takes_the_same_seat(player):
    page = host_a_night(player)
    guest = hand_in(page, troopers(1), "Ada")
    guest = bring(page, troopers(2), guest=guest.player)
    assert totals(guest) == ["4"]
    assert totals(guest.press("Hand in again")) == ["8"]
    assert Seat.objects.get().player == "Ada"


def test_a_ninth_player_is_told_that_the_night_is_full(player, stranger):
    page = host_a_night(player)
    invitation = stranger.get(invitation_on(page))
    for _ in range(8):
        hand_in(page, troopers(1))
    assert "at most 8 armies" in invitation.press("Start a new army").text_of("#toasts")
    assert SavedArmy.objects.count() == 8
    again(page).press("Start the battle")
    assert Battle.objects.get().sides == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_guest_changes_no_other_seat_and_has_none_of_the_hosts_powers(player):
    page = host_a_night(player, {"hidden_until": "3"})
    hand_in(page, troopers(1))
    guest = hand_in(page, troopers(2)).player
    values = {"night_id": night_of(page).pk, "seat_id": Seat.objects.first().pk}
    for_guests = {"night-table", "night-poll", "night-join", "night-list"}
    for_guests |= {"night-pdf", "night-progress", "night-download"}
    for route in routes():
        if "night_id" in route.parameters and route.name not in for_guests:
            assert guest.post(route.url(values)).status == 404, route.name


def test_the_link_shows_even_the_host_no_hosts_buttons(player):
    page = host_a_night(player).follow("See what they see")
    assert "Revoke" not in page.text
    assert "Change the terms" not in page.text


def poll(page):
    url = f"{page.soup.select_one('#poller')['hx-get']}&seen={page.value_of('#seen')}"
    return page.player.get(url)


def test_the_table_refreshes_only_when_something_has_changed(player):
    page = host_a_night(player)
    assert poll(page).status == 204
    hand_in(page, troopers(1))
    assert poll(page).text_of(".seat-total") == "4"


def test_an_open_page_is_loaded_afresh_when_the_terms_change(player):
    page = host_a_night(player)
    guest = hand_in(page, troopers(1))
    page.follow("Change the terms").press("Save", {"budget": "60"})
    assert poll(guest).response.get("HX-Refresh") == "true"
    assert poll(again(guest)).status == 204


def test_a_guest_who_opens_the_link_again_still_follows_the_night_once_it_is_revoked(player):
    page = host_a_night(player)
    table = hand_in(page, troopers(1)).player.get(invitation_on(page))
    again(page).press("Revoke")
    assert poll(table).status == 200
    assert again(table).status == 200


def test_a_guest_who_goes_to_import_an_army_is_offered_the_night_on_its_page(player, stranger):
    page = host_a_night(player)
    importing = stranger.get(invitation_on(page)).press("Import", {"player": "Ada"})
    assert importing.url == reverse("import")
    assert "Ada still building" in again(page).text_of(".seats")
    assert not stranger.owning(army(ruleset="quikwars")).soup.select(".engagement")
    stranger.owning(troopers(2)).press("Bring this army").press("Hand in")
    assert totals(page) == ["8"]
    assert Seat.objects.get().player == "Ada"
    assert not stranger.owning(troopers(3, "Others")).soup.select(".engagement")


def test_what_a_guest_goes_to_import_is_first_read_for_the_nights_game(player, stranger):
    stranger.get(invitation_on(host_a_night(player, ruleset="quikwars"))).press("Import")
    assert "are for QuikWars" in stranger.get(reverse("library")).text_of("#usual-game")


def test_a_list_shows_the_scenarios_objective_in_place_of_its_own(player):
    page = host_a_night(player, {"scenario_choice": "hold-the-hill"})
    shown = hand_in(page, troopers(1, objective="Find the pie.")).follow("Troopers")
    assert our_scenarios()["hold-the-hill"].objective in shown.text
    assert "Find the pie" not in shown.text


def test_hidden_lists_are_on_no_page_until_all_are_in(player, stranger):
    page = host_a_night(player, {"hidden_until": "2"})
    hand_in(page, troopers(1, "Secret"), "Ada")
    guest = bring(page, troopers(2))
    latecomer = bring(page, troopers(3))
    guest = guest.press("Hand in")
    night = night_of(page)
    values = {"night_id": night.pk, "token": night.token, "seat_id": Seat.objects.first().pk}
    as_polled = QueryDict(urlsplit(guest.soup.select_one("#poller")["hx-get"]).query).dict()
    for route in routes():
        if "night_id" in route.parameters or route.access == "invitation":
            for visitor in (guest.player, stranger):
                answer = visitor.get(route.url(values), as_polled)
                assert "Secret" not in answer.response.text, route.name
    assert totals(guest) == ["In", "8", "–"]
    assert totals(page) == ["4", "8", "–"]
    latecomer.press("Hand in")
    assert "Secret unit" in again(guest).follow("Secret").text


def test_the_first_list_stays_hidden_although_all_who_have_joined_are_in(player, stranger):
    page = host_a_night(player, {"hidden_until": "2"})
    hand_in(page, troopers(1))
    invitation = stranger.get(invitation_on(page))
    assert totals(invitation) == ["In"]
    again(page).press("Reveal them now")
    assert totals(invitation) == ["4"]


@pytest.fixture
def gathered(player):
    """The pages of a host and of two guests, whose lists are in."""
    typed = {"budget": "50", "house_rules.prices.shield": "3"}
    page = host_a_night(player, typed | {"scenario_choice": next(iter(our_scenarios()))})
    ada = hand_in(page, army(minifig("shield")), "Ada")
    ben = hand_in(page, troopers(2), "Ben")
    return again(page), ada, ben


def test_the_battle_has_the_players_the_scenario_and_the_nights_prices(gathered):
    gathered[0].press("Start the battle")
    battle = Battle.objects.get()
    assert battle.players == ["Ada", "Ben"]
    assert battle.scenario == next(iter(our_scenarios().values())).as_json()
    assert thawed(battle.snapshots[0]).total == 7
    assert thawed(battle.snapshots[0]).army.budget == 50


def test_a_double_click_starts_one_battle(gathered):
    host, _, _ = gathered
    assert host.press("Start the battle").url == host.press("Start the battle").url
    assert Battle.objects.count() == 1


def test_each_guest_is_led_to_their_own_army_and_later_to_the_report(gathered):
    host, _, ben = gathered
    host.press("Start the battle")
    poll = ben.player.get(ben.soup.select_one("#poller")["hx-get"])
    assert poll.response["HX-Refresh"] == "true"
    battle_url = reverse("battle", args=[Battle.objects.get().token])
    assert again(ben).soup.select_one("#battle a")["href"] == f"{battle_url}?army=1"
    Battle.objects.update(result={"words": "Fire won."}, report_token="over")
    over = again(ben)
    assert "Fire won." in over.text_of("#battle")
    assert over.soup.select_one("#battle a")["href"] == reverse("battle-report", args=["over"])


def test_a_guests_library_has_the_result_while_the_battle_is_out_of_the_bin(player):
    page = host_a_night(player)
    hand_in(page, troopers(1))
    guest = hand_in(page, troopers(2)).player
    again(page).press("Start the battle")
    assert "Report" not in guest.get(reverse("library")).text_of("#nights")
    player.get(reverse("battle", args=[Battle.objects.get().token])).press("A draw")
    library = guest.get(reverse("library"))
    assert Battle.objects.get().result["words"] in library.text_of("#nights")
    assert library.follow("Report").url.startswith("/r/")
    Battle.objects.update(deleted_at=timezone.now())
    assert "Report" not in guest.get(reverse("library")).text_of("#nights")


def test_after_the_start_every_change_is_too_late(gathered, stranger):
    host, ada, _ = gathered
    invitation = stranger.get(invitation_on(host))
    terms = host.follow("Change the terms")
    sides = host.follow("Sides and")
    host.press("Start the battle")
    before = list(Seat.objects.values())
    assert "Too late" in ada.submit(".own-seat").text
    assert "Too late" in ada.press("Withdraw").text
    assert "Too late" in invitation.press("Start a new army").text
    assert "Too late" in terms.press("Save").text
    assert "Too late" in sides.press("Remove Ada").text
    assert list(Seat.objects.values()) == before


def test_a_battle_in_the_bin_lets_the_night_start_again(gathered):
    host, ada, _ = gathered
    host.press("Start the battle")
    host.player.post(reverse("close-battle", args=[Battle.objects.get().pk]))
    assert "Withdraw" in again(ada).text
    again(host).press("Start the battle")
    assert Battle.objects.shelved().get() == night_of(host).battle


def test_a_guest_who_leaves_after_the_start_leaves_their_list_on_the_table(gathered):
    host, ada, ben = gathered
    host.press("Start the battle")
    again(ada).press("Leave this night")
    assert again(ada).status == 404
    assert totals(ben) == ["7", "8"]
