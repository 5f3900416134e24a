"""Drops what is no longer needed: old bins, unused photos and stale tallies."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from armies.files.staging import drop_old_imports
from armies.models import Battle, SavedArmy, SavedEntry, ShareLink
from armies.printing.held_files import drop_old_files
from creations.access.limits import this_hour
from creations.access.photo_use import unused_among
from creations.models import KEPT_IN_THE_BIN, Photo, SavedDesign, Tally

_GRACE = timedelta(days=2)


@transaction.atomic
def empty_old_bins() -> int:
    """A design in the bin keeps working in its armies, and goes only once none uses it."""
    long_ago = timezone.now() - KEPT_IN_THE_BIN
    old = (
        SavedArmy.objects.filter(deleted_at__lt=long_ago),
        Battle.objects.filter(deleted_at__lt=long_ago),
        SavedEntry.objects.filter(removed_at__lt=long_ago),
        ShareLink.objects.filter(revoked_at__lt=long_ago),
        SavedDesign.objects.filter(deleted_at__lt=long_ago).exclude(
            pk__in=SavedEntry.objects.values("design")
        ),
    )
    drop_old_imports()
    drop_old_files()
    return sum(rows.delete()[0] for rows in old)


@transaction.atomic
def empty_bin(library_id: int) -> None:
    """Deletes for good all that is in one library's bin.

    A design that an army still uses keeps working there. It only stops being listed, as it
    would after its 30 days.
    """
    SavedArmy.objects.filter(library_id=library_id, deleted_at__isnull=False).delete()
    Battle.objects.filter(library_id=library_id, deleted_at__isnull=False).delete()
    links = ShareLink.objects.filter(Q(army__library=library_id) | Q(design__library=library_id))
    links.filter(revoked_at__isnull=False).delete()  # A frozen one holds photos.
    designs = SavedDesign.objects.filter(library_id=library_id, deleted_at__isnull=False)
    SavedEntry.objects.filter(design__in=designs, removed_at__isnull=False).delete()
    designs.exclude(pk__in=SavedEntry.objects.values("design")).delete()
    designs.update(deleted_at=timezone.now() - KEPT_IN_THE_BIN)


def drop_unused_photos() -> int:
    """A recent one stays, since it may be in an editor that is still open."""
    old = Photo.objects.filter(kept_at__lt=timezone.now() - _GRACE)
    unused = unused_among(set(old.values_list("digest", flat=True)))
    for digest in unused:
        old.filter(digest=digest).delete()
    return len(unused)


def drop_old_tallies() -> None:
    Tally.objects.filter(hour__lt=this_hour()).delete()
