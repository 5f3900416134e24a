"""Prices as every game shows them: a currency, the lines of a bill, and their marks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from creations.values.measures import Measure
from creations.values.points import FREE, show_points

# Where a price comes from: the rulebook, our estimate, or the player.
Source = Literal["printed", "estimated", "house"]
MARKS: dict[Source, str] = {"printed": "", "estimated": "≈", "house": "*"}


@dataclass(frozen=True)
class Currency:
    symbol: str
    measure: Measure  # How players type it beside a number.
    first_budget: Fraction  # That of a new army.
    budget_rule: str  # The section that an army over its budget breaks, if it is known.

    def __str__(self) -> str:
        return self.symbol


@dataclass(frozen=True)
class Line:
    """One line of a unit's bill."""

    name: str
    cost: Fraction
    rule: str  # Its section of the rulebook. Empty where that is not known.
    source: Source = "printed"
    stock_key: str = ""  # The key of the house price that would replace this one.
    detail: str = ""  # What a named item is, such as "Size 4 Gun".

    @property
    def label(self) -> str:
        if self.detail:
            return f"{self.name} ({self.detail})"
        return self.name

    @property
    def citation(self) -> str:
        return f"§{self.rule}" if self.rule else ""

    @property
    def sources(self) -> set[Source]:
        """What it marks a price with. A free item of the player's own changes no price.

        A stock item at a house price of 0 does, since it would have cost something.
        """
        is_free_extra = self.source == "house" and not self.cost and not self.stock_key
        return set() if is_free_extra else {self.source}

    @property
    def marked_cost(self) -> str:
        return marked(self.cost, self.sources)


def total_of(lines: Iterable[Line]) -> Fraction:
    return sum((line.cost for line in lines), FREE)


def marked(
    points: Fraction, sources: set[Source], show: Callable[[Fraction], object] = show_points
) -> str:
    """A price with ≈ before it if any of it is estimated, and * after it if any is the player's."""
    text = str(show(points))
    if "estimated" in sources:
        text = MARKS["estimated"] + text
    if "house" in sources:
        text += MARKS["house"]
    return text


def marked_sum(
    points: Fraction, is_estimated: bool, show: Callable[[Fraction], object] = show_points
) -> str:
    """A sum of prices. It carries ≈, but leaves the * to the prices themselves."""
    return marked(points, {"estimated"} if is_estimated else set(), show)


def legend(sources: set[Source]) -> str:
    """Says what those of the marks mean that are in use."""
    meanings: dict[Source, str] = {"estimated": "estimated", "house": "house value"}
    in_use = [source for source in meanings if source in sources]
    return ", ".join(f"{MARKS[source]} {meanings[source]}" for source in in_use)
