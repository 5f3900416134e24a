"""Hourly limits, full libraries, pruning, and the memory that the largest files take."""

import os
import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from armies.models import SavedArmy
from brikwars_site.management.pruning import drop_unused_photos, empty_old_bins
from creations.access import limits
from creations.models import Library, Photo, SavedDesign, Tally
from tests.builders import army, minifig
from tests.images import encoded, halves
from tests.player import Player

# The cap is set first, so that it holds the imports too.
EXTREMES_IN_1536_MB = """
import resource
cap = 1536 * 1024 * 1024
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))

import django
django.setup()

from tests.brikwars_site.extremes import try_them_all
try_them_all()
"""


def photo(width=600):
    return {"upload": SimpleUploadedFile("a.jpg", encoded(halves((width, 200))))}


@pytest.mark.parametrize(
    ("action", "act"),
    [
        ("new libraries", lambda page: Player().start()),
        ("uploads", lambda page: page.player.post(reverse("upload-photo"), photo())),
        pytest.param(
            "print requests", lambda page: page.press("Download PDF"), marks=pytest.mark.slow
        ),
        ("API calls", lambda page: page.player.post(reverse("api-price"))),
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
    assert refused.status == 429
    assert "the limit is 1 an hour" in refused.response.text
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
    assert refused.status == 413
    assert refused.value_of("#field-name") == "One too many"
    assert "at most 1 designs" in refused.text
    assert player.start().status == 413
    assert SavedArmy.objects.count() == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("what", "delete"),
    [("armies", "Delete Test"), ("designs", "Delete Trooper"), ("battles", "Delete the battle")],
)
def test_what_finds_no_room_in_a_full_library_stays_in_the_bin(player, monkeypatch, what, delete):
    for name in ("Trooper", "Guard"):
        page = player.owning(army(minifig(name=name), name="Test"))
        page.follow("Play").follow("Start a battle").press("Start")
    library = page.follow("Library").press(delete)
    monkeypatch.setitem(limits.PER_LIBRARY, what, 1)
    assert library.press("Restore").status == 413
    monkeypatch.setitem(limits.PER_LIBRARY, what, 2)
    assert not library.follow("Library").press("Restore").soup.select("#bin")


@pytest.mark.slow
def test_pruning_keeps_each_photo_that_anything_still_shows(player):
    page = player.owning(army(minifig()))

    def save_photo(width):
        page.follow("Edit").press("Save", photo(width))
        return SavedDesign.objects.get().design.photo

    in_a_frozen_link = save_photo(300)
    page.follow("Share").press("Freeze")
    in_a_battle = save_photo(310)
    page.follow("Play").follow("Start a battle").press("Start")
    save_photo(320)  # Nothing will show this one.
    before_the_last_save = save_photo(330)
    in_the_design = save_photo(340)
    assert drop_unused_photos() == 0

    Photo.objects.update(kept_at=timezone.now() - timedelta(days=16))
    assert empty_old_bins() == 0
    assert drop_unused_photos() == 1
    assert Library.objects.count() == 1
    kept = set(Photo.objects.values_list("digest", flat=True))
    assert kept == {in_a_frozen_link, in_a_battle, before_the_last_save, in_the_design}


@pytest.mark.slow
def test_each_limit_just_under_and_far_over_within_a_memory_cap():
    # NumPy would reserve memory for a thread on every core.
    variables = {"DJANGO_SETTINGS_MODULE": "tests.settings", "OPENBLAS_NUM_THREADS": "1"}
    result = subprocess.run(
        [sys.executable, "-c", EXTREMES_IN_1536_MB],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.stderr == ""
    assert result.returncode == 0


def test_ipv4_clients_written_as_ipv6_are_counted_apart(client, db, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "API calls", 1)

    def status_for(address):
        return client.post(reverse("api-price"), REMOTE_ADDR=address).status_code

    assert status_for("::ffff:192.0.2.1") == 400
    assert status_for("::ffff:192.0.2.2") == 400
    assert status_for("2001:db8::1") == 400
    assert status_for("2001:db8::2") == 429  # One IPv6 network counts as one client.
