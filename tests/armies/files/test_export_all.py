"""Export all on a busy server, and of libraries that are empty, damaged or past their limits."""

import unicodedata

import pytest

from armies.files.library_zip import writing
from creations.access import limits
from creations.models import Photo
from tests.builders import army, army_file, hero, minifig
from tests.libraries import (
    designs_of,
    exported,
    imported,
    outline,
    photo_url,
    previewed,
    unzipped,
    zipped,
)


def test_only_four_exports_run_at_once(player):
    imported(player, army_file(*(minifig(photo=photo_url(seed, 300)) for seed in range(3))))
    paused = [player.client.get("/library/export/") for _ in range(4)]
    assert [download.status_code for download in paused] == [200] * 4

    refused = player.get("/library/export/")
    assert refused.status == 503
    assert "Try again in a few minutes" in refused.text

    for download in paused:
        download.getvalue()
    assert "Test-army.json" in unzipped(exported(player))


def test_a_photo_that_the_server_has_lost_is_left_out(player, stranger):
    imported(player, army_file(minifig(photo=photo_url(1))))
    Photo.objects.all().delete()
    data = exported(player)
    assert unzipped(data).keys() == {"Test-army.json", "library.index"}
    imported(stranger, data)
    assert designs_of(stranger).get().design.photo is None


@pytest.mark.parametrize("damaged", [b"", b"no picture"])
def test_an_unreadable_photo_in_the_folder_is_only_a_notice(player, stranger, monkeypatch, damaged):
    imported(player, army_file(minifig(name="Guard", photo=photo_url(1))))
    monkeypatch.setattr(writing, "ROOM_FOR_PHOTOS", 0)
    files = unzipped(exported(player))
    [photo] = [name for name in files if name.startswith("photos/")]
    preview = previewed(stranger, zipped(files | {photo: damaged}))
    assert "The photo of Guard cannot be read" in preview.text
    preview.press("Add to my library")
    assert designs_of(stranger).get().design.photo is None


@pytest.mark.parametrize("what", ["armies", "designs"])
def test_a_zip_that_no_library_could_hold_says_what_to_take_out(
    player, stranger, monkeypatch, what
):
    for number in range(3):
        player.owning(army(minifig(name=f"Trooper {number}")))
    monkeypatch.setitem(limits.PER_LIBRARY, what, 2)
    refused = previewed(stranger, exported(player))
    assert refused.status == 413
    assert f"This zip has 3 {what} and a library holds 2." in refused.text
    assert "Take some army files out of it" in refused.text


@pytest.mark.slow
def test_a_zip_with_more_photos_than_a_library_holds_says_what_to_take_out(player, monkeypatch):
    monkeypatch.setattr(limits, "PHOTO_MEGABYTES", 1)
    files = {f"{seed}.json": army_file(minifig(photo=photo_url(seed, 800))) for seed in range(3)}
    refused = previewed(player, zipped(files))
    assert "This zip has more than the 1 MB of photos that a library holds." in refused.text
    assert "Take some army files out of it" in refused.text


def test_names_that_differ_only_in_unicode_form_get_files_of_their_own(player, stranger):
    composed = "한국"
    player.owning(army(minifig(), name=composed))
    player.owning(army(hero(), name=unicodedata.normalize("NFD", composed)))
    data = exported(player)
    names = [unicodedata.normalize("NFC", name) for name in unzipped(data)]
    assert len(set(names)) == 3
    imported(stranger, data)
    assert outline(stranger) == outline(player)


def test_an_emptied_library_offers_no_export(player):
    library = player.owning(army(minifig())).follow("Library").press("Delete Test army")
    assert "Export all" in library.text  # Its design is left.
    assert "Export all" in library.submit("#search", q="zebra").text
    assert "Export all" not in library.press("Delete Trooper").text
    assert "Nothing to export" in player.get("/library/export/").text
