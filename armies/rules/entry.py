"""One line of an army: a design, how many models have it, and where they belong."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import (
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from armies.rules.any_game import any_game
from creations.rules.base_design import BaseDesign
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS, why_they_do_not_mix
from creations.values.document import Document, is_blank
from creations.values.faults import RefusedError
from creations.values.fields import Flag, Name, Whole, at_most, listed, squashed
from creations.values.measures import MODELS

MAX_MODELS = 999


class EntryFields(Document):
    """An entry apart from its design."""

    id: Name = ""
    count: Annotated[int, Whole(1, MAX_MODELS, MODELS)] = 1
    counted: Flag = True
    squad: Name = ""
    aboard: Name = ""
    names: Annotated[tuple[Name, ...], at_most(MAX_MODELS)] = listed(MAX_MODELS)  # Of its models.
    benched: Flag = False  # Left at home, with all aboard it.

    @field_validator("names")
    @classmethod
    def _without_blanks(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name)

    @model_validator(mode="after")
    def _a_model_for_each_name(self) -> Self:
        if len(self.names) > self.count:
            too_many = f"has {len(self.names)} names, but the count is {self.count}."
            raise RefusedError(f"{too_many} Raise the count, or remove a name.", "names")
        return self


@dataclass(frozen=True)
class _UnreadDesign:
    """A design as typed, with the game that is to read it. An entry cannot see its army's."""

    typed: object
    game: Ruleset


def with_unread_design(entry: object, game: Ruleset) -> object:
    """Tells the design of an entry, as it was typed, which game it belongs to."""
    if not isinstance(entry, dict):
        return entry
    marked = dict(entry)
    for key, typed in entry.items():
        if squashed(key) == "design" and not is_blank(typed):
            marked[key] = _UnreadDesign(typed, game)
    return marked


def _read_design(unread: _UnreadDesign, info: ValidationInfo) -> BaseDesign:
    design_type: type[BaseDesign] = unread.game.design_type
    try:
        return design_type.model_validate(unread.typed, context=info.context)
    except ValidationError:
        _refuse_if_from_another_game(unread)
        raise


def _refuse_if_from_another_game(unread: _UnreadDesign) -> None:
    """Then the likely mistake is the army's ruleset, and faults in its fields would mislead."""
    if not isinstance(unread.typed, dict):
        return
    typed = {squashed(key) for key in unread.typed}
    others = [game for game in RULESETS.values() if _suits_better(game, unread.game, typed)]
    if others:
        other = max(others, key=lambda game: len(typed & _fields_of(game)))
        fix = f'If all are {other.title} units, give the army "ruleset": "{other.key}".'
        raise RefusedError(f"{why_they_do_not_mix(other, unread.game)} {fix}")


def _suits_better(other: Ruleset, own: Ruleset, typed: set[str]) -> bool:
    """Games may have fields in common, so only a telltale that the rival lacks counts."""
    speaks_for_other = typed & (_telltales_of(other) - _fields_of(own))
    speaks_for_own = typed & (_telltales_of(own) - _fields_of(other))
    return bool(speaks_for_other) and not speaks_for_own


def _fields_of(game: Ruleset) -> set[str]:
    return {squashed(name) for name in game.design_type.model_fields}


def _telltales_of(game: Ruleset) -> set[str]:
    return {squashed(name) for name in game.design_type.telltale_fields}


class Entry(EntryFields):
    design: Annotated[
        BaseDesign,
        PlainValidator(_read_design, any_game(lambda game: game.design_type)),
        PlainSerializer(BaseDesign.as_json),
    ]
