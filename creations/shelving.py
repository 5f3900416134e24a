"""Adds designs to a library, within its limit. One that the library has is used again.

So armies share rows, and an edit in one of them copies the row first: see workbench/revising.py.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction

from creations.access.limits import check_room
from creations.inserting import insert_all
from creations.models import Library, SavedDesign
from creations.rules.base_design import BaseDesign
from creations.search import search_columns


def shelve(library_id: int, ruleset: str, design: BaseDesign) -> SavedDesign:
    return shelve_all(library_id, ruleset, [design])[0]


@transaction.atomic
def shelve_all(library_id: int, ruleset: str, designs: Sequence[BaseDesign]) -> list[SavedDesign]:
    """A row for each design. Equal designs share one, also with what is in the library."""
    lock_designs(library_id)
    rows = find_shelved(library_id, ruleset, designs)
    missing = [design for design in dict.fromkeys(designs) if design not in rows]
    if missing:
        rows.update(zip(missing, _insert(library_id, ruleset, missing), strict=True))
    return [rows[design] for design in designs]


def find_shelved(
    library_id: int, ruleset: str, designs: Collection[BaseDesign]
) -> dict[BaseDesign, SavedDesign]:
    """The oldest row of each design that the library has. Those in its bin do not count."""
    wanted = {comparable(design.as_json()): design for design in designs}
    names = {search_columns(design)["sort_name"] for design in wanted.values()}
    namesakes = SavedDesign.objects.shelved_in(library_id).filter(
        ruleset=ruleset, sort_name__in=names
    )
    found: dict[BaseDesign, SavedDesign] = {}
    for row in namesakes.order_by("pk"):
        design = wanted.get(comparable(row.document))
        if design is not None:
            found.setdefault(design, row)
    return found


def comparable(document: dict[str, Any]) -> str:
    """A text that equal documents share. PostgreSQL does not keep the order of their fields."""
    return json.dumps(document, sort_keys=True)


def lock_designs(library_id: int) -> None:
    """Until the transaction ends, no other one starts to share a design, or asks who shares one.

    Otherwise one army could take up a row just as another, thinking itself alone, revises it.
    """
    library = Library.objects.filter(pk=library_id)
    library.select_for_update(no_key=True).first()


def _insert(library_id: int, ruleset: str, designs: Sequence[BaseDesign]) -> list[SavedDesign]:
    check_room(SavedDesign.objects.shelved_in(library_id), "designs", len(designs))
    rows = [
        SavedDesign(
            library_id=library_id,
            ruleset=ruleset,
            document=design.as_json(),
            **search_columns(design),
        )
        for design in designs
    ]
    return insert_all(SavedDesign, rows)
