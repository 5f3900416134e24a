"""An army apart from its entries. Its game reads its budget, house rules and reference options."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from armies.rules.any_game import any_game
from armies.rules.emblem import Emblem
from cards.backdrops import BACKDROPS, DEFAULT_BACKDROP
from cards.card import Livery
from creations.rules.house_rules import BaseHouseRules
from creations.rules.reference_options import BaseReferenceOptions
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS, RulesetKey
from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import Color, KeyWord, Name, Points, Text, squashed
from creations.values.measures import PLAIN
from creations.values.points import as_number

DEFAULT_COLOR = "#b3261e"


def _game_in(info: ValidationInfo) -> Ruleset:
    """If the ruleset was refused, the other fields are still checked, by the default one."""
    return RULESETS[info.data.get("ruleset", DEFAULT_RULESET)]


def _read_budget(typed: object, info: ValidationInfo) -> Fraction:
    game = _game_in(info)
    if game.currency is None:
        raise RefusedError(f"is not for {game.title}, which has no points. Leave it out.")
    return Points(0, game.currency.measure).read(typed)


def _read_house_rules(typed: object, info: ValidationInfo) -> object:
    """Every game takes rules in words, even one that refuses all settings."""
    house_rules_type = _game_in(info).house_rules_type
    if not isinstance(typed, dict):
        return house_rules_type.model_validate(typed)
    in_words = {key: value for key, value in typed.items() if squashed(key) == "text"}
    settings = {key: value for key, value in typed.items() if key not in in_words}
    text = BaseHouseRules.model_validate(in_words).text
    return house_rules_type.model_validate(settings).changed(text=text)


def _read_reference_options(typed: object, info: ValidationInfo) -> object:
    return _game_in(info).reference_options_type.model_validate(typed)


Budget = Annotated[
    Fraction,
    PlainValidator(_read_budget),
    PlainSerializer(as_number),
    WithJsonSchema(Points(0, PLAIN).json_schema()),
]
AnyHouseRules = Annotated[
    BaseHouseRules,
    PlainValidator(_read_house_rules, any_game(lambda game: game.house_rules_type)),
    PlainSerializer(Document.as_json),
]
_ReferenceOptions = Annotated[
    BaseReferenceOptions,
    PlainValidator(_read_reference_options, any_game(lambda game: game.reference_options_type)),
    PlainSerializer(Document.as_json),
]


class Heading(Document):
    name: Name
    ruleset: RulesetKey = DEFAULT_RULESET
    budget: Budget | None = None
    color: Color = DEFAULT_COLOR
    second_color: Color = ""
    emblem: Emblem = ""
    backdrop: Annotated[str, KeyWord(BACKDROPS)] = DEFAULT_BACKDROP
    player: Name = ""
    contact: Name = ""
    objective: Text = ""
    notes: Text = ""
    # Left out, these are read as {}, which gives the game's own defaults.
    house_rules: AnyHouseRules = Field(default={}, validate_default=True)
    reference: _ReferenceOptions = Field(default={}, validate_default=True)

    def as_json(self) -> dict[str, Any]:
        written = super().as_json()
        return {name: value for name, value in written.items() if value != {}}

    @property
    def game(self) -> Ruleset:
        return RULESETS[self.ruleset]

    @property
    def livery(self) -> Livery:
        return Livery(self.name, self.color, self.second_color, self.emblem, self.backdrop)

    @property
    def signature(self) -> str:
        """The Fair Use Policy asks that printed material says who printed it."""
        return ", ".join(part for part in (self.player, self.contact) if part)
