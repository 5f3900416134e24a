"""Empties what has waited in the bin for long enough."""

from django.db import transaction
from django.utils import timezone

from armies.models import Battle, SavedArmy, SavedEntry, ShareLink
from creations.models import KEPT_IN_THE_BIN, SavedDesign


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
