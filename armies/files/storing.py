"""Adds what an import holds to a library.

SQLite has one writer at a time, so every other player waits while this stores. Hence all
parsing comes first, outside the transaction, and rows are written many at a time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Self

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from armies.files.contents import Contents
from armies.models import SavedArmy
from armies.rules.army import Army
from armies.storage.armies import store_army
from creations.access.limits import check_photo_room, check_room, most_in_a_library
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.shelving import shelve_all


@dataclass(frozen=True)
class Parsed:
    """Contents, with a document for each of its designs and armies, in the same order."""

    contents: Contents
    designs: list[BaseDesign]
    armies: list[Army]

    @classmethod
    def of(cls, contents: Contents) -> Self:
        designs = [new.parsed() for new in contents.designs]
        armies = [
            new.with_designs([designs[index] for index in new.design_indexes])
            for new in contents.armies
        ]
        return cls(contents, designs, armies)


def check_fit(library_id: int | None, contents: Contents) -> None:
    """Refuses an import that would take the library past one of its limits."""
    if contents.armies:
        check_room(SavedArmy.objects.shelved_in(library_id), "armies", len(contents.armies))
    check_room(SavedDesign.objects.shelved_in(library_id), "designs", contents.design_count)
    check_photo_room(library_id, contents.photo_sizes)


@transaction.atomic
def store_parsed(library_id: int, parsed: Parsed) -> SavedArmy | None:
    """Stores all of it or nothing, but no photos. Gives the army, if one army is all it holds."""
    contents = parsed.contents
    check_fit(library_id, contents)
    design_rows = _store_designs(library_id, parsed)
    army_rows = []
    changed = {}
    for new, army in zip(contents.armies, parsed.armies, strict=True):
        row = store_army(library_id, army, [design_rows[index] for index in new.design_indexes])
        army_rows.append(row)
        changed[row.pk] = new.changed
    _date_back(SavedArmy, "updated_at", changed)
    return army_rows[0] if contents.is_one_army else None


def _store_designs(library_id: int, parsed: Parsed) -> dict[int, SavedDesign]:
    """Stores the designs, and gives their rows by their indexes in `Contents.designs`."""
    new_designs = parsed.contents.designs
    in_order = sorted(range(len(new_designs)), key=lambda index: new_designs[index].number or 0)
    binned_indexes = [index for index in in_order if new_designs[index].binned]
    shelved_indexes = [index for index in in_order if not new_designs[index].binned]

    # A design for the bin is shelved first, and counts against the limit until it is binned.
    # So those are stored before the others, in batches no larger than the room that is left.
    room = most_in_a_library("designs") - SavedDesign.objects.shelved_in(library_id).count()
    at_once = max(room, 1)
    rows = {}
    for start in range(0, len(binned_indexes), at_once):
        rows.update(_store_batch(library_id, parsed, binned_indexes[start : start + at_once]))
    rows.update(_store_batch(library_id, parsed, shelved_indexes))
    return rows


def _store_batch(library_id: int, parsed: Parsed, indexes: Sequence[int]) -> dict[int, SavedDesign]:
    """Shelves the designs at these indexes, then gives them their dates, which may bin them."""
    new_designs = parsed.contents.designs
    rows: dict[int, SavedDesign] = {}
    for ruleset, run in groupby(indexes, lambda index: new_designs[index].ruleset):
        of_one_game = list(run)
        designs = [parsed.designs[index] for index in of_one_game]
        new_rows = shelve_all(library_id, ruleset, designs)
        rows.update(zip(of_one_game, new_rows, strict=True))
    changed_at = {row.pk: new_designs[index].changed for index, row in rows.items()}
    binned_at = {row.pk: new_designs[index].binned for index, row in rows.items()}
    _date_back(SavedDesign, "updated_at", changed_at)
    _date_back(SavedDesign, "deleted_at", binned_at)
    return rows


def _date_back(model: type[Model], column: str, moments: dict[int, datetime | None]) -> None:
    """Sets a column of many rows, by their ids, wherever the moment is known.

    A moment in the future becomes now, or a wrong clock would keep an army at the top for long.
    This is SQL because `bulk_update` builds an expression for each row, which takes as long as
    a query each.
    """
    now = timezone.now()
    values = [
        (connection.ops.adapt_datetimefield_value(min(moment, now)), pk)
        for pk, moment in moments.items()
        if moment
    ]
    if values:
        with connection.cursor() as cursor:
            statement = f"UPDATE {model._meta.db_table} SET {column} = %s WHERE id = %s"
            cursor.executemany(statement, values)
