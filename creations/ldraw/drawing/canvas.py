"""Finds the nearest triangle at each sample."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.drawing.effort import Effort, Integers, batches, counting_up
from creations.ldraw.geometry import Floats

FAR = np.float32(1e7)  # The depth where there is nothing.
NO_TRIANGLE = (1 << 28) - 1

# A sample holds its depth in its high bits and its triangle's number in the low ones,
# so that keeping the smaller of two values keeps the nearer triangle.
_NUMBER_BITS = 28
_DEPTH_STEPS = 1 << 16  # To a sample.
_EMPTY = np.iinfo(np.int64).max
_STEPS_PER_SPAN = 10


@dataclass(frozen=True)
class _Spans:
    """Stretches of one row that one triangle covers."""

    starts: Integers  # The index of its first sample.
    lengths: Integers
    values: Integers  # At its first sample.
    slopes: Integers  # What the value gains with each further sample.


class Canvas:
    def __init__(self, width: int, height: int, effort: Effort) -> None:
        self._samples = np.full((height, width), _EMPTY)
        self._effort = effort
        self.is_blank = True

    def paint(self, corners: Floats, numbers: Integers) -> None:
        """`corners` is 3 × 3 × n: x, y and depth, of each corner, of each triangle."""
        corners = _from_top_to_bottom(corners)
        rows = np.ceil(corners[1]).clip(0, len(self._samples)).astype(np.int64)
        heights = rows[2] - rows[0]
        self._effort.spend(_STEPS_PER_SPAN * int(heights.sum()))
        for batch in batches(heights):
            y = np.repeat(rows[0, batch], heights[batch]) + counting_up(heights[batch])
            triangles = np.repeat(corners[:, :, batch], heights[batch], axis=2)
            self._fill(self._spans(triangles, y, np.repeat(numbers[batch], heights[batch])))
            self.is_blank = False

    def covers(self, rows: slice, columns: slice, depth: float) -> bool:
        """Whether all of that area has something nearer."""
        area = self._samples[rows, columns]
        self._effort.spend(area.size // 10)
        return int(area.max(initial=0)) >> _NUMBER_BITS < depth * _DEPTH_STEPS

    def depths(self) -> Floats:
        depths = self._samples.astype(np.float32)
        depths /= _DEPTH_STEPS << _NUMBER_BITS
        depths[self._samples == _EMPTY] = FAR
        return depths

    def numbers(self, rows: slice) -> Integers:
        """Of the triangle at each sample, or NO_TRIANGLE."""
        numbers: Integers = self._samples[rows] & NO_TRIANGLE
        return numbers

    def _spans(self, triangles: Floats, rows: Integers, numbers: Integers) -> _Spans:
        """Where each triangle crosses the row that is given with it."""
        y = rows.astype(np.float32)
        top = triangles[:, 0]
        middle = triangles[:, 1]
        bottom = triangles[:, 2]
        is_above = y < middle[1]
        long_x, long_depth = _crossing(top, bottom, y)
        upper = np.where(is_above, top, middle)
        lower = np.where(is_above, middle, bottom)
        short_x, short_depth = _crossing(upper, lower, y)

        width = self._samples.shape[1]
        left = np.ceil(np.minimum(long_x, short_x)).clip(0, width)
        right = np.ceil(np.maximum(long_x, short_x)).clip(0, width)
        kept = np.flatnonzero(right > left)
        left = left[kept]
        slopes = (short_depth - long_depth)[kept] / (short_x - long_x)[kept]
        depths = long_depth[kept] + slopes * (left - long_x[kept])
        return _Spans(
            starts=rows[kept] * width + left.astype(np.int64),
            lengths=(right[kept] - left).astype(np.int64),
            values=_as_values(depths) + numbers[kept],
            slopes=_as_values(slopes),
        )

    def _fill(self, spans: _Spans) -> None:
        self._effort.spend(int(spans.lengths.sum()))
        for batch in batches(spans.lengths):
            lengths = spans.lengths[batch]
            along = counting_up(lengths)
            values = np.repeat(spans.slopes[batch], lengths)
            values *= along
            values += np.repeat(spans.values[batch], lengths)
            along += np.repeat(spans.starts[batch], lengths)
            np.minimum.at(self._samples.reshape(-1), along, values)


def doubled_areas(x: Floats, y: Floats) -> Floats:
    """From the 3 × n corners. It is negative for a triangle that is seen counter-clockwise."""
    areas: Floats = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
    return areas


def _from_top_to_bottom(corners: Floats) -> Floats:
    first, second, third = corners.swapaxes(0, 1)
    first, second = _upper_and_lower(first, second)
    second, third = _upper_and_lower(second, third)
    first, second = _upper_and_lower(first, second)
    return np.stack((first, second, third), axis=1)


def _upper_and_lower(one: Floats, other: Floats) -> tuple[Floats, Floats]:
    is_upper = one[1] <= other[1]
    return np.where(is_upper, one, other), np.where(is_upper, other, one)


def _crossing(upper: Floats, lower: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The x and the depth at which each edge passes y."""
    share = (y - upper[1]) / (lower[1] - upper[1])
    return upper[0] + share * (lower[0] - upper[0]), upper[2] + share * (lower[2] - upper[2])


def _as_values(depths: NDArray[np.floating]) -> Integers:
    return (depths * _DEPTH_STEPS).astype(np.int64) << _NUMBER_BITS
