import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from armies.library.pruning import drop_unused_photos, empty_old_bins
from armies.models import SavedArmy
from creations.access import limits
from creations.models import Library, Photo, SavedDesign, Tally
from tests.builders import army, minifig
from tests.images import encoded, halves
from tests.player import Player


def photo(width=600):
    return {"upload": SimpleUploadedFile("a.jpg", encoded(halves((width, 200))))}


@pytest.mark.parametrize(
    ("action", "act"),
    [
        ("new libraries", lambda page: Player().start()),
        ("uploads", lambda page: page.player.post("/photos/", photo())),
        ("print requests", lambda page: page.press("Download PDF")),
        ("API calls", lambda page: page.player.post("/api/v1/price")),
    ],
)
def test_a_client_past_its_hourly_limit_gets_429_until_the_next_hour(
    player, monkeypatch, action, act
):
    page = player.owning(army(minifig()))
    Tally.objects.all().delete()
    monkeypatch.setitem(limits.PER_HOUR, action, 1)
    monkeypatch.setattr(limits, "this_hour", lambda: 100)
    assert act(page).status != 429
    refused = act(page)
    assert (refused.status, b"the limit is 1 an hour" in refused.response.content) == (429, True)
    monkeypatch.setattr(limits, "this_hour", lambda: 101)
    assert act(page).status != 429


def test_looking_and_editing_are_not_counted(player):
    page = player.start()
    before = list(Tally.objects.values())
    page.press("Add Archer").press("One more").follow("Edit").press("Save").follow("Cards")
    assert list(Tally.objects.values()) == before


def test_a_full_library_answers_413_and_keeps_the_input(player, monkeypatch):
    page = player.owning(army(minifig()))
    monkeypatch.setattr(limits, "PER_LIBRARY", dict.fromkeys(limits.PER_LIBRARY, 1))
    refused = page.follow("New minifig").press("Save", {"name": "One too many"})
    assert (refused.status, refused.value_of("#field-name")) == (413, "One too many")
    assert "at most 1 designs" in refused.text
    assert (player.start().status, SavedArmy.objects.count()) == (413, 1)


@pytest.mark.parametrize(
    ("what", "delete"),
    [("armies", "Delete Test"), ("designs", "Delete Trooper"), ("battles", "Delete the battle")],
)
def test_what_finds_no_room_in_a_full_library_stays_in_the_bin(player, monkeypatch, what, delete):
    for _ in range(2):
        page = player.owning(army(minifig(), name="Test"))
        page.follow("Play").follow("Start a battle").press("Start")
    library = page.follow("Library").press(delete)
    monkeypatch.setitem(limits.PER_LIBRARY, what, 1)
    assert library.press("Restore").status == 413
    monkeypatch.setitem(limits.PER_LIBRARY, what, 2)
    assert not library.follow("Library").press("Restore").soup.select("#bin")


def test_pruning_keeps_each_photo_that_anything_still_shows(player):
    page = player.owning(army(minifig()))
    digests = []
    for width in (300, 310, 320, 330, 340):
        page = page.follow("Edit").press("Save", photo(width))
        digests.append(SavedDesign.objects.get().design.photo)
        if width == 300:
            page.follow("Share").press("Freeze")
        if width == 310:
            page.follow("Play").follow("Start a battle").press("Start")
    assert drop_unused_photos() == 0
    Photo.objects.update(kept_at=timezone.now() - timedelta(days=3))
    assert (empty_old_bins(), drop_unused_photos(), Library.objects.count()) == (0, 1, 1)
    assert set(Photo.objects.values_list("digest", flat=True)) == set(digests) - {digests[2]}


def test_each_limit_just_under_and_far_over_within_a_memory_cap():
    result = subprocess.run(
        [sys.executable, "-m", "tests.brikwars_site.extremes"],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_ipv4_clients_written_as_ipv6_are_counted_apart(client, db, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "API calls", 1)
    addresses = ("::ffff:192.0.2.1", "::ffff:192.0.2.2", "2001:db8::1", "2001:db8::2")
    assert [client.post("/api/v1/price", REMOTE_ADDR=a).status_code for a in addresses] == [
        400,
        400,
        400,
        429,
    ]
