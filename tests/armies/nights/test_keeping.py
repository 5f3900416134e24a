"""Nights in the library and its bin, and under merging, pruning, limits, backups and logs."""

import logging
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from protego import Protego

from armies.models import Night, SavedArmy, Seat
from brikwars_site.logs import KeylessFormatter
from brikwars_site.management.pruning import drop_unused_photos, empty_old_bins
from creations.access import limits
from creations.access.photo_use import photos_used_by
from creations.models import Photo
from scripts.harness.caller import Caller
from scripts.harness.program import run, serving
from tests.armies.nights.evening import (
    again,
    bring,
    hand_in,
    host_a_night,
    invitation_on,
    totals,
    troopers,
)
from tests.builders import army_file, minifig
from tests.libraries import photo_url

LONG_AGO = timezone.now() - timedelta(days=31)


def library(player):
    return player.get(reverse("library"))


def merge(player, into):
    link = into.get(reverse("recovery")).press("Get my").value_of(".copy input")
    player.get(link).press("Merge the two")


def add_a_file_with_a_photo(page):
    upload = SimpleUploadedFile("army.json", army_file(minifig(photo=photo_url(1))))
    return page.follow("Add an army").press("Add to the night", {"upload": upload})


def test_the_library_lists_nights_that_are_hosted_and_joined(player):
    page = host_a_night(player, {"name": "Friday"})
    guest = bring(page, troopers(1)).player
    assert "Friday You are the host" in library(player).text_of("#nights")
    assert library(guest).follow("Friday").url == page.url
    assert not library(guest).soup.select("#nights button")


def test_a_night_in_the_bin_is_closed_until_it_is_restored(player, stranger):
    page = host_a_night(player, {"name": "Friday"})
    link = invitation_on(page)
    guest = hand_in(page, troopers(1))
    library(player).press("Delete the night Friday")
    assert stranger.get(link).status == 404
    assert again(guest).status == 404
    assert "Friday" not in library(guest.player).text
    library(player).press("Restore Friday")
    assert totals(guest) == ["4"]


def test_emptying_the_bin_and_pruning_delete_a_night_but_no_guests_army(player):
    for _ in range(2):
        page = host_a_night(player)
        hand_in(page, troopers(1))
        page.press("Delete this night")
    Night.objects.filter(pk=Night.objects.first().pk).update(deleted_at=LONG_AGO)
    empty_old_bins()
    assert Night.objects.count() == 1
    player.get(reverse("empty-bin")).submit("main form")
    assert not Seat.objects.exists()
    assert SavedArmy.objects.count() == 2


def test_a_guests_deleted_army_leaves_its_list_in(player):
    page = host_a_night(player)
    guest = hand_in(page, troopers(1))
    SavedArmy.objects.update(deleted_at=LONG_AGO)
    assert "has been deleted" in guest.submit(".own-seat").text_of("#toasts")
    empty_old_bins()
    assert not SavedArmy.objects.exists()
    assert totals(guest) == ["4"]
    assert "Troopers unit" in again(page).follow("Troopers").text


def test_a_photo_stays_and_counts_for_as_long_as_a_list_has_it(player):
    page = add_a_file_with_a_photo(host_a_night(player))
    Photo.objects.update(kept_at=LONG_AGO)
    assert drop_unused_photos() == 0
    assert len(photos_used_by(player.library_id)) == 1
    page.follow("Sides and").press("Remove")
    assert drop_unused_photos() == 1


def test_a_file_is_refused_when_the_hosts_photos_are_at_their_limit(player, monkeypatch):
    monkeypatch.setattr(limits, "most_photo_bytes", lambda: 10)
    assert "MB of photos" in add_a_file_with_a_photo(host_a_night(player)).text_of("[role=alert]")
    assert not Photo.objects.exists()


@pytest.mark.parametrize("host_moves", [False, True])
def test_a_host_and_a_guest_who_merge_keep_the_night_and_the_seat(player, host_moves):
    page = host_a_night(player, {"name": "Friday"})
    guest = hand_in(page, troopers(1))
    if host_moves:
        merge(player, into=guest.player)
    else:
        merge(guest.player, into=player)
    assert "You are the host" in again(guest).text
    assert "Your list is in" in again(page).text
    assert library(player).text_of("#nights").count("Friday") == 1


