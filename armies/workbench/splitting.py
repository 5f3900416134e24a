"""Moves some of an entry's models into another. Call these while the army is locked.

Names go with their models. So do passengers, if they divide evenly. Of 3 boats with 6 rowers, the
boat that is split off takes 2 rowers along. With 5 rowers, all of them stay behind.
"""

from collections import Counter
from collections.abc import Collection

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

    That is one which has just such models in the same place, or else one of its own.
    """
    target = _entry_like(stored, row, design, row.aboard_id, adding=1)
    if target is None and row.count == 1:
        row.design = design_row(stored, design)
        row.save(update_fields=["design"])
        return row
    if target is None:
        target = _empty_entry(stored, row, design_row(stored, design), row.aboard_id)
    _move(stored, row, range(model, model + 1), target)
    _check_room_afterwards(stored)
    return target


def rejoin(stored: StoredArmy, rows: Collection[SavedEntry]) -> dict[SavedEntry, SavedEntry]:
    """Undoes a split, wherever one of `rows` stands next to its other part.

    The lower entry joins the upper. Returns, for each entry that is gone, the one that it joined.
    """
    joined = {}
    last_aboard: dict[int | None, SavedEntry] = {}  # By the id of its carrier.
    for lower in stored.entry_rows:
        if lower.benched or lower.removed_at:
            continue
        upper = last_aboard.get(lower.aboard_id)
        if upper and (upper in rows or lower in rows) and _can_join(stored, lower, upper):
            _move(stored, lower, range(lower.count), upper)
            joined[lower] = upper
        else:
            last_aboard[lower.aboard_id] = lower
    return joined


def _can_join(stored: StoredArmy, part: SavedEntry, rest: SavedEntry) -> bool:
    """Two tanks with different crews stay apart, since one entry cannot say who is in which."""
    if not _is_like(rest, part, part.design.design, part.aboard_id, part.count):
        return False
    models = part.count + rest.count
    on_part = _load_of(stored, part)
    on_both = on_part + _load_of(stored, rest)
    for design, passengers in on_both.items():
        on_each_model, left_over = divmod(passengers, models)
        share = 0 if left_over else on_each_model * part.count
        if on_part[design] != share:
            return False
    return True


def _load_of(stored: StoredArmy, carrier: SavedEntry) -> Counter[BaseDesign]:
    """How many models of each design are aboard it."""
    models: Counter[BaseDesign] = Counter()
    for passenger in _passengers(stored, carrier):
        models[passenger.design.design] += passenger.count
    return models


def _check_room_afterwards(stored: StoredArmy) -> None:
    """Passengers may have needed new entries too. A refusal rolls the whole change back."""
    check_room(load(stored.row), adding=0)


def _move(stored: StoredArmy, source: SavedEntry, models: range, target: SavedEntry) -> None:
    """`models` holds the indexes of those that move."""
    for passenger in _passengers(stored, source):
        if len(models) == source.count:
            _move_aboard(stored, passenger, range(passenger.count), target)
        elif passenger.count % source.count == 0:
            on_each_model = passenger.count // source.count
            going_along = range(models.start * on_each_model, models.stop * on_each_model)
            _move_aboard(stored, passenger, going_along, target)

    target.names = target.names[: target.count] + source.names[models.start : models.stop]
    target.count += len(models)
    target.save(update_fields=["count", "names"])
    if len(models) == source.count:
        dissolve(source)
        return
    del source.names[models.start : models.stop]
    source.count -= len(models)
    source.save(update_fields=["count", "names"])


def _move_aboard(
    stored: StoredArmy, passenger: SavedEntry, models: range, carrier: SavedEntry
) -> None:
    seats = _entry_like(stored, passenger, passenger.design.design, carrier.pk, len(models))
    if seats:
        _move(stored, passenger, models, seats)
    elif len(models) == passenger.count:
        passenger.aboard = carrier
        passenger.save(update_fields=["aboard"])
    else:
        seats = _empty_entry(stored, passenger, passenger.design, carrier.pk)
        _move(stored, passenger, models, seats)


def _passengers(stored: StoredArmy, carrier: SavedEntry) -> list[SavedEntry]:
    return [row for row in stored.entry_rows if row.aboard_id == carrier.pk and not row.removed_at]


def _entry_like(
    stored: StoredArmy, source: SavedEntry, design: BaseDesign, carrier_id: int | None, adding: int
) -> SavedEntry | None:
    alike = (row for row in stored.entry_rows if _is_like(row, source, design, carrier_id, adding))
    return next(alike, None)


def _is_like(
    row: SavedEntry, source: SavedEntry, design: BaseDesign, carrier_id: int | None, adding: int
) -> bool:
    """Whether it has this design and carrier, is otherwise placed like `source`, and has room."""
    return (
        row.aboard_id == carrier_id
        and row.squad == source.squad
        and row.counted == source.counted
        and row.benched == source.benched
        and not row.removed_at
        and row.design.design == design
        and row.count + adding <= MAX_MODELS
    )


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
