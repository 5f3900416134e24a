"""Copies several entries as they stand. Call this while the army is locked."""

from collections.abc import Sequence

from django.db.models import F

from armies.models import SavedEntry
from armies.storage.armies import StoredArmy
from armies.workbench.recruiting import check_room
from armies.workbench.squads import squad_names, unused_squad_name
from creations.inserting import insert_all


def copy_all(stored: StoredArmy, rows: Sequence[SavedEntry]) -> list[SavedEntry]:
    """The copies follow the last original, and have its designs and counts, but no names.

    A Squad that is copied whole gives a second Squad, and a copied rider sits on the copied steed.
    """
    check_room(stored, adding=len(rows))
    last = rows[-1].position
    stored.row.entries.filter(position__gt=last).update(position=F("position") + len(rows))
    new_squads = _new_squads(stored, rows)
    copies = [
        SavedEntry(
            army=stored.row,
            design=row.design,
            position=position,
            count=row.count,
            counted=row.counted,
            squad=new_squads.get(row.squad, row.squad),
            aboard_id=row.aboard_id,
            benched=row.benched,
        )
        for position, row in enumerate(rows, start=last + 1)
    ]
    insert_all(SavedEntry, copies)
    copy_ids: dict[int | None, int] = {
        row.pk: copy.pk for row, copy in zip(rows, copies, strict=True)
    }
    for copy in copies:
        copy.aboard_id = copy_ids.get(copy.aboard_id, copy.aboard_id)
    SavedEntry.objects.bulk_update(copies, ["aboard"])
    return copies


def _new_squads(stored: StoredArmy, rows: Sequence[SavedEntry]) -> dict[str, str]:
    """A new name for each Squad that has no member outside `rows`."""
    chosen = set(rows)
    partly_copied = {row.squad for row in stored.fielded_rows if row not in chosen}
    taken = squad_names(stored)
    new_names: dict[str, str] = {}
    for row in rows:
        if row.squad and row.squad not in partly_copied and row.squad not in new_names:
            new_names[row.squad] = unused_squad_name(taken)
            taken.add(new_names[row.squad])
    return new_names