def test_two_guests_who_merge_keep_both_seats(player):
    page = host_a_night(player, {"name": "Friday"})
    ada = hand_in(page, troopers(1))
    ben = hand_in(page, troopers(2))
    merge(ada.player, into=ben.player)
    assert len(again(ada).soup.select(".own-seat")) == 2
    assert totals(again(ben).press("Withdraw")) == ["–", "8"]
    assert library(ada.player).text_of("#nights").count("Friday") == 1


def test_a_library_holds_only_so_many_nights(player, monkeypatch):
    monkeypatch.setitem(limits.PER_LIBRARY, "nights", 1)
    host_a_night(player).press("Delete this night")
    host_a_night(player)
    refused = host_a_night(player, {"name": "Third"})
    assert "at most 1 nights" in refused.text
    assert refused.value_of("[name=name]") == "Third"
    assert "at most 1 nights" in library(player).press("Restore").text


def test_hand_ins_are_limited_by_the_hour(player, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "hand-ins", 1)
    guest = hand_in(host_a_night(player), troopers(1))
    assert "Too many hand-ins" in guest.press("Withdraw").press("Hand in").text


def test_an_invitation_stays_out_of_logs_and_search_engines(player):
    link = invitation_on(host_a_night(player))
    record = logging.makeLogRecord({"msg": f"Error: {link}poll/"})
    assert KeylessFormatter().format(record) == "Error: /n/…/poll/"
    assert not Protego.parse(player.get("/robots.txt").response.text).can_fetch(link, "bot")
    assert "noindex" in player.get(link).response["X-Robots-Tag"]


def test_eight_guests_take_no_more_queries_than_one(player):
    page = host_a_night(player)
    guest = hand_in(page, troopers(1))
    poll_url = page.soup.select_one("#poller")["hx-get"]
    urls = [page.url, invitation_on(page), poll_url, f"{page.url}seats/"]

    def query_counts():
        counts = []
        for visitor in (player, guest.player):
            for url in urls:
                with CaptureQueriesContext(connection) as captured:
                    visitor.client.get(url)
                counts.append(len(captured))
        return counts

    few = query_counts()
    for _ in range(7):
        hand_in(page, troopers(1))
    assert query_counts() == few
    assert max(few) <= 8


def gather(url, guest_count):
    """Over real HTTP: a host, the night's path, and each guest with the path that hands in."""
    host = Caller(url)
    night = host.post("/nights/new/", {"name": "Friday"}).headers["Location"]
    link = host.get(night).find(r'value="https?://[^/]+(/n/[^"]+)')
    guests = []
    for _ in range(guest_count):
        guest = Caller(url)
        guest.post(f"{link}join/", {"sample": "castle"})
        guests.append((guest, guest.get(night).find(r'action="([^"]+/hand-in/)"')))
    return host, night, guests


@pytest.mark.slow
def test_a_restored_backup_has_the_night_and_its_lists(tmp_path, database):
    with serving(tmp_path, **database) as server:
        host, night, [(guest, hand_in_path)] = gather(server.url, 1)
        guest.post(hand_in_path)
        run(tmp_path, "backup", "copy", **database)
        host.post(f"{night}close/")
        assert guest.get(night).status == 404
        run(tmp_path, "restore", "copy", "--replace", **database)
        assert guest.get(night).find(r'class="seat-total">([^<]+)') == "99"


@pytest.mark.slow
def test_a_hand_in_that_races_with_the_start_is_in_the_battle_or_too_late(tmp_path, database):
    with serving(tmp_path, **database) as server:
        host, night, guests = gather(server.url, 8)
        for guest, path in guests[:2]:
            guest.post(path)
        starts = [(host.new_tab(server.url), f"{night}start/") for _ in range(2)]
        requests = guests[2:5] + starts + guests[5:]
        together = threading.Barrier(len(requests))

        def send(request):
            caller, path = request
            together.wait()
            return caller.post(path).headers["Location"]

        with ThreadPoolExecutor(len(requests)) as threads:
            locations = list(threads.map(send, requests))
        assert len({location for location in locations if location.startswith("/b/")}) == 1
        for guest, _ in guests[2:]:
            page = guest.get(night).text
            plays = re.search(r'class="button primary"\s+href="/b/[^"]+\?army=\d', page)
            assert ("Handed in." if plays else "Too late") in page
