"""Merging, pruning and the photo allowance take in a model that they have never heard of."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection, models
from django.utils import timezone

from armies.library.pruning import drop_unused_photos
from creations.access.photo_use import photos_used_by
from creations.models import Library, Photo
from creations.photos import keep_photos


@pytest.fixture
def trophies(db, transactional_db):
    class Trophy(models.Model):  # noqa: DJ008
        owner = models.ForeignKey(Library, models.CASCADE, related_name="+")
        document = models.JSONField(null=True)
        picture = models.ForeignKey(Photo, models.CASCADE, null=True, related_name="+")
        caption = models.TextField(default="")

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
    Photo.objects.update(kept_at=timezone.now() - timedelta(days=3))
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
