"""Leaves entries at home, and brings them along again. Call these while the army is locked."""

from collections.abc import Sequence

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from armies.workbench import recruiting, splitting
from armies.workbench.boarding import outermost, with_all_aboard


def leave_at_home(stored: StoredArmy, rows: Sequence[SavedEntry]) -> None:
    """Those aboard stay at home by that alone, and need no mark of their own."""
    _mark(outermost(stored, rows), benched=True)


def bring_along(stored: StoredArmy, rows: Sequence[SavedEntry]) -> dict[SavedEntry, SavedEntry]:
    """With all aboard them, and with whatever they are aboard.

    A part that Fit to budget split off joins the rest again. Returns who has joined whom.
    """
    carriers = [carrier for row in rows for carrier in stored.carriers_of(row)]
    coming = [row for row in (*with_all_aboard(stored, rows), *carriers) if row.benched]
    _mark(coming, benched=False)
    return splitting.rejoin(stored, set(coming))


def remove(stored: StoredArmy, rows: Sequence[SavedEntry]) -> None:
    """Those that were at home aboard a removed entry stay at home without it."""
    removed = set(rows)
    stranded = [row for row in stored.benched_rows if stored.carrier_of(row) in removed]
    _mark(stranded, benched=True)
    for row in rows:
        recruiting.remove(row)


def _mark(rows: Sequence[SavedEntry], benched: bool) -> None:
    for row in rows:
        row.benched = benched
    SavedEntry.objects.bulk_update(rows, ["benched"])
