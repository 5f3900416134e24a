"""What a player decides about an army. An army file is this document and a header."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

from creations.rules.base_design import BaseDesign
from creations.rulesets import DEFAULT_RULESET, RULESETS, Ruleset, why_they_do_not_mix
from creations.rulesets.brikwars2005.house_rules import BY_THE_BOOK, HouseRules
from creations.values.document import Document, is_blank
from creations.values.faults import RefusedError, likely_fix, quoted
from creations.values.fields import (
    Color,
    Flag,
    KeyWord,
    Name,
    Price,
    Text,
    Whole,
    at_most,
    squashed,
)
from creations.values.measures import MODELS

MAX_ENTRIES, MAX_MODELS = 300, 999
DEFAULT_COLOR = "#b3261e"


class Placement(Document):
    """An entry apart from its design."""

    id: Name = ""
    count: Annotated[int, Whole(1, MAX_MODELS, MODELS)] = 1
    counted: Flag = True
    squad: Name = ""
    aboard: Name = ""


@dataclass(frozen=True)
class _Unread:
    """A design as typed, on its way to the ruleset that is to read it."""

    typed: object
    ruleset: Ruleset[Any]


def _read_design(unread: _Unread, info: ValidationInfo) -> BaseDesign:
    typed, ruleset = unread.typed, unread.ruleset
    fields = {squashed(key) for key in typed} if isinstance(typed, dict) else set()
    fitting = [game for game in RULESETS.values() if fields.intersection(game.telltale_fields)]
    if fitting and ruleset not in fitting:
        fix = f'If all are {fitting[0].title} units, give the army "ruleset": "{fitting[0].key}".'
        raise RefusedError(f"{why_they_do_not_mix(fitting[0], ruleset)} {fix}")
    design: BaseDesign = ruleset.design_type.model_validate(typed, context=info.context)
    return design


_ANY_DESIGN = reduce(or_, (ruleset.design_type for ruleset in RULESETS.values()))


class Entry(Placement):
    design: Annotated[
        BaseDesign,
        PlainValidator(_read_design, json_schema_input_type=_ANY_DESIGN),
        PlainSerializer(BaseDesign.as_json),
    ]


class ReferenceOptions(Document):
    """Which texts the army's reference sheet follows."""

    squads: Annotated[str, KeyWord(("2005", "2010"))] = "2005"
    turn: Annotated[str, KeyWord(("book", "revised"))] = "book"
    advanced: Flag = False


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
    reference: ReferenceOptions = ReferenceOptions()

    @model_validator(mode="after")
    def _has_points_only_if_its_game_does(self) -> Self:
        used = {"budget": self.budget is not None, "house_rules": self.house_rules != BY_THE_BOOK}
        for field, is_used in used.items():
            if is_used and not self.game.has_points:
                raise RefusedError(
                    f"is not for {self.game.title}, which has no points. Leave it out.", field
                )
        return self

    @property
    def game(self) -> Ruleset[Any]:
        return RULESETS[self.ruleset]

    @property
    def signature(self) -> str:
        """The Fair Use Policy asks that printed material says who printed it."""
        return ", ".join(filter(None, (self.player, self.contact)))


class Army(Heading):
    entries: Annotated[tuple[Entry, ...], at_most(MAX_ENTRIES)] = Field(
        json_schema_extra={"maxItems": MAX_ENTRIES}
    )

    @field_validator("entries", mode="before")
    @classmethod
    def _designs_know_their_ruleset(cls, entries: object, info: ValidationInfo) -> object:
        if "ruleset" not in info.data:  # It was refused, so nothing can read the designs.
            return ()
        if not isinstance(entries, list) or len(entries) > MAX_ENTRIES:
            return entries
        return [_with_unread_design(entry, RULESETS[info.data["ruleset"]]) for entry in entries]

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


def _with_unread_design(entry: object, ruleset: Ruleset[Any]) -> object:
    if not isinstance(entry, dict):
        return entry
    designs = [key for key in entry if squashed(key) == "design" and not is_blank(entry[key])]
    return entry | {key: _Unread(entry[key], ruleset) for key in designs}


def carriers_of(index: int, carriers: list[int | None]) -> Iterator[int]:
    """Everything that an entry is aboard, nearest first. It ends even on a loop."""
    carrier = carriers[index]
    for _ in carriers:
        if carrier is None:
            return
        yield carrier
        carrier = carriers[carrier]
