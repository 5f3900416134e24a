"""What an import adds to a library, and adding it. Photos are only hashes here."""

import json
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, Self

from django.db import transaction
from django.utils import timezone
from pydantic import BaseModel

from armies.models import SavedArmy
from armies.rules.army import Army
from armies.rules.entry import Entry, EntryFields
from armies.rules.heading import Heading
from armies.storage.armies import store_army
from creations.access.limits import check_photo_room, check_room
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.rulesets import RULESETS
from creations.shelving import shelve_all


class NewDesign(BaseModel):
    ruleset: str
    document: dict[str, Any]
    number: int | None = None  # Its place in the order of the library that it comes from.
    changed: datetime | None = None
    binned: datetime | None = None

    def parsed(self) -> BaseDesign:
        design: BaseDesign = RULESETS[self.ruleset].design_type.model_validate(self.document)
        return design


class NewArmy(BaseModel):
    heading: dict[str, Any]
    placements: list[dict[str, Any]]
    places: list[int]  # For each entry, where its design is in `Contents.designs`.
    changed: datetime | None = None

    @classmethod
    def of(cls, army: Army, places: list[int], changed: datetime | None = None) -> Self:
        written = army.model_dump(
            mode="json", exclude_defaults=True, exclude={"entries": {"__all__": {"design"}}}
        )
        placements = written.pop("entries")
        return cls(heading=written, placements=placements, places=places, changed=changed)

    def with_designs(self, designs: Sequence[BaseDesign]) -> Army:
        """`designs` has one for each entry."""
        entries = tuple(
            Entry.model_construct(**dict(EntryFields.model_validate(placement)), design=design)
            for placement, design in zip(self.placements, designs, strict=True)
        )
        return Army.of(Heading.model_validate(self.heading), entries)


class Contents(BaseModel):
    """Each design once, however many armies share it."""

    designs: list[NewDesign] = []
    armies: list[NewArmy] = []
    photo_sizes: dict[str, int] = {}
    notices: list[str] = []

    @classmethod
    def of_army(cls, army: Army) -> Self:
        """Equal designs in it become one."""
        designs = [
            NewDesign(ruleset=army.ruleset, document=entry.design.as_json())
            for entry in army.entries
        ]
        contents = cls(designs=designs, armies=[NewArmy.of(army, list(range(len(designs))))])
        contents.share_equal_designs()
        return contents

    def share_equal_designs(self) -> None:
        kept: list[NewDesign] = []
        place_by_text: dict[str, int] = {}
        new_places = []
        for design in self.designs:
            text = json.dumps([design.ruleset, design.document], sort_keys=True)
            if text not in place_by_text:
                place_by_text[text] = len(kept)
                kept.append(design)
            new_places.append(place_by_text[text])
        self.designs = kept
        for army in self.armies:
            army.places = [new_places[place] for place in army.places]

    @property
    def lone_designs(self) -> list[NewDesign]:
        used = {place for army in self.armies for place in army.places}
        return [design for place, design in enumerate(self.designs) if place not in used]

    @property
    def design_count(self) -> int:
        """As in a library's limit, those in the bin do not count."""
        return sum(1 for design in self.designs if not design.binned)

    @property
    def is_one_army(self) -> bool:
        return len(self.armies) == 1 and not self.lone_designs

    def whole(self, army: NewArmy) -> Army:
        return army.with_designs([self.designs[place].parsed() for place in army.places])


def check_fit(library_id: int | None, contents: Contents) -> None:
    live = {"library_id": library_id or 0, "deleted_at": None}
    if contents.armies:
        check_room(SavedArmy.objects.filter(**live), "armies", len(contents.armies))
    check_room(SavedDesign.objects.filter(**live), "designs", contents.design_count)
    check_photo_room(library_id, contents.photo_sizes)


@transaction.atomic
def store_contents(library_id: int, contents: Contents) -> SavedArmy | None:
    """All of it or nothing, but for its photos. Gives the army, if one army is all it holds."""
    check_fit(library_id, contents)
    designs = [new.parsed() for new in contents.designs]
    design_rows = _store_designs(library_id, contents.designs, designs)
    army_rows = []
    for new in contents.armies:
        army = new.with_designs([designs[place] for place in new.places])
        row = store_army(library_id, army, [design_rows[place] for place in new.places])
        if new.changed:
            SavedArmy.objects.filter(pk=row.pk).update(updated_at=_not_in_future(new.changed))
        army_rows.append(row)
    return army_rows[0] if contents.is_one_army else None


def _store_designs(
    library_id: int, news: Sequence[NewDesign], designs: Sequence[BaseDesign]
) -> dict[int, SavedDesign]:
    """Their rows, by their places. Those for the bin go first, and so take no room."""
    rows: dict[int, SavedDesign] = {}
    in_order = sorted(range(len(news)), key=lambda place: news[place].number or 0)
    binned = [place for place in in_order if news[place].binned]
    live = [place for place in in_order if not news[place].binned]
    batches = [[place] for place in binned]
    batches += [list(run) for _, run in groupby(live, lambda place: news[place].ruleset)]
    for places in batches:
        ruleset = news[places[0]].ruleset
        shelved = shelve_all(library_id, ruleset, [designs[place] for place in places])
        for place, row in zip(places, shelved, strict=True):
            rows[place] = row
            _date_back(row, news[place])
    return rows


def _date_back(row: SavedDesign, new: NewDesign) -> None:
    if new.changed:
        binned = _not_in_future(new.binned) if new.binned else None
        SavedDesign.objects.filter(pk=row.pk).update(
            updated_at=_not_in_future(new.changed), deleted_at=binned
        )


def _not_in_future(moment: datetime) -> datetime:
    """A clock that was wrong must not keep an army at the top of the library."""
    return min(moment, timezone.now())
