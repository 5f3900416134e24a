"""Edits a design for some of an army's entries, and for no others. Call this while it is locked.

Armies share the rows of equal designs, so a row is revised only if nobody else has it.
"""

from collections.abc import Sequence

from django.utils import timezone

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from armies.workbench.recruiting import design_row
from creations.models import KEPT_IN_THE_BIN, SavedDesign
from creations.rules.base_design import BaseDesign
from creations.shelving import find_shelved, lock_designs


def revise_entries(stored: StoredArmy, rows: Sequence[SavedEntry], design: BaseDesign) -> None:
    """`rows` have one design between them. If the library has the new one too, they move to it."""
    old = rows[0].design
    if design == old.design:
        return
    lock_designs(old.library_id)
    equal = find_shelved(old.library_id, old.ruleset, [design]).get(design)
    if equal:
        _move(rows, equal)
    elif _is_needed_by_others(stored, rows, old):
        _move(rows, _copy_of(stored, old, design))
    else:
        old.revise(design)
        _move(rows, old)  # Each row has its own, older reading of it.


def _is_needed_by_others(
    stored: StoredArmy, rows: Sequence[SavedEntry], design: SavedDesign
) -> bool:
    """An army in the bin may yet come back, and so may an entry that was removed."""
    others = SavedEntry.objects.filter(design=design).exclude(pk__in=[row.pk for row in rows])
    gone_for_good = others.filter(army=stored.row, removed_at__lte=timezone.now() - KEPT_IN_THE_BIN)
    return others.exclude(pk__in=gone_for_good).exists()


def _copy_of(stored: StoredArmy, old: SavedDesign, design: BaseDesign) -> SavedDesign:
    """A new row, whose previous version is the design that it parts from."""
    copy = design_row(stored, design)
    copy.previous = old.document
    copy.save(update_fields=["previous"])
    return copy


def _move(rows: Sequence[SavedEntry], design: SavedDesign) -> None:
    for row in rows:
        row.design = design
    SavedEntry.objects.bulk_update(rows, ["design"])
