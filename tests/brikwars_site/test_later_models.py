"""Merging, pruning and the photo allowance take in a model that they have never heard of.

What cannot be derived, such as how many rows a library may have, must be decided for each model.
"""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection, models
from django.utils import timezone

from brikwars_site.management.pruning import drop_unused_photos, empty_old_bins
from creations.access.bins import BIN_COLUMNS
from creations.access.limits import PER_LIBRARY
from creations.access.photo_use import lookups_of_library, photos_used_by
from creations.models import Library, Photo
from creations.photos import keep_photos

# How a library's rows are kept from growing without end: by a limit, or else by what.
LIMITED_AS = {
    "SavedArmy": "armies",
    "SavedDesign": "designs",
    "Battle": "battles",
    "Night": "nights",
    "ShareLink": "share links",
}
BOUNDED_OTHERWISE = {
    "SavedEntry": "an army has at most MAX_ENTRIES",
    "UndoStep": "an army keeps only its last few",
    "LoggedTap": "they go with their battle",
    "Seat": "a night has at most MAX_ARMIES",
    "LibraryKey": "one for each device, and one for recovery",
}


@pytest.fixture
def trophies(db, transactional_db):
    class Trophy(models.Model):  # noqa: DJ008
        owner = models.ForeignKey(Library, models.CASCADE, related_name="+")
        document = models.JSONField(null=True)
        picture = models.ForeignKey(Photo, models.CASCADE, null=True, related_name="+")
        caption = models.TextField(default="")
        deleted_at = models.DateTimeField(null=True)

        class Meta:
            app_label = "armies"

    with connection.schema_editor() as schema:
        schema.create_model(Trophy)
    yield Trophy.objects
    with connection.schema_editor() as schema:
        schema.delete_model(Trophy)
    del apps.all_models["armies"]["trophy"]
    apps.clear_cache()


def test_merging_moves_its_rows(trophies, player, stranger):
    link = player.start().press("Get my recovery link").value_of(".copy input")
    stranger.start()
    trophies.create(owner_id=stranger.library_id)
    stranger.get(link).press("Merge the two")
    assert [trophy.owner_id for trophy in trophies.all()] == [player.library_id]


def test_pruning_keeps_its_photos(trophies):
    keep_photos({letter * 64: b"jpeg" for letter in "abcd"})
    Photo.objects.update(kept_at=timezone.now() - timedelta(days=16))
    trophies.create(
        owner=Library.objects.create(),
        document={"banners": ["a" * 64]},
        picture_id="b" * 64,
        caption="c" * 64,
    )
    assert drop_unused_photos() == 1
    assert sorted(photo.digest[0] for photo in Photo.objects.all()) == ["a", "b", "c"]


def test_the_photos_in_its_documents_count_for_their_library(trophies):
    keep_photos({"a" * 64: b"jpeg"})
    trophy = trophies.create(owner=Library.objects.create(), document={"banner": "a" * 64})
    assert photos_used_by(trophy.owner_id) == {"a" * 64: 4}
    assert photos_used_by(Library.objects.create().pk) == {}


def test_its_old_bin_is_emptied(trophies):
    library = Library.objects.create()
    trophies.create(owner=library, caption="kept")
    trophies.create(owner=library, caption="recent", deleted_at=timezone.now())
    trophies.create(owner=library, caption="old", deleted_at=timezone.now() - timedelta(days=31))
    assert empty_old_bins() == 1
    assert {trophy.caption for trophy in trophies.all()} == {"kept", "recent"}


def unknown_optional_times():
    """A new one may mark rows as deleted, under a name that pruning would not look for."""
    return {
        field.name
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if isinstance(field, models.DateTimeField) and field.null and field.name not in BIN_COLUMNS
    }


def test_no_model_marks_its_bin_by_another_name():
    assert unknown_optional_times() == {"previewed_at"}


def models_without_a_bound():
    in_a_library = {model.__name__ for model in apps.get_models() if lookups_of_library(model)}
    return in_a_library - LIMITED_AS.keys() - BOUNDED_OTHERWISE.keys()


def test_every_model_in_a_library_is_bounded():
    assert models_without_a_bound() == set()
    assert set(LIMITED_AS.values()) == PER_LIBRARY.keys()


def test_a_new_model_without_a_limit_is_noticed(trophies):
    assert models_without_a_bound() == {"Trophy"}
