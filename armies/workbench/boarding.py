"""Changes who is aboard what. Call these while the army is locked."""

from collections.abc import Sequence

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from creations.refusals import SaveRefusedError


def outermost(stored: StoredArmy, rows: Sequence[SavedEntry]) -> list[SavedEntry]:
    """Those of `rows` that are aboard none of the others, and so take the others with them."""
    chosen = set(rows)
    return [row for row in rows if chosen.isdisjoint(stored.carriers_of(row))]


def with_all_aboard(stored: StoredArmy, rows: Sequence[SavedEntry]) -> list[SavedEntry]:
    chosen = set(rows)
    return [
        row
        for row in stored.entry_rows
        if row in chosen or not chosen.isdisjoint(stored.carriers_of(row))
    ]


def possible_carriers(stored: StoredArmy, row: SavedEntry) -> list[SavedEntry]:
    """The entries that it can go aboard without making a loop."""
    looping = set(stored.with_all_aboard(row))
    return [other for other in stored.fielded_rows if other not in looping]


def carrier_row(stored: StoredArmy, carrier_id: int) -> SavedEntry:
    """An entry that others are to go aboard or to join."""
    carrier = stored.find_row(carrier_id)
    if carrier is None:
        raise SaveRefusedError("That unit is no longer in the army.")
    if carrier in stored.benched_rows:
        raise SaveRefusedError(f"{carrier} is left at home. Bring it along first.")
    return carrier


def put_aboard(stored: StoredArmy, rows: Sequence[SavedEntry], carrier: SavedEntry | None) -> None:
    """Without a carrier, they are aboard nothing."""
    if carrier and carrier in with_all_aboard(stored, rows):
        raise SaveRefusedError("That makes a loop: the unit would be aboard itself.")
    for row in rows:
        row.aboard = carrier
    SavedEntry.objects.bulk_update(rows, ["aboard"])
    if carrier and len(rows) == 1:
        _share_a_squad(rows[0], carrier)


def _share_a_squad(rider: SavedEntry, carrier: SavedEntry) -> None:
    """Where only one of a rider and its steed is in a Squad, the other joins it."""
    is_steed = carrier.design.design.category == "Creatures" and rider.count <= carrier.count
    if not is_steed or (rider.squad and carrier.squad):
        return
    squad = rider.squad or carrier.squad
    rider.squad = squad
    carrier.squad = squad
    SavedEntry.objects.bulk_update([rider, carrier], ["squad"])
