"""What the server tells a phone to keep, and to drop."""

import hashlib
import io
import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from armies.models import Battle, Night, SavedArmy, Seat, ShareLink
from armies.storage.links import live_link
from brikwars_site.offline.subjects import subject_at
from creations.access.routes import all_routes
from creations.models import LibraryKey
from tests.builders import army, minifig
from tests.player import saved


def check(visitor, *addresses):
    return visitor.client.post(reverse("check-copies"), {"address": addresses}).json()


@pytest.fixture
def pages(player):
    """The address of each kind of kept page, by its route's name."""
    row = saved(player.owning(army(minifig()))).row
    token = live_link(row).token
    ours = {"library_id": player.library_id, "name": "Friday"}
    battle = Battle.objects.create(snapshots=[], sides=[], report_token="report", **ours)
    night = Night.objects.create(terms={}, **ours)
    arguments = {
        "army": [row.pk],
        "cards": [row.pk],
        "army-reference": [row.pk],
        "shared": [token],
        "shared-reference": [token],
        "battle": [battle.token],
        "battle-report": [battle.report_token],
        "night": [night.token],
        "invitation-list": [night.token, 1],
        "night-table": [night.pk],
        "night-list": [night.pk, 1],
        "help": [],
        "help-topic": ["rules"],
    }
    return {name: reverse(name, args=values) for name, values in arguments.items()}


def closed_routes(visitor, pages):
    closed = check(visitor, *pages.values())["closed"]
    return {name for name, address in pages.items() if address in closed}


ARMY = {"army", "cards", "army-reference"}
LINK = {"shared", "shared-reference"}
INVITATION = {"night", "invitation-list"}
NIGHT = {"night-table", "night-list"}


def test_these_tests_know_every_kept_page_and_each_has_a_subject(pages):
    kept = [route for route in all_routes() if route.offline == "page"]
    assert {route.name for route in kept} == set(pages)
    assert all(subject_at(route.address).title for route in kept)


def test_an_owner_may_keep_everything_and_is_told_in_seven_queries(
    player, pages, django_assert_max_num_queries
):
    with django_assert_max_num_queries(7):
        assert closed_routes(player, pages) == set()


@pytest.mark.parametrize(
    ("model", "change", "closed"),
    [
        (ShareLink, {"revoked_at": timezone.now()}, LINK),
        (SavedArmy, {"deleted_at": timezone.now()}, ARMY | LINK),
        (Battle, {"deleted_at": timezone.now()}, {"battle", "battle-report"}),
        (Night, {"is_revoked": True}, INVITATION),
        (Night, {"deleted_at": timezone.now()}, INVITATION | NIGHT),
    ],
)
def test_what_is_revoked_or_deleted_closes_its_pages(player, pages, model, change, closed):
    model.objects.update(**change)
    assert closed_routes(player, pages) == closed


def test_a_stranger_keeps_only_what_links_open_and_a_guest_the_night_too(stranger, pages):
    assert closed_routes(stranger, pages) == ARMY | NIGHT
    stranger.start()
    assert closed_routes(stranger, pages) == ARMY | NIGHT
    Seat.objects.create(night=Night.objects.get(), library_id=stranger.library_id)
    assert closed_routes(stranger, pages) == ARMY


def test_the_librarys_stamp_differs_between_libraries_and_goes_with_signing_out(player, stranger):
    player.start()
    stranger.start()
    assert check(player)["library"] not in ("", check(stranger)["library"])
    LibraryKey.objects.all().delete()
    assert check(player)["library"] == ""


def test_an_address_that_is_no_kept_page_is_closed(player):
    player.start()
    addresses = ["", "/", "/recover/key/", "/nowhere/", f"/armies/{'9' * 30}/", "/s/\0/", "s/a/"]
    assert check(player, *addresses)["closed"] == addresses


def test_too_many_addresses_are_refused(player):
    assert player.client.post(reverse("check-copies"), {"address": ["/"] * 121}).status_code == 413


def test_only_a_kept_page_that_was_found_hands_itself_to_the_worker(player, stranger, pages):
    def is_kept(page):
        return bool(page.soup.select("script[src*='keeping.js']"))

    assert is_kept(player.get(pages["army"]))
    assert not is_kept(stranger.get(pages["army"]))
    assert not is_kept(player.get(reverse("recovery")).press("Get my"))


def test_the_worker_leaves_downloads_alone_and_keeps_pictures(player):
    source = player.client.get(reverse("worker")).text
    site = json.loads(re.match(r"const SITE = (.*);", source)[1])

    def matches(kind, address):
        return any(re.search(pattern, address) for pattern in site[kind])

    assert matches("downloadPatterns", reverse("export-library"))
    assert matches("downloadPatterns", reverse("shared-download", args=["a-b"]))
    assert not matches("downloadPatterns", reverse("shared", args=["a-b"]))
    assert matches("filePatterns", reverse("outlined-cut-out", args=["0" * 64]))
    assert not matches("filePatterns", reverse("upload-photo"))


def static_file(address):
    path = finders.find(address.removeprefix("/static/").partition("?")[0])
    return Path(path).read_bytes()


def test_the_address_of_each_script_and_style_holds_its_hash(player):
    for asset in player.start().soup.select("script[src], link[rel=stylesheet]"):
        address = asset.get("src") or asset["href"]
        assert address.endswith(f"?v={hashlib.sha256(static_file(address)).hexdigest()[:10]}")


def test_the_manifests_icons_have_the_sizes_that_it_states(player):
    icons = player.client.get(reverse("manifest")).json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = Image.open(io.BytesIO(static_file(icon["src"]))).size
        assert icon["sizes"] == f"{width}x{height}"
