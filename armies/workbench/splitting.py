"""Moves some of an entry's models into another. Call these while the army is locked.

Names go with their models. So do passengers, if they divide evenly. Of 3 boats with 6 rowers, the
boat that is split off takes 2 rowers along. With 5 rowers, all of them stay behind.
"""

from armies.models import SavedEntry
from armies.rules.entry import MAX_MODELS
from armies.storage.armies import StoredArmy, load
from armies.workbench.recruiting import check_room, design_row, dissolve, insert_after
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign


def split(stored: StoredArmy, row: SavedEntry, leaving: int) -> SavedEntry:
    """Moves an entry's last models into a new entry, and returns that."""
    if not 0 < leaving < row.count:
        raise SaveRefusedError(f"Of {row.count} models, each part needs at least one.")
    part = _empty_entry(stored, row, row.design, row.aboard_id)
    _move(stored, row, range(row.count - leaving, row.count), part)
    _check_room_afterwards(stored)
    return part


def move_one(stored: StoredArmy, row: SavedEntry, model: int, design: BaseDesign) -> SavedEntry:
    """Gives the model at this index another design, and returns the entry that it is then in.

    That is one which has just such models in the same place, or else a new one.
    """
    target = _entry_like(stored, row, design, row.aboard_id, adding=1)
    if target is None:
        target = _empty_entry(stored, row, design_row(stored, design), row.aboard_id)
    _move(stored, row, range(model, model + 1), target)
    _check_room_afterwards(stored)
    return target


def _check_room_afterwards(stored: StoredArmy) -> None:
    """Passengers may have needed new entries too. A refusal rolls the whole change back."""
    check_room(load(stored.row), adding=0)


def _move(stored: StoredArmy, source: SavedEntry, models: range, target: SavedEntry) -> None:
    """`models` holds the indexes of those that move."""
    for passenger in _even_passengers(stored, source):
        on_each_model = passenger.count // source.count
        going_along = range(models.start * on_each_model, models.stop * on_each_model)
        seats = _entry_like(stored, passenger, passenger.design.design, target.pk, len(going_along))
        if seats is None:
            seats = _empty_entry(stored, passenger, passenger.design, target.pk)
        _move(stored, passenger, going_along, seats)

    target.names = target.names[: target.count] + source.names[models.start : models.stop]
    target.count += len(models)
    target.save(update_fields=["count", "names"])
    if len(models) == source.count:
        dissolve(source)
        return
    del source.names[models.start : models.stop]
    source.count -= len(models)
    source.save(update_fields=["count", "names"])


def _even_passengers(stored: StoredArmy, carrier: SavedEntry) -> list[SavedEntry]:
    """The entries aboard it that divide evenly among its models."""
    aboard = [row for row in stored.entry_rows if row.aboard_id == carrier.pk]
    return [row for row in aboard if row.count % carrier.count == 0]


def _entry_like(
    stored: StoredArmy, source: SavedEntry, design: BaseDesign, carrier_id: int | None, adding: int
) -> SavedEntry | None:
    """One with this design and carrier that is otherwise placed like `source`, and has room."""
    for row in stored.entry_rows:
        is_placed_alike = (
            row.aboard_id == carrier_id
            and row.squad == source.squad
            and row.counted == source.counted
            and row.benched == source.benched
        )
        if is_placed_alike and row.design.design == design and row.count + adding <= MAX_MODELS:
            return row
    return None


def _empty_entry(
    stored: StoredArmy, source: SavedEntry, design: SavedDesign, carrier_id: int | None
) -> SavedEntry:
    """A new entry below `source`, for models to move into."""
    source.refresh_from_db(fields=["position"])  # An earlier new entry may have pushed it down.
    entry = insert_after(stored, source, design, count=0)
    entry.aboard_id = carrier_id
    entry.pinned = source.pinned
    entry.save()
    return entry
