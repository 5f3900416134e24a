"""Drops what is no longer needed: old bins, unused photos and stale tallies."""

import json
import re
from datetime import timedelta
from itertools import chain
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.utils import timezone

from armies.models import Battle, SavedArmy, SavedEntry, ShareLink
from creations.limits import photo_tally, this_hour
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
    return sum(rows.delete()[0] for rows in old)


@transaction.atomic
def empty_bin(library_id: int) -> None:
    """Deletes for good all that is in one library's bin.

    A design that an army still uses keeps working there. It only stops being listed, as it
    would after its 30 days.
    """
    SavedArmy.objects.filter(library_id=library_id, deleted_at__isnull=False).delete()
    Battle.objects.filter(library_id=library_id, deleted_at__isnull=False).delete()
    designs = SavedDesign.objects.filter(library_id=library_id, deleted_at__isnull=False)
    SavedEntry.objects.filter(design__in=designs, removed_at__isnull=False).delete()
    designs.exclude(pk__in=SavedEntry.objects.values("design")).delete()
    designs.update(deleted_at=timezone.now() - KEPT_IN_THE_BIN)


def drop_unused_photos() -> int:
    """A recent one stays, since it may be in an editor that is still open."""
    by_library = _photos_by_library()
    used = set().union(*by_library.values())
    old = Photo.objects.filter(kept_at__lt=timezone.now() - _GRACE)
    unused = set(old.values_list("digest", flat=True)) - used
    dropped = sum(old.filter(digest=digest).delete()[0] for digest in unused)
    _recount(by_library)
    return dropped


def _photos_by_library() -> dict[int, set[str]]:
    holders: tuple[QuerySet[Any, Any], ...] = (
        SavedDesign.objects.values_list("library_id", "document", "previous"),
        ShareLink.objects.filter(snapshot__isnull=False).values_list(
            "army__library_id", "snapshot"
        ),
        Battle.objects.values_list("library_id", "snapshots"),
    )
    found: dict[int, set[str]] = {}
    for library_id, *documents in chain.from_iterable(rows.iterator() for rows in holders):
        found.setdefault(library_id, set()).update(
            re.findall('"photo": "(\\w{64})"', json.dumps(documents))
        )
    return found


@transaction.atomic
def _recount(by_library: dict[int, set[str]]) -> None:
    sizes = dict(Photo.objects.values_list("digest", Length("jpeg")))
    Tally.objects.filter(hour__lt=this_hour()).delete()
    tallies = [
        Tally(name=photo_tally(library_id), hour=0, amount=sum(sizes.get(d, 0) for d in digests))
        for library_id, digests in by_library.items()
        if digests
    ]
    Tally.objects.bulk_create(tallies, ignore_conflicts=True)  # An upload may have made one since.
