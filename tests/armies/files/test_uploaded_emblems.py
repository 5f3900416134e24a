"""An uploaded emblem goes wherever a photo does."""

import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from armies.files.library_zip import writing
from armies.models import SavedArmy
from armies.rules.snapshot import frozen
from armies.storage.links import new_link
from brikwars_site.management.pruning import drop_unused_photos
from creations.access.photo_use import photos_used_by
from creations.models import Photo
from creations.photos import stored_photos
from tests.builders import army_file, minifig
from tests.images import as_data_url, cut_out, encoded
from tests.libraries import armies_of, exported, imported, unzipped
from tests.player import saved, share_without_preview

FILE = army_file(minifig(), emblem=as_data_url(encoded(cut_out(), "PNG")))


@pytest.fixture
def page(player):
    return imported(player, FILE)


@pytest.fixture
def emblem(page):
    return saved(page).heading.emblem


def army_file_of(page):
    url = reverse("army-export", args=[saved(page).row.pk])
    return page.player.get(url, {"as": "json"}).response.content


def pruned_after_a_month():
    Photo.objects.update(kept_at=timezone.now() - timedelta(days=30))
    return drop_unused_photos()


def test_it_comes_back_from_an_army_file_unchanged(page, emblem, stranger):
    data = army_file_of(page)
    picture = stored_photos([emblem])[emblem]
    Photo.objects.all().delete()
    assert json.loads(data)["emblem"].startswith("data:image/png;base64,")
    assert saved(imported(stranger, data)).heading.emblem == emblem
    assert stored_photos([emblem])[emblem] == picture


@pytest.mark.parametrize(("room", "is_in_the_folder"), [(10**6, False), (10, True)])
def test_it_comes_back_from_a_library_zip(
    player, emblem, stranger, monkeypatch, room, is_in_the_folder
):
    monkeypatch.setattr(writing, "ROOM_FOR_PHOTOS", room)
    data = exported(player)
    assert (f"photos/{emblem}.png" in unzipped(data)) == is_in_the_folder
    Photo.objects.all().delete()
    imported(stranger, data)
    assert armies_of(stranger)[0].heading.emblem == emblem
    assert Photo.objects.get().digest == emblem


def test_exports_still_import_once_the_server_has_lost_it(page, player, stranger):
    Photo.objects.all().delete()
    imported(stranger, army_file_of(page))
    imported(stranger, exported(player))
    assert [stored.heading.emblem for stored in armies_of(stranger)] == ["", ""]


def test_it_counts_against_the_library_of_whoever_has_a_copy(page, emblem, player, stranger):
    stranger.get(share_without_preview(page)).press("Copy to my library")
    assert photos_used_by(player.library_id).keys() == {emblem}
    assert photos_used_by(stranger.library_id).keys() == {emblem}


def test_a_duplicate_has_it(page, emblem):
    assert saved(page.follow("Details").press("Duplicate this army")).heading.emblem == emblem


def test_it_is_pruned_only_once_no_army_has_it(page):
    assert pruned_after_a_month() == 0
    page.follow("Details").press("Save", {"emblem": "crown"})
    assert pruned_after_a_month() == 1


def test_a_frozen_link_keeps_it(page, emblem, stranger):
    link = new_link(saved(page).row, frozen(saved(page).priced))
    SavedArmy.objects.update(emblem="crown")
    assert pruned_after_a_month() == 0
    shown = stranger.get(reverse("shared", args=[link.token]))
    assert emblem in shown.soup.select_one(".card .emblem")["src"]
    assert "its emblem" in shown.text


def test_a_battle_keeps_it(page, player):
    player.post(reverse("new-battle"), {"army0": saved(page).row.pk})
    SavedArmy.objects.update(emblem="crown")
    assert pruned_after_a_month() == 0
