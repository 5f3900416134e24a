"""The host's terms, table, sides, added armies and invitation."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armies.models import Night, Seat
from armies.nights.table import terms_of
from armies.rules.scenario import our_scenarios
from creations.rulesets import RULESETS
from creations.values.fields import MAX_PRICE
from tests.armies.nights.evening import (
    again,
    bring,
    hand_in,
    host_a_night,
    invitation_on,
    night_of,
    side_totals,
    totals,
    troopers,
)
from tests.builders import AWKWARD_NAMES, army, army_file, built, minifig
from tests.player import Player, saved, share_without_preview


def seat_field(number, name):
    return f"seat{Seat.objects.all()[number].pk}.{name}"


def test_a_night_is_made_with_its_terms_and_a_link_with_a_qr_code(player):
    key, scenario = next(iter(our_scenarios().items()))
    typed = {"name": "Friday", "budget": "75", "house_rules.text": "No dragons"}
    page = host_a_night(player, typed | {"scenario_choice": key})
    assert page.soup.select_one("#invitation .qr")
    invitation = Player().get(invitation_on(page))
    assert "75 CP" in invitation.text_of("#terms")
    assert "No dragons" in invitation.text_of("#terms")
    assert scenario.name in invitation.text_of("#scenario")


def test_a_link_to_localhost_is_warned_about(player, settings):
    settings.PUBLIC_URL = "http://localhost:8000"
    assert "work only on this computer" in host_a_night(player).text_of("#invitation")


def test_an_army_gives_its_terms_and_takes_a_seat(player):
    rules = {"prices": {"shield": 3}}
    row = saved(player.owning(troopers(2, budget=60, house_rules=rules))).row
    night = night_of(host_a_night(player, army=row.pk))
    assert terms_of(night).budget == 60
    assert terms_of(night).house_rules == row.heading.house_rules
    assert night.seats.get().army == row


def test_bad_terms_are_named_and_nothing_typed_is_lost(player):
    page = host_a_night(player, {"name": "Friday", "budget": "lots"})
    assert page.status == 422
    assert "Budget" in page.text_of("[data-refusal]")
    assert page.value_of("[name=name]") == "Friday"
    assert not Night.objects.exists()


def test_a_house_price_is_added_without_a_script(player):
    form = player.get(reverse("new-night")).press("Add a house price", {"item_to_price": "shield"})
    assert not Night.objects.exists()
    assert "unlisted" not in form.soup.select_one("#price-shield")["class"]


def test_a_form_that_is_sent_twice_makes_one_night(player):
    form = player.get(reverse("new-night"))
    assert form.press("Make the invitation").url == form.press("Make the invitation").url


def test_totals_follow_the_nights_terms_and_not_the_armys(player):
    page = host_a_night(player, {"budget": "100"})
    hand_in(page, army(minifig("shield"), house_rules={"prices": {"shield": 50}}))
    assert totals(page) == ["5"]
    page = page.follow("Change the terms").press(
        "Save", {"house_rules.prices.shield": "3", "budget": "6"}
    )
    assert totals(page) == ["7"]
    assert "1 over" in page.text_of(".seats")
    assert "the budget is 6" in page.text_of(".remarks")


def test_the_table_shows_own_values(player):
    page = host_a_night(player)
    hand_in(page, army(built(1, overrides={"armor": "9d6"})))
    assert "own values" in again(page).text_of(".remarks summary")


def test_the_game_can_change_only_while_nobody_has_joined(player):
    page = host_a_night(player)
    form = page.follow("Change the terms")
    bring(page, troopers(1))
    refused = form.follow(RULESETS["quikwars"].title).press("Save")
    assert "the game stays" in refused.text
    Seat.objects.all().delete()
    assert night_of(refused.press("Save")).game.key == "quikwars"


def test_a_handicap_raises_one_players_budget(player):
    page = host_a_night(player, {"budget": "10"})
    hand_in(page, troopers(3))
    hand_in(page, troopers(3))
    page = again(page).follow("Sides and").press("Save", {seat_field(0, "handicap"): "2½"})
    first, second = page.soup.select(".seats tbody tr")
    assert "budget +2½" in first.text
    assert "over" not in first.text
    assert "2 over" in second.text


def test_a_bad_handicap_is_marked_and_saves_nothing(player):
    page = host_a_night(player)
    hand_in(page, troopers(1))
    typed = {seat_field(0, "handicap"): "a bit", seat_field(0, "side"): "3"}
    form = again(page).follow("Sides and").press("Save", typed)
    assert form.soup.select_one("[aria-invalid]")["value"] == "a bit"
    assert Seat.objects.get().side == 1


def test_proposed_sides_count_once_they_are_saved(player):
    page = host_a_night(player)
    for count in (8, 7, 6, 5, 4):
        hand_in(page, troopers(count))
    proposal = again(page).follow("Sides and").press("Propose 2")
    assert side_totals(proposal) == ["60 CP", "60 CP"]
    assert side_totals(again(page)) == []
    assert side_totals(proposal.press("Save")) == ["60 CP", "60 CP"]


def test_a_game_without_points_has_no_budget_or_handicap_and_goes_by_models(player):
    page = host_a_night(player, ruleset="quikwars")
    for count in (1, 3, 2):
        guards = {"design": {"name": "Guard", "type": "minifig"}, "count": count}
        hand_in(page, army(guards, ruleset="quikwars"))
    assert "Budget" not in again(page).text + page.follow("Change the terms").text
    proposal = again(page).follow("Sides and").press("Propose 2")
    assert "Handicap" not in proposal.text
    assert side_totals(proposal) == ["3 models", "3 models"]


def add(page, typed):
    return again(page).follow("Add an army").press("Add to the night", typed)


def upload(content):
    return {"upload": SimpleUploadedFile("army", content)}


def test_the_host_adds_armies_from_the_library_a_link_and_files(player, stranger):
    own = saved(player.owning(troopers(1))).row
    page = host_a_night(player)
    add(page, {"army": own.pk, "player": "Robin"})
    add(page, {"link": share_without_preview(stranger.owning(troopers(2)))})
    add(page, upload(army_file({"design": minifig(), "count": 3})))
    page = add(page, upload(b"Name,Template,Count\nGuard,minifig,4"))
    assert totals(page) == ["4", "8", "12", "16"]
    assert "Robin" in page.text_of(".seats")
    assert "Play too" in page.text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"0 Wall\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat\n", "That is a digital model"),
        (army_file({"name": "Guard", "type": "minifig"}, ruleset="quikwars"), "do not mix"),
        (army_file(), "no units"),
        (army_file(minifig("sheild")), "shield"),
    ],
    ids=["model", "other game", "empty", "misspelt"],
)
def test_a_file_that_cannot_be_added_says_why(player, content, message):
    form = add(host_a_night(player), upload(content) | {"player": "Robin"})
    assert message in form.text_of("[role=alert]")
    assert form.value_of("#player") == "Robin"
    assert not Seat.objects.exists()


def test_the_host_removes_a_guest_who_keeps_their_army(player):
    page = host_a_night(player)
    guest = hand_in(page, troopers(1), "Ada")
    again(page).follow("Sides and").press("Remove Ada")
    assert again(guest).status == 404
    assert "Troopers" in guest.player.get(reverse("library")).text


def test_removing_a_guest_keeps_what_was_typed_about_the_others(player):
    page = host_a_night(player)
    hand_in(page, troopers(1), "Ada")
    hand_in(page, troopers(2), "Bob")
    handicap = f"seat{Seat.objects.get(player='Bob').pk}.handicap"
    form = again(page).follow("Sides and").press("Remove Ada", {handicap: "7"})
    assert Seat.objects.get().handicap == 0
    form.press("Save")
    assert Seat.objects.get().handicap == 7


def test_the_greatest_handicap_on_the_greatest_budget_still_starts_a_battle(player):
    page = host_a_night(player, {"budget": str(MAX_PRICE)})
    hand_in(page, troopers(1))
    hand_in(page, troopers(2))
    handicap = f"seat{Seat.objects.first().pk}.handicap"
    table = again(page).follow("Sides and").press("Save", {handicap: str(MAX_PRICE)})
    assert "Troopers unit" in table.press("Start the battle").text


def test_a_sheet_that_is_taken_for_another_game_says_where_to_choose_one(player):
    sheet = SimpleUploadedFile("guards.csv", b"Name,Count,Type\nGuard,2,Minifig\n")
    form = add(host_a_night(player, ruleset="2020"), {"upload": sheet})
    assert "where you can choose its game" in form.text_of("[role=alert]")


def test_what_was_passed_over_in_an_added_sheet_is_one_message(player):
    sheet = b"Our army\nID,Name,Count,Type\n7,Guard,2,Minifig\n"
    table = add(host_a_night(player), {"upload": SimpleUploadedFile("guards.csv", sheet)})
    [toast] = table.soup.select("#toasts .toast")
    assert toast.text.count("Passed over") == 2
    assert " is in." in toast.text


def test_a_revoked_link_is_as_any_unknown_one_and_guests_keep_their_seats(player, stranger):
    page = host_a_night(player)
    link = invitation_on(page)
    guest = hand_in(page, troopers(1))
    page = page.press("Revoke")
    assert stranger.get(link).status == 404
    assert stranger.get(link).text == stranger.get(reverse("shared", args=["gone"])).text
    assert totals(guest) == ["4"]
    new_link = invitation_on(page.press("Make a new link"))
    assert stranger.get(new_link).status == 200
    assert stranger.get(link).status == 404
    assert new_link not in again(guest).response.text


def test_revoking_can_be_undone(player, stranger):
    page = host_a_night(player)
    link = invitation_on(page)
    page.press("Revoke").press("Undo")
    assert stranger.get(link).status == 200


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_stay_text(player, name):
    page = host_a_night(player, {"name": name})
    guest = hand_in(page, troopers(1, name), name)
    assert guest.text_of("h1") == name
    assert guest.text_of(".seat-name") == name
    assert guest.text_of(".seats .hint b") == name
