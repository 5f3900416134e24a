"""Damage against Armor, as the bars of a small chart."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray

from creations.rules.odds import Roll, totals_of

WIDTH, HEIGHT = 360, 130
_MOST_BARS, _MOST_LABELS, _TAIL = 36, 9, 0.002


@dataclass(frozen=True)
class Bar:
    left: float
    width: float
    damage: float  # Heights.
    armor: float
    label: str

    @property
    def middle(self) -> float:
        return round(self.left + self.width, 1)


def bars(damage: Roll, armor: Roll) -> list[Bar]:
    series = [totals_of(damage, as_armor=False), totals_of(armor, as_armor=True)]
    ends = [end for totals, chances in series for end in _likely_range(totals, chances)]
    step = ceil((max(ends) - min(ends) + 1) / _MOST_BARS)
    edges = np.arange(min(ends), max(ends) + step + 1, step)
    heights = [np.histogram(totals, edges - 0.5, weights=chances)[0] for totals, chances in series]
    scale, count = HEIGHT / max(each.max() for each in heights), len(edges) - 1
    width, every = WIDTH / count, ceil(count / (_MOST_LABELS if max(ends) < 1000 else 4))
    return [
        Bar(
            round(n * width, 1),
            round(width * 0.45, 1),
            round(d * scale, 1),
            round(a * scale, 1),
            str(edges[n]) * (n % every == 0),
        )
        for n, (d, a) in enumerate(zip(*heights, strict=True))
    ]


def _likely_range(totals: NDArray[np.int_], chances: NDArray[np.float64]) -> tuple[int, int]:
    order = np.argsort(totals)
    low, high = np.searchsorted(np.cumsum(chances[order]), [_TAIL, 1 - _TAIL])
    return int(totals[order][low]), int(totals[order][high])
