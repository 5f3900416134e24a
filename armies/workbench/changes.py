"""Changes to the entries of a stored army. Call them inside a transaction."""

from django.db.models import F
from django.utils import timezone

from armies.models import SavedEntry
from armies.rules.army import MAX_ENTRIES, carriers_of
from armies.rules.entry import MAX_MODELS
from armies.rules.names import copy_name
from armies.storage.armies import StoredArmy
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.shelving import shelve


def new_design(stored: StoredArmy, design: BaseDesign) -> SavedDesign:
    return shelve(stored.row.library_id, stored.row.ruleset, design)


def revise_only_here(stored: StoredArmy, row: SavedEntry, design: BaseDesign) -> None:
    """The entry gets a design of its own, whose previous version is the one that it shared."""
    own = new_design(stored, design)
    own.previous = row.design.document
    own.save(update_fields=["previous"])
    row.design = own
    row.save()


def _design_for(stored: StoredArmy, design: BaseDesign) -> SavedDesign:
    """An equal design in this army, so that the library does not fill with twins."""
    used = (row.design for row in stored.rows if not row.design.deleted_at)
    return next((row for row in used if row.design == design), None) or new_design(stored, design)


def check_room(stored: StoredArmy, adding: int = 1) -> None:
    if len(stored.rows) + adding > MAX_ENTRIES:
        raise SaveRefusedError(f"An army holds at most {MAX_ENTRIES} entries. Remove one first.")


def append(stored: StoredArmy, design: SavedDesign) -> SavedEntry:
    check_room(stored)
    position = stored.rows[-1].position + 1 if stored.rows else 0
    return SavedEntry.objects.create(army=stored.row, design=design, position=position)


def recruit(stored: StoredArmy, design: BaseDesign, own: SavedDesign | None) -> SavedEntry:
    """One more model: in an entry that has just such models, or else in a new one."""
    for row, entry in zip(stored.rows, stored.army.entries, strict=True):
        plain = entry.counted and not entry.squad and not entry.aboard
        if plain and entry.design == design and row.count < MAX_MODELS:
            row.count += 1
            row.save()
            return row
    check_room(stored)
    return append(stored, own or _design_for(stored, design))


def insert_after(
    stored: StoredArmy, row: SavedEntry, design: SavedDesign, count: int
) -> SavedEntry:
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
    )


def duplicate(stored: StoredArmy, row: SavedEntry) -> SavedEntry:
    design = row.design.design
    copy = new_design(stored, design.changed(name=copy_name(design.name)))
    return insert_after(stored, row, copy, row.count)


def split(stored: StoredArmy, row: SavedEntry, leaving: int) -> SavedEntry:
    """Those aboard divide too, where every carrier has as many."""
    if not 0 < leaving < row.count:
        raise SaveRefusedError(f"Of {row.count} models, each part needs at least one.")
    waiting: list[tuple[SavedEntry, int, int | None]] = [(row, leaving, row.aboard_id)]
    parts: list[SavedEntry] = []
    for whole, count, carrier_id in waiting:
        check_room(stored, adding=len(parts) + 1)
        whole.refresh_from_db(fields=["position"])
        parts.append(part := insert_after(stored, whole, whole.design, count))
        part.aboard_id = carrier_id
        part.save()
        aboard = (r for r in stored.rows if r.aboard_id == whole.pk and not r.count % whole.count)
        waiting += [(rider, rider.count // whole.count * count, part.pk) for rider in aboard]
        whole.count -= count
        whole.save(update_fields=["count"])
    return parts[0]


def add_crew(stored: StoredArmy, carrier: SavedEntry, crew: BaseDesign, count: int) -> SavedEntry:
    row = insert_after(stored, carrier, _design_for(stored, crew), count)
    row.aboard = carrier
    row.save()
    return row


def add_mount(stored: StoredArmy, rider: SavedEntry, mount: BaseDesign) -> SavedEntry:
    rider.aboard = insert_after(stored, rider, _design_for(stored, mount), rider.count)
    rider.save()
    return rider


def enlist(stored: StoredArmy, row: SavedEntry, typed: str) -> None:
    """Into a Squad, however its name was capitalised, with all that shows under it in the tree."""
    others = (other.squad for other in stored.rows if other is not row)
    squad = next((name for name in others if name.casefold() == typed.casefold()), typed)
    index, left = stored.rows.index(row), row.squad
    for other, passenger in enumerate(stored.rows):
        if passenger.squad == left and carries(stored, index, other):
            passenger.squad = squad
            passenger.save()


def rename_squad(stored: StoredArmy, row: SavedEntry, name: str) -> None:
    others = {other.squad.casefold() for other in stored.rows if other.squad != row.squad}
    if not row.squad:
        raise SaveRefusedError("That Squad was changed in another tab. Reload to see the army.")
    if not name:
        raise SaveRefusedError("A Squad needs a name.")
    if name.casefold() in others:
        raise SaveRefusedError("Another Squad has that name.")
    stored.row.entries.filter(squad=row.squad).update(squad=name)


def board(stored: StoredArmy, row: SavedEntry, carrier_id: int | None) -> None:
    carrier = stored.index_of(carrier_id)
    if carrier_id is not None and carrier is None:
        raise SaveRefusedError("That unit is no longer in the army.")
    if carrier is not None and carries(stored, stored.rows.index(row), carrier):
        raise SaveRefusedError("That makes a loop: the unit would be aboard itself.")
    row.aboard_id = carrier_id


def carries(stored: StoredArmy, index: int, other: int) -> bool:
    """Whether `other` is the entry at `index`, or is somewhere aboard it."""
    return index == other or index in carriers_of(other, stored.army.carriers)


def remove(row: SavedEntry) -> None:
    row.removed_at = timezone.now()
    row.save()


def bring_back(stored: StoredArmy, row: SavedEntry) -> None:
    """With those who were aboard it, unless links made since would close a loop."""
    if row.removed_at is None:
        return
    check_room(stored)
    row.removed_at = None
    rows = [*stored.rows, row]
    indexes = {entry.pk: index for index, entry in enumerate(rows)}
    carriers = [indexes.get(entry.aboard_id or 0) for entry in rows]
    if indexes[row.pk] in carriers_of(indexes[row.pk], carriers):
        row.aboard = None
    row.save()


def reorder(stored: StoredArmy, order: list[int]) -> None:
    for position, index in enumerate(order):
        stored.rows[index].position = position
    SavedEntry.objects.bulk_update(stored.rows, ["position"])
