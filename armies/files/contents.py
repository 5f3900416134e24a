"""What an import adds to a library, in a form that can be stored as JSON. Photos are hashes."""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel

from armies.files.recount import Recount
from armies.rules.army import Army
from armies.rules.entry import Entry, EntryFields
from armies.rules.heading import Heading
from creations.rules.base_design import BaseDesign
from creations.rulesets import RULESETS

# A reader hands each photo over as it meets it: its hash, and its file.
KeepPhoto = Callable[[str, bytes], None]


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
    entry_fields: list[dict[str, Any]]
    design_indexes: list[int]  # For each entry, where its design is in `Contents.designs`.
    changed: datetime | None = None

    @classmethod
    def of(cls, army: Army, indexes: list[int], changed: datetime | None = None) -> Self:
        every_entrys_design = {"entries": {"__all__": {"design"}}}
        heading = army.model_dump(mode="json", exclude_defaults=True, exclude=every_entrys_design)
        entry_fields = heading.pop("entries")
        return cls(
            heading=heading, entry_fields=entry_fields, design_indexes=indexes, changed=changed
        )

    def with_designs(self, designs: Sequence[BaseDesign]) -> Army:
        """The army as a document, given a design for each of its entries."""
        entries = [
            Entry.model_construct(**dict(EntryFields.model_validate(fields)), design=design)
            for fields, design in zip(self.entry_fields, designs, strict=True)
        ]
        return Army.of(Heading.model_validate(self.heading), entries)


class Contents(BaseModel):
    """Each design once, however many armies share it."""

    designs: list[NewDesign] = []
    armies: list[NewArmy] = []
    photo_sizes: dict[str, int] = {}
    notices: list[str] = []
    recount: Recount | None = None

    @classmethod
    def of_army(cls, army: Army) -> Self:
        """The contents of one army file. Equal designs in it become one."""
        designs = [
            NewDesign(ruleset=army.ruleset, document=entry.design.as_json())
            for entry in army.entries
        ]
        indexes = list(range(len(designs)))
        contents = cls(designs=designs, armies=[NewArmy.of(army, indexes)])
        contents.share_equal_designs()
        return contents

    def share_equal_designs(self) -> None:
        """Keeps the first of each set of equal designs, and points the armies at it."""
        kept: list[NewDesign] = []
        index_by_text: dict[str, int] = {}
        new_indexes = []
        for design in self.designs:
            text = json.dumps([design.ruleset, design.document], sort_keys=True)
            if text not in index_by_text:
                index_by_text[text] = len(kept)
                kept.append(design)
            new_indexes.append(index_by_text[text])
        self.designs = kept
        for army in self.armies:
            army.design_indexes = [new_indexes[index] for index in army.design_indexes]

    @property
    def lone_designs(self) -> list[NewDesign]:
        used = {index for army in self.armies for index in army.design_indexes}
        return [design for index, design in enumerate(self.designs) if index not in used]

    @property
    def design_count(self) -> int:
        """How many count against a library's limit: those in the bin do not."""
        return sum(1 for design in self.designs if not design.binned)

    @property
    def is_one_army(self) -> bool:
        return len(self.armies) == 1 and not self.lone_designs

    def whole(self, army: NewArmy) -> Army:
        """One of its armies as a document, with its designs in it."""
        return army.with_designs([self.designs[index].parsed() for index in army.design_indexes])
