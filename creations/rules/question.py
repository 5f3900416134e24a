"""A question for the odds calculator, as a game describes it: its form and its answer."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from creations.rules.choices import Choice
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import Roll
from creations.values.document import Document
from creations.values.form_data import Errors, validated

# What was typed into a form, or brought by a picked unit, by the names of the fields.
Figures = Mapping[str, Any]


@dataclass(frozen=True)
class QuestionField:
    """Games that have a field of the same name share it, so what is typed survives a switch.

    They may label it differently, but must put it in the same place.
    """

    name: str
    label: str
    kind: Literal["dice", "whole", "signed", "checkbox", "select"] = "dice"
    first_value: str = ""  # When the page opens.
    placeholder: str = ""
    hint: str = ""
    choices: tuple[Choice, ...] = ()
    replaced_by_pick: bool = False  # Otherwise what is typed wins over a picked unit's figure.
    flag_help: str = ""  # For the `odds` command, where each field of an attack is a flag.


@dataclass(frozen=True)
class OwnFields:
    """Fields that a game draws itself. Its template gets `form`, and `context` as `given`."""

    template: str
    names: tuple[str, ...]
    context: Mapping[str, object]


@dataclass(frozen=True)
class Panel:
    """One box of the form, from top to bottom."""

    own_fields: OwnFields | None = None
    row: tuple[QuestionField, ...] = ()  # Short ones, side by side.
    below: tuple[QuestionField, ...] = ()  # Each on a line of its own.
    hint: str = ""


@dataclass(frozen=True)
class QuestionForm:
    attacker: Panel
    target: Panel
    modifiers: Panel = field(default_factory=Panel)

    @property
    def panels(self) -> tuple[Panel, ...]:
        return (self.attacker, self.target, self.modifiers)

    @property
    def fields(self) -> dict[str, QuestionField]:
        return {each.name: each for panel in self.panels for each in (*panel.row, *panel.below)}

    @property
    def names(self) -> list[str]:
        """Of everything that the form sends."""
        names = list(self.fields)
        for panel in self.panels:
            if panel.own_fields:
                names += panel.own_fields.names
        return names


@dataclass(frozen=True)
class Result:
    """One of the large figures at the top of an answer."""

    label: str
    value: str


@dataclass(frozen=True)
class Plot:
    """Two rolls, for a chart of how likely their totals are."""

    damage: Roll
    damage_caption: str
    armor: Roll
    armor_caption: str


@dataclass(frozen=True)
class ComparedRow:
    label: str
    attacker: str
    target: str


@dataclass(frozen=True)
class Comparison:
    """A table with a column for each side."""

    heading: ComparedRow
    rows: tuple[ComparedRow, ...]


@dataclass(frozen=True)
class Explanation:
    """An answer as the page shows it."""

    results: list[Result]  # The last is the chief one.
    remarks: list[str]  # Sentences.
    plot: Plot | None = None
    comparison: Comparison | None = None


class Question(Document):
    form: ClassVar[QuestionForm]

    @classmethod
    def read(cls, figures: Figures) -> tuple[Self | None, Errors]:
        """Takes the fields of its own form. The page sends those of the other games too."""
        return validated(cls, {name: figures.get(name) for name in cls.form.fields})

    @abstractmethod
    def explained(self) -> Explanation: ...


@dataclass(frozen=True)
class Offer:
    """One way to pick a unit in the calculator, and the figures that it then brings."""

    label: str
    figures: Figures


Offers = Callable[[PricedForce[Any, Any], PricedEntry[Any]], Iterable[Offer]]


@dataclass(frozen=True)
class Calculator:
    """A game's part in one page of the calculator."""

    question: type[Question]
    attackers: Offers
    targets: Offers
