"""Drops what no library needs any longer: old bins, unused photos and stale tallies."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from armies.files.staging import drop_old_imports
from armies.printing.held_files import drop_old_files
from creations.access.bins import delete_binned_before
from creations.access.limits import this_hour
from creations.access.photo_use import unused_among
from creations.models import KEPT_IN_THE_BIN, Photo, Tally

_UNUSED_PHOTOS_STAY = timedelta(days=15)  # A day longer than drafts.js keeps a draft.


@transaction.atomic
def empty_old_bins() -> int:
    """Deletes what has waited 30 days, and counts it. Forgotten previews and downloads go too."""
    drop_old_imports()
    drop_old_files()
    return delete_binned_before(timezone.now() - KEPT_IN_THE_BIN)


def drop_unused_photos() -> int:
    """Deletes and counts them. A recent one stays: it may be in a draft in some browser."""
    old = Photo.objects.filter(kept_at__lt=timezone.now() - _UNUSED_PHOTOS_STAY)
    unused = unused_among(set(old.values_list("digest", flat=True)))
    for digest in unused:
        old.filter(digest=digest).delete()
    return len(unused)


def drop_old_tallies() -> None:
    Tally.objects.filter(hour__lt=this_hour()).delete()
