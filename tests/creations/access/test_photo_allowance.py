"""A library's photos are counted from what it holds, and a preview is charged to nobody."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from armies.files import staging
from armies.library.bin import empty_bin
from armies.models import SavedArmy, StagedImport, StagedPhoto
from brikwars_site.management.pruning import empty_old_bins
from creations.access import limits
from creations.models import Library, Photo
from tests.builders import army_file, minifig
from tests.libraries import designs_of, imported, noise, photo_url, previewed
from tests.player import Player, saved

pytestmark = pytest.mark.slow
SIDE = 800  # Two such photos fit into a megabyte, and three do not.


@pytest.fixture(autouse=True)
def one_megabyte(monkeypatch):
    monkeypatch.setattr(limits, "PHOTO_MEGABYTES", 1)


def with_photos(*seeds):
    return army_file(*(minifig(photo=photo_url(seed, SIDE)) for seed in seeds))


def takes_photo(player, seed):
    upload = SimpleUploadedFile("a.png", noise(seed, SIDE))
    return player.post("/photos/", {"upload": upload}).status == 200


def bin_everything(player, page):
    player.post(f"/armies/{saved(page).row.pk}/delete/")
    for row in designs_of(player):
        player.post(f"/designs/{row.pk}/delete/")


def test_a_full_library_takes_only_photos_that_it_has(player):
    imported(player, with_photos(1, 2))
    assert not takes_photo(player, 3)
    assert takes_photo(player, 1)
    assert "at most 1 MB of photos" in previewed(player, with_photos(3)).text
    assert Photo.objects.count() == 2


def test_a_photo_counts_although_another_library_has_it_too(player, stranger):
    imported(stranger, with_photos(1, 2))
    imported(player, with_photos(1, 2))
    assert not takes_photo(player, 3)


def test_emptying_the_bin_frees_the_allowance(player):
    bin_everything(player, imported(player, with_photos(1, 2)))
    assert not takes_photo(player, 3)
    empty_bin(player.library_id)
    assert takes_photo(player, 3)


def test_photos_that_only_a_battle_shows_still_count(player):
    page = imported(player, with_photos(1, 2))
    player.post("/battles/new/", {"army0": saved(page).row.pk})
    bin_everything(player, page)
    empty_bin(player.library_id)
    assert not takes_photo(player, 3)


def test_a_preview_is_charged_to_nobody(player):
    player.start()
    previewed(player, with_photos(1, 2))
    assert not Photo.objects.exists()
    assert takes_photo(player, 3)


def test_cancelling_leaves_nothing(player):
    page = previewed(player, with_photos(1, 2)).press("Cancel")
    assert page.text_of("h1") == "Import an army"
    assert not StagedImport.objects.exists()
    assert not StagedPhoto.objects.exists()
    assert not Library.objects.exists()


def test_a_refusal_leaves_nothing(player):
    assert previewed(player, with_photos(1, 2, 3)).status == 413
    preview = previewed(player, with_photos(1, 2))
    imported(player, with_photos(3))
    assert preview.press("Add to my library").status == 413
    assert not StagedPhoto.objects.exists()
    assert Photo.objects.count() == 1


def test_a_forgotten_preview_is_dropped_and_says_so(player):
    preview = previewed(player, with_photos(1))
    StagedImport.objects.update(created_at=timezone.now() - timedelta(hours=3))
    empty_old_bins()
    assert not StagedPhoto.objects.exists()
    assert "choose the file again" in preview.press("Add to my library").text


def test_a_device_keeps_its_newest_previews(player):
    previews = [previewed(player, army_file(minifig(), name=f"Army {n}")) for n in range(4)]
    for preview in previews:
        preview.press("Add to my library")
    assert {str(row) for row in SavedArmy.objects.all()} == {"Army 1", "Army 2", "Army 3"}


def test_the_server_keeps_only_so_much_for_all_previews(db, monkeypatch):
    monkeypatch.setattr(staging, "FULL_LIBRARIES_IN_ALL", 1)
    for seed in range(3):
        previewed(Player(), with_photos(seed))
    assert StagedImport.objects.count() == 2


def test_a_preview_is_only_for_the_device_that_sent_it(player, stranger):
    token = previewed(player, army_file(minifig())).value_of("[name=staged]")
    assert stranger.post("/import/", {"staged": token}).status == 410
