"""What a player decides about an army. An army file is this document and a header."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from creations.rules.design import Design
from creations.rules.document import Document
from creations.rules.faults import RefusedError, likely_fix, quoted
from creations.rules.fields import Color, Flag, KeyWord, Name, Price, Text, Whole, at_most
from creations.rules.house_rules import BY_THE_BOOK, HouseRules
from creations.rules.rulesets import DEFAULT_RULESET, RULESETS

MAX_ENTRIES, MAX_MODELS = 300, 999
DEFAULT_COLOR = "#b3261e"


class Placement(Document):
    """An entry apart from its design."""

    id: Name = ""
    count: Annotated[int, Whole(1, MAX_MODELS)] = 1
    counted: Flag = True
    squad: Name = ""
    aboard: Name = ""


class Entry(Placement):
    design: Design


class Heading(Document):
    """An army apart from its entries."""

    name: Name
    ruleset: Annotated[str, KeyWord(RULESETS)] = DEFAULT_RULESET
    budget: Price | None = None
    color: Color = DEFAULT_COLOR
    player: Name = ""
    contact: Name = ""
    objective: Text = ""
    notes: Text = ""
    house_rules: HouseRules = BY_THE_BOOK

    @property
    def signature(self) -> str:
        """The Fair Use Policy asks that printed material says who printed it."""
        return ", ".join(filter(None, (self.player, self.contact)))


class Army(Heading):
    entries: Annotated[tuple[Entry, ...], at_most(MAX_ENTRIES)] = Field(
        json_schema_extra={"maxItems": MAX_ENTRIES}
    )

    @model_validator(mode="after")
    def _entries_link_up(self) -> Self:
        self._check_ids()
        carriers = self.carriers
        for index, entry in enumerate(self.entries):
            if index in carriers_of(index, carriers):
                loop = f"{quoted(entry.aboard)} makes a loop: the entry would be aboard itself."
                raise RefusedError(f"{loop} Remove one link.", "entries", index, "aboard")
        return self

    def _check_ids(self) -> None:
        ids = [entry.id for entry in self.entries]
        for index, entry in enumerate(self.entries):
            if entry.id and (first := ids.index(entry.id)) != index:
                repeated = f"{quoted(entry.id)} is repeated from entries[{first}]."
                raise RefusedError(f"{repeated} Give each its own.", "entries", index, "id")
            if entry.aboard and entry.aboard not in ids:
                known = [key for key in ids if key]
                fix = likely_fix(entry.aboard, known) if known else 'Give its carrier that "id".'
                unknown = f"no entry has the id {quoted(entry.aboard)}. {fix}"
                raise RefusedError(unknown, "entries", index, "aboard")

    @property
    def carriers(self) -> list[int | None]:
        """For each entry, the index of the entry that it is directly aboard."""
        indexes = {entry.id: index for index, entry in enumerate(self.entries) if entry.id}
        return [indexes.get(entry.aboard) for entry in self.entries]


def carriers_of(index: int, carriers: list[int | None]) -> Iterator[int]:
    """Everything that an entry is aboard, nearest first. It ends even on a loop."""
    carrier = carriers[index]
    for _ in carriers:
        if carrier is None:
            return
        yield carrier
        carrier = carriers[carrier]
