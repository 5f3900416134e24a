"""Changes an entry's Squad, its carrier or its place. Call these while the army is locked."""

from armies.models import SavedEntry
from armies.rules.tree import order_after_moving
from armies.storage.armies import StoredArmy
from creations.refusals import SaveRefusedError


def join_squad(stored: StoredArmy, row: SavedEntry, name: str) -> None:
    """Takes along those aboard it that were in the same Squad. A blank name means no Squad."""
    old_squad = row.squad
    new_squad = _as_others_spell_it(stored, row, name)
    for joining in stored.with_all_aboard(row):
        if joining.squad == old_squad:
            joining.squad = new_squad
            joining.save()


def _as_others_spell_it(stored: StoredArmy, row: SavedEntry, squad: str) -> str:
    """So that "RED" joins the Squad "Red", and does not start a second one."""
    for other in stored.entry_rows:
        if other != row and other.squad.casefold() == squad.casefold():
            return other.squad
    return squad


def rename_squad(stored: StoredArmy, member: SavedEntry, name: str) -> None:
    if not member.squad:
        raise SaveRefusedError("That Squad was changed in another tab. Reload to see the army.")
    if not name:
        raise SaveRefusedError("A Squad needs a name.")
    taken = {row.squad.casefold() for row in stored.entry_rows if row.squad != member.squad}
    if name.casefold() in taken:
        raise SaveRefusedError("Another Squad has that name.")
    stored.row.entries.filter(squad=member.squad).update(squad=name)


def possible_carriers(stored: StoredArmy, row: SavedEntry) -> list[SavedEntry]:
    """The entries that it can go aboard without making a loop."""
    looping = set(stored.with_all_aboard(row))
    return [other for other in stored.entry_rows if other not in looping]


def put_aboard(stored: StoredArmy, row: SavedEntry, carrier_id: int | None) -> None:
    """Without a carrier, it is aboard nothing."""
    if carrier_id is not None:
        carrier = stored.find_row(carrier_id)
        if carrier is None:
            raise SaveRefusedError("That unit is no longer in the army.")
        if carrier not in possible_carriers(stored, row):
            raise SaveRefusedError("That makes a loop: the unit would be aboard itself.")
    row.aboard_id = carrier_id
    row.save()


def move(stored: StoredArmy, row: SavedEntry, step: int, whole_squad: bool) -> None:
    """Swaps an entry, or its Squad, with its neighbour above (a step of -1) or below (1)."""
    order = order_after_moving(stored.priced, stored.priced_entry(row).index, whole_squad, step)
    for position, old_index in enumerate(order):
        stored.fielded_rows[old_index].position = position
    SavedEntry.objects.bulk_update(stored.entry_rows, ["position"])
