"""The budget bar: where an army's points went."""

from dataclasses import dataclass
from fractions import Fraction

from armies.rules.pricing import PricedArmy
from creations.values.points import FREE


@dataclass(frozen=True)
class Spending:
    category: str
    points: Fraction
    percent: float  # Of the bar, which ends at the budget or, past that, at the total.


def spending(priced: PricedArmy) -> list[Spending]:
    whole_bar = max(priced.total, priced.army.budget or FREE)
    return [
        Spending(category, points, _percent(points, whole_bar))
        for category, points in priced.totals_by_category.items()
        if points
    ]


def percent_over(priced: PricedArmy) -> float:
    """How much of the bar lies past the budget."""
    if not priced.excess:
        return 0
    return _percent(priced.excess, priced.total)


def _percent(part: Fraction, whole: Fraction) -> float:
    return round(float(100 * part / whole), 2)
