"""How long pruning spares a photo that nothing uses."""

from datetime import timedelta

import pytest
from django.utils import timezone

from brikwars_site.management.pruning import drop_unused_photos
from creations.models import Photo
from creations.photos import keep_photos


@pytest.mark.parametrize(("days", "stays"), [(14.5, True), (15.5, False)])
def test_an_unused_photo_outlasts_the_draft_that_may_hold_it(db, days, stays):
    keep_photos({"a" * 64: b"jpeg"})
    Photo.objects.update(kept_at=timezone.now() - timedelta(days=days))
    drop_unused_photos()
    assert Photo.objects.exists() == stays
