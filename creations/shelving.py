"""Adds designs to a library, within its limit."""

from collections.abc import Collection

from creations.access.limits import check_room
from creations.inserting import insert_all
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.search import search_columns


def shelve_all(library_id: int, ruleset: str, designs: Collection[BaseDesign]) -> list[SavedDesign]:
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


def shelve(library_id: int, ruleset: str, design: BaseDesign) -> SavedDesign:
    return shelve_all(library_id, ruleset, [design])[0]
