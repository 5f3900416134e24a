"""Changes who is in which Squad. Call these while the army is locked."""

from collections.abc import Sequence
from itertools import count, takewhile

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from creations.refusals import SaveRefusedError


def join_squad(stored: StoredArmy, rows: Sequence[SavedEntry], name: str) -> set[SavedEntry]:
    """Returns those whose Squad has changed. A blank name means no Squad.

    A rider and its steed go together. So does a carrier with those aboard that are in its Squad.
    """
    new_squad = _as_others_spell_it(stored, rows, name)
    joining = set(rows)
    steeds = _steeds_of(stored)
    for row in rows:
        joining.update(takewhile(lambda carrier: carrier in steeds, stored.carriers_of(row)))
    for row in _carriers_first(stored):
        carrier = stored.carrier_of(row)
        if carrier and carrier in joining and (carrier in steeds or carrier.squad == row.squad):
            joining.add(row)
    changed = {row for row in joining if row.squad != new_squad}
    for row in changed:
        row.squad = new_squad
    SavedEntry.objects.bulk_update(changed, ["squad"])
    return changed


def _steeds_of(stored: StoredArmy) -> set[SavedEntry]:
    """The Creatures and Vehicles that have one rider each. With more, one is a transport."""
    aboard: dict[int | None, int] = {}
    for row in stored.entry_rows:
        aboard[row.aboard_id] = aboard.get(row.aboard_id, 0) + row.count
    return {
        row
        for row in stored.entry_rows
        if 0 < aboard.get(row.pk, 0) <= row.count and row.design.design.category != "Buildings"
    }


def _carriers_first(stored: StoredArmy) -> list[SavedEntry]:
    return sorted(stored.entry_rows, key=lambda row: len(list(stored.carriers_of(row))))


def _as_others_spell_it(stored: StoredArmy, rows: Sequence[SavedEntry], squad: str) -> str:
    """So that "RED" joins the Squad "Red", and does not start a second one."""
    for other in stored.entry_rows:
        if other.squad.casefold() == squad.casefold() and other not in rows:
            return other.squad
    return squad


def unused_squad_name(taken: set[str]) -> str:
    """The first that is free of "Squad 1", "Squad 2" and so on."""
    folded = {name.casefold() for name in taken}
    names = (f"Squad {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in folded)


def squad_names(stored: StoredArmy) -> set[str]:
    """With those of benched entries, which are back in theirs when they come along again."""
    return {row.squad for row in stored.entry_rows if row.squad}


def rename_squad(stored: StoredArmy, member: SavedEntry, name: str) -> None:
    if not member.squad:
        raise SaveRefusedError("That Squad was changed in another tab. Reload to see the army.")
    if not name:
        raise SaveRefusedError("A Squad needs a name.")
    taken = {squad.casefold() for squad in squad_names(stored) - {member.squad}}
    if name.casefold() in taken:
        raise SaveRefusedError("Another Squad has that name.")
    stored.row.entries.filter(squad=member.squad).update(squad=name)
