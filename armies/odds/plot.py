"""Damage against Armor, as the bars of a small chart."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray

from creations.rules.odds import Roll, Totals, totals_of

# The room for the bars, in the units of plot.html.
_WIDTH = 360
_HEIGHT = 130
_MOST_BARS = 36
_MOST_LABELS = 9
_MOST_LONG_LABELS = 4  # Of four digits or more.
_TAIL = 0.002  # The chance that is left off each end.


@dataclass(frozen=True)
class Bar:
    """Two columns side by side, each `width` wide, for one total or a run of totals."""

    left: float
    width: float
    damage_height: float
    armor_height: float
    label: str

    @property
    def middle(self) -> float:
        return round(self.left + self.width, 1)


def bars(damage: Roll, armor: Roll) -> list[Bar]:
    damage_totals = totals_of(damage, as_armor=False)
    armor_totals = totals_of(armor, as_armor=True)
    ends = [*_likely_ends(damage_totals), *_likely_ends(armor_totals)]
    lowest = min(ends)
    highest = max(ends)
    totals_per_bar = ceil((highest - lowest + 1) / _MOST_BARS)
    edges = np.arange(lowest, highest + totals_per_bar + 1, totals_per_bar)

    damage_chances = _chances_between(edges, damage_totals)
    armor_chances = _chances_between(edges, armor_totals)
    scale = _HEIGHT / max(damage_chances.max(), armor_chances.max())
    count = len(edges) - 1
    spacing = _WIDTH / count
    most_labels = _MOST_LABELS if highest < 1000 else _MOST_LONG_LABELS
    bars_per_label = ceil(count / most_labels)
    return [
        Bar(
            left=round(index * spacing, 1),
            width=round(spacing * 0.45, 1),
            damage_height=round(damage_chances[index] * scale, 1),
            armor_height=round(armor_chances[index] * scale, 1),
            label=str(edges[index]) if index % bars_per_label == 0 else "",
        )
        for index in range(count)
    ]


def _likely_ends(totals: Totals) -> tuple[int, int]:
    """The lowest and the highest total that are worth drawing."""
    order = np.argsort(totals.values)
    values = totals.values[order]
    low, high = np.searchsorted(np.cumsum(totals.chances[order]), [_TAIL, 1 - _TAIL])
    return int(values[low]), int(values[high])


def _chances_between(edges: NDArray[np.int_], totals: Totals) -> NDArray[np.float64]:
    # Half a point lower, no total lies on an edge.
    chances, _edges = np.histogram(totals.values, edges - 0.5, weights=totals.chances)
    return chances
