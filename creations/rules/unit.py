"""A design once it is priced: the shapes that pages, cards and reports read."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Generic

from typing_extensions import TypeVar

from creations.rules.base_design import BaseDesign
from creations.rulesets.brikwars2005.catalogue import MEDIA
from creations.rulesets.brikwars2005.stock import CLOSE_COMBAT, RAM, Source
from creations.values.dice import Dice
from creations.values.phrases import times
from creations.values.points import FREE, show_points

D = TypeVar("D", bound=BaseDesign, default=BaseDesign, covariant=True)
MARKS: dict[Source, str] = {"printed": "", "estimated": "≈", "house": "*"}


@dataclass(frozen=True)
class Line:
    name: str
    cost: Fraction
    rule: str
    source: Source = "printed"
    stock_key: str = ""  # The key in `prices` that would replace this price.
    detail: str = ""  # What a named item is, such as "Size 4 Gun".

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name

    @property
    def marked_cost(self) -> str:
        return marked(self.cost, {self.source})


def marked(
    points: Fraction, sources: set[Source], show: Callable[[Fraction], object] = show_points
) -> str:
    """A price with ≈ before it if any of it is estimated, and * after it if any is the player's."""
    before = MARKS["estimated"] * ("estimated" in sources)
    return f"{before}{show(points)}{MARKS['house'] * ('house' in sources)}"


def legend(sources: set[Source]) -> str:
    meanings: dict[Source, str] = {"estimated": "estimated", "house": "house value"}
    return ", ".join(f"{MARKS[key]} {word}" for key, word in meanings.items() if key in sources)


def total_of(lines: "tuple[Line, ...] | list[Line]") -> Fraction:
    return sum((line.cost for line in lines), FREE)


@dataclass(frozen=True)
class RuleWarning:
    code: str
    message: str
    rule: str


@dataclass(frozen=True)
class Stats:
    size: int | None
    skill: Dice | None
    armor: Dice | None
    move: dict[str, int]

    @property
    def pace(self) -> int:
        return max(self.move.values(), default=0)

    @property
    def labelled(self) -> list[tuple[str, str]]:
        """Each stat that the unit has: its kind, and its name with its value."""
        stats = [("size", f'Size {self.size}"')] * (self.size is not None)
        stats += [("armor", f"Armor {self.armor}")] * bool(self.armor)
        for medium, inches in self.move.items():
            stats.append(("move", f'{"Move" if medium == "ground" else MEDIA[medium]} {inches}"'))
        return stats + [("skill", f"Skill {self.skill}")] * bool(self.skill)

    @property
    def summary(self) -> str:
        return " · ".join(words for _, words in self.labelled)


@dataclass(frozen=True)
class Attack:
    """A row of the weapon table. Shields and Armor Plates have one, without Damage."""

    name: str
    use: int | None
    range: str | None
    damage: Dice | None
    count: int = 1
    notes: tuple[str, ...] = ()
    one_use: bool = False
    is_heavy: bool = False  # Or larger, as a Charging Weapon must be (5.4).

    @property
    def is_close(self) -> bool:
        return self.range in (CLOSE_COMBAT, RAM)

    @property
    def summary(self) -> str:
        figures = {"Use": self.use, "Range": self.range, "Damage": self.damage}
        name = times(self.name, self.count)
        return f"{name}: " + ", ".join(f"{k} {v}" for k, v in figures.items() if v is not None)


@dataclass(frozen=True)
class Deployment:
    """What the rest of the army means for one entry."""

    count: int = 1
    counted: bool = True
    crankiness: int = 0
    mounted: bool = False
    operators_aboard: int | None = None  # None outside an army, where nobody could be aboard.


ALONE = Deployment()


@dataclass(frozen=True)
class PricedUnit(Generic[D]):
    design: D
    lines: tuple[Line, ...]
    bare: Fraction
    crankiness: int
    stats: Stats
    attacks: tuple[Attack, ...]
    warnings: tuple[RuleWarning, ...]

    @cached_property
    def each(self) -> Fraction:
        return total_of(self.lines)

    @cached_property
    def sources(self) -> set[Source]:
        return {line.source for line in self.lines}

    @property
    def marked_each(self) -> str:
        return marked(self.each, self.sources)

    @property
    def needs_operator(self) -> bool:
        return any(warning.code == "no-operator" for warning in self.warnings)

    @property
    def estimate(self) -> Line | None:
        return next((line for line in self.lines if line.source == "estimated"), None)
