"""Splits an entry in two. Call this while the army is locked.

Passengers split with their carrier if they divide evenly. Of 3 boats with 6 rowers, the boat that
is split off takes 2 rowers along. With 5 rowers, all of them stay behind.
"""

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from armies.workbench.recruiting import check_room, insert_after
from creations.refusals import SaveRefusedError


def split(stored: StoredArmy, row: SavedEntry, leaving: int) -> SavedEntry:
    """Moves some of an entry's models into a new entry, and returns that."""
    if not 0 < leaving < row.count:
        raise SaveRefusedError(f"Of {row.count} models, each part needs at least one.")
    check_room(stored, adding=_count_new_entries(stored, row))
    return _split_off(stored, row, leaving, row.aboard_id)


def _even_passengers(stored: StoredArmy, carrier: SavedEntry) -> list[SavedEntry]:
    """The entries aboard it that divide evenly among its models."""
    aboard = [row for row in stored.entry_rows if row.aboard_id == carrier.pk]
    return [row for row in aboard if row.count % carrier.count == 0]


def _count_new_entries(stored: StoredArmy, row: SavedEntry) -> int:
    """One for the entry itself, and one for each entry that splits with it."""
    passengers = _even_passengers(stored, row)
    return 1 + sum(_count_new_entries(stored, passenger) for passenger in passengers)


def _split_off(
    stored: StoredArmy, whole: SavedEntry, leaving: int, carrier_id: int | None
) -> SavedEntry:
    whole.refresh_from_db(fields=["position"])  # An earlier part may have pushed it down.
    part = insert_after(stored, whole, whole.design, leaving)
    part.aboard_id = carrier_id
    part.save()
    for passenger in _even_passengers(stored, whole):
        on_each_model = passenger.count // whole.count
        _split_off(stored, passenger, on_each_model * leaving, part.pk)
    whole.count -= leaving
    whole.save(update_fields=["count"])
    return part
