"""Adds entries to a stored army, and removes them. Call these while the army is locked."""

from django.db.models import F
from django.utils import timezone

from armies.models import SavedEntry
from armies.rules.army import MAX_ENTRIES
from armies.rules.entry import MAX_MODELS
from armies.rules.names import copy_name
from armies.storage.armies import StoredArmy
from creations.models import KEPT_IN_THE_BIN, SavedDesign
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.shelving import shelve


def check_room(stored: StoredArmy, adding: int = 1) -> None:
    if len(stored.entry_rows) + adding > MAX_ENTRIES:
        raise SaveRefusedError(f"An army holds at most {MAX_ENTRIES} entries. Remove one first.")


def design_row(stored: StoredArmy, design: BaseDesign) -> SavedDesign:
    """The library's row for a design, which is made if there is none."""
    return shelve(stored.row.library_id, stored.row.ruleset, design)


def append(stored: StoredArmy, design: SavedDesign) -> SavedEntry:
    check_room(stored)
    position = stored.entry_rows[-1].position + 1 if stored.entry_rows else 0
    return SavedEntry.objects.create(army=stored.row, design=design, position=position)


def insert_after(
    stored: StoredArmy, row: SavedEntry, design: SavedDesign, count: int
) -> SavedEntry:
    """A new entry in the same Squad as `row`, aboard the same carrier, and at home if that is."""
    check_room(stored)
    stored.row.entries.filter(position__gt=row.position).update(position=F("position") + 1)
    return SavedEntry.objects.create(
        army=stored.row,
        design=design,
        position=row.position + 1,
        count=count,
        counted=row.counted,
        squad=row.squad,
        aboard_id=row.aboard_id,
        benched=row.benched,
    )


def recruit(stored: StoredArmy, design: BaseDesign, saved: SavedDesign | None = None) -> SavedEntry:
    """Adds one model: to an entry that has just such models, or else as a new entry.

    `saved` is the design's row, if it is one of the player's own.
    """
    for row in stored.entry_rows:
        if _is_plain(stored, row) and row.design.design == design and row.count < MAX_MODELS:
            row.count += 1
            row.save()
            return row
    check_room(stored)
    return append(stored, saved or design_row(stored, design))


def _is_plain(stored: StoredArmy, row: SavedEntry) -> bool:
    """Whether its models are where a new one would be: on the table, counted and by themselves."""
    return row.counted and not row.benched and not row.squad and stored.carrier_of(row) is None


def add_crew(stored: StoredArmy, carrier: SavedEntry, design: BaseDesign, count: int) -> SavedEntry:
    crew = insert_after(stored, carrier, design_row(stored, design), count)
    crew.aboard = carrier
    crew.save()
    return crew


def add_mount(stored: StoredArmy, rider: SavedEntry, design: BaseDesign) -> None:
    rider.aboard = insert_after(stored, rider, design_row(stored, design), rider.count)
    rider.save()


def duplicate(stored: StoredArmy, row: SavedEntry) -> SavedEntry:
    """Adds one unnamed model, whose design has another name and is ready to be edited."""
    design = row.design.design
    taken = {other.design.design.name for other in stored.entry_rows}
    copy = design.changed(name=copy_name(design.name, taken))
    return insert_after(stored, row, design_row(stored, copy), count=1)


def remove(row: SavedEntry) -> None:
    row.removed_at = timezone.now()
    row.save()


def dissolve(row: SavedEntry) -> None:
    """Removes an entry whose models have all moved to another, so the page does not offer it back.

    Its row stays until the next pruning, for Undo. If an editor that was left open saves it, it
    comes back as one new model.
    """
    row.removed_at = timezone.now() - KEPT_IN_THE_BIN
    row.count = 1
    row.names = []
    row.save(update_fields=["removed_at", "count", "names"])


def bring_back(stored: StoredArmy, row: SavedEntry) -> None:
    """Undoes `remove`. Its passengers still point to it, so they are aboard again.

    It goes back aboard its own carrier too, unless changes made meanwhile would make that a loop.
    """
    if row.removed_at is None:
        return
    check_room(stored)
    row.removed_at = None
    restored = StoredArmy(stored.row, [*stored.entry_rows, row])
    if row in restored.carriers_of(row):
        row.aboard = None
    row.save()
