"""Keeps the time and the memory of one picture within bounds."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.errors import ModelError

Integers = NDArray[np.int64]

# A model of 5,000 parts takes about a twentieth of this.
MAX_STEPS = 1_000_000_000
_BATCH = 60_000  # Arrays of this length stay in the processor's cache.
_TOO_CROWDED = (
    "The model cannot be drawn: too many of its surfaces or lines lie behind each other. "
    "Look for parts that are placed many times in one spot."
)


class Effort:
    """Counts steps, each about as long as painting one sample.

    The limits on a model do not bound these, since any triangle may fill the whole picture.
    """

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise ModelError(_TOO_CROWDED)


def batches(lengths: Integers) -> Iterator[slice]:
    """Cuts a list of runs into stretches that are short enough to spell out at once."""
    ends = np.cumsum(lengths)
    marks = np.arange(_BATCH, lengths.sum(), _BATCH)
    cuts = sorted({0, *np.searchsorted(ends, marks).tolist(), len(lengths)})
    for start, stop in pairwise(cuts):
        yield slice(start, stop)


def counting_up(lengths: Integers) -> Integers:
    """Counts from 0 within each run: lengths of 2 and 3 give 0, 1, 0, 1, 2."""
    starts = np.cumsum(lengths) - lengths
    return np.arange(lengths.sum()) - np.repeat(starts, lengths)
