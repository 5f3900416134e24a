"""A design once it is priced: the shapes that pages, cards and reports read."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from creations.rules.base_design import BaseDesign
from creations.rules.prices import Line, Source, marked, total_of
from creations.values.dice import Dice
from creations.values.phrases import times

# The ways to move, by their keys in a design.
MEDIA = {"ground": "Ground", "water": "Water", "underwater": "Underwater", "flight": "Flight"}
# The two Ranges that are no distance.
CLOSE_COMBAT = "CC"
RAM = "ram"


@dataclass(frozen=True)
class RuleWarning:
    code: str
    message: str
    rule: str  # Its section of the rulebook. Empty where that is not known.

    @property
    def cited_message(self) -> str:
        return f"{self.message} (§{self.rule})" if self.rule else self.message


def warning_if(code: str, sentences: Iterable[str], rule: str = "") -> list[RuleWarning]:
    """One warning with a sentence for each way that its rule is broken, or none."""
    message = " ".join(sentences)
    return [RuleWarning(code, message, rule)] if message else []


@dataclass(frozen=True)
class Stat:
    label: str
    value: str
    kind: str  # Picks its colour on a page: size, armor, move or skill.

    def __str__(self) -> str:
        return f"{self.label} {self.value}"


def move_stats(moves: Mapping[str, int]) -> Iterator[Stat]:
    """One stat for each way that a unit moves."""
    for medium, inches in moves.items():
        label = "Move" if medium == "ground" else MEDIA[medium]
        yield Stat(label, f'{inches}"', "move")


class Stats(ABC):
    """Each game has a frozen dataclass of its own stats."""

    @property
    @abstractmethod
    def labelled(self) -> list[Stat]:
        """Those that this unit has, for pages and lists."""

    @property
    @abstractmethod
    def reported(self) -> dict[str, object]:
        """As JSON, for the price report."""

    @property
    def summary(self) -> str:
        return " · ".join(str(stat) for stat in self.labelled)


@dataclass(frozen=True)
class Attack:
    """A row of the weapon table. A shield has one too, without Damage.

    A game adds fields in a subclass, which it names as its unit's `attack_type`.
    """

    name: str
    use: int | None
    range: str | None
    damage: Dice | None
    count: int = 1
    notes: tuple[str, ...] = ()
    one_use: bool = False

    @property
    def is_close(self) -> bool:
        return self.range in (CLOSE_COMBAT, RAM)

    @property
    def summary(self) -> str:
        figures = {"Use": self.use, "Range": self.range, "Damage": self.damage}
        given = [f"{label} {value}" for label, value in figures.items() if value is not None]
        return f"{times(self.name, self.count)}: {', '.join(given)}"


@dataclass(frozen=True)
class Companion:
    """A ready design that the army page offers to add to an entry: its crew, or its mount."""

    armoury_key: str
    offer: str  # The words on the button.
    count: int = 1


@dataclass(frozen=True)
class PricedUnit:
    """A game adds fields in a subclass. A frozen army stores them, so a new one needs a default."""

    attack_type: ClassVar[type[Attack]] = Attack

    design: BaseDesign
    lines: tuple[Line, ...]  # Empty in a game without a currency.
    stats: Stats
    attacks: tuple[Attack, ...]
    warnings: tuple[RuleWarning, ...]

    @cached_property
    def each(self) -> Fraction:
        """The price of one model."""
        return total_of(self.lines)

    @cached_property
    def sources(self) -> set[Source]:
        return {source for line in self.lines for source in line.sources}

    @property
    def marked_each(self) -> str:
        return marked(self.each, self.sources)

    @property
    def estimate(self) -> Line | None:
        """Its first estimated line, which the army page offers to replace."""
        return next((line for line in self.lines if line.source == "estimated"), None)

    @property
    def reported(self) -> dict[str, object]:
        """What its game adds to its entry in the price report, as JSON."""
        return {}

    @property
    def tags(self) -> list[str]:
        """A word or two for each thing that the rest of the army does to it."""
        return []

    @property
    def missing_crew(self) -> Companion | None:
        """Who would mend its warning about crew. The page offers them under its warnings."""
        return None

    @property
    def mount(self) -> Companion | None:
        """What it usually rides. The page offers that while it is aboard nothing."""
        return None
