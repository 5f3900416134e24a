"""Finds the boxes that overlap, in a time that grows only as fast as their number.

Boxes are sorted into the cells of a grid, and only those that share a cell are compared.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.geometry import Boxes

Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]

_SMALLEST_CELL = 48  # In LDU.
_FARTHEST_CELL = 2**19  # So that a cell's three numbers fit into one.
_CELLS_A_BOX = 16  # On average. Past that, the cells are made larger.
_SPARE_CELLS = 100_000
# A box is compared with no more than these in one cell: those nearest to it in the file's order.
# Only parts that are piled into each other make a cell so full.
_MOST_COMPARED = 64
# So many of the largest boxes stay out of the grid, and are compared with all the others.
_MOST_GIANTS = 32
_CELLS_OF_A_GIANT = 1000


@dataclass(frozen=True)
class Pairs:
    first: Indices
    second: Indices

    def where(self, chosen: Flags | Indices) -> "Pairs":
        return Pairs(self.first[chosen], self.second[chosen])


@dataclass(frozen=True)
class _Entries:
    """One for each cell of each box, sorted by cell."""

    cells: Indices
    boxes: Indices


def grown(boxes: Boxes, margin: float) -> Boxes:
    return boxes + np.array([[-margin], [margin]], np.float64)


def joined(batches: list[Pairs]) -> Pairs:
    nothing = np.empty(0, np.int64)
    return Pairs(
        first=np.concatenate([nothing, *(batch.first for batch in batches)]),
        second=np.concatenate([nothing, *(batch.second for batch in batches)]),
    )


def overlaps(firsts: Boxes, seconds: Boxes) -> Pairs:
    """Each of the first boxes with each of the second that it overlaps, once."""
    if not len(firsts) or not len(seconds):
        return joined([])
    first_giants = _giants(firsts)
    second_giants = _giants(seconds)
    first_others = np.delete(np.arange(len(firsts)), first_giants)
    second_others = np.delete(np.arange(len(seconds)), second_giants)
    in_grid = _overlaps_in_grid(firsts[first_others], seconds[second_others])
    batches = [Pairs(first_others[in_grid.first], second_others[in_grid.second])]
    for giant in first_giants:
        met = np.flatnonzero(_overlap(firsts[giant], seconds))
        batches.append(Pairs(np.full_like(met, giant), met))
    for giant in second_giants:
        met = first_others[_overlap(firsts[first_others], seconds[giant])]
        batches.append(Pairs(met, np.full_like(met, giant)))
    return joined(batches)


def _overlap(firsts: Boxes, seconds: Boxes) -> Flags:
    meets = (firsts[..., 0, :] <= seconds[..., 1, :]) & (seconds[..., 0, :] <= firsts[..., 1, :])
    return meets[:, 0] & meets[:, 1] & meets[:, 2]


def _giants(boxes: Boxes) -> Indices:
    counts = _spans(boxes, _SMALLEST_CELL).prod(axis=1)
    largest = np.argsort(-counts)[:_MOST_GIANTS]
    giants: Indices = largest[counts[largest] > _CELLS_OF_A_GIANT]
    return giants


def _overlaps_in_grid(firsts: Boxes, seconds: Boxes) -> Pairs:
    side = _side_of_a_cell(np.concatenate([firsts, seconds]))
    askers = _entries(firsts, side)
    others = _entries(seconds, side)
    starts = np.searchsorted(others.cells, askers.cells, "left")
    counts = np.searchsorted(others.cells, askers.cells, "right") - starts
    middles = (_share_of_cell_before(askers) * counts).astype(np.int64)
    starts += np.clip(middles - _MOST_COMPARED // 2, 0, np.maximum(counts - _MOST_COMPARED, 0))
    first_lows = _cells_at(firsts[:, 0], side)
    second_lows = _cells_at(seconds[:, 0], side)
    batches = []
    for step in range(min(counts.max(initial=0), _MOST_COMPARED)):
        asking = np.flatnonzero(counts > step)
        pairs = Pairs(askers.boxes[asking], others.boxes[starts[asking] + step])
        # Two boxes may share many cells. They count in the lowest of those.
        lowest = np.maximum(first_lows.take(pairs.first, 0), second_lows.take(pairs.second, 0))
        pairs = pairs.where(_numbered(lowest) == askers.cells[asking])
        batches.append(pairs.where(_overlap(firsts[pairs.first], seconds[pairs.second])))
    return joined(batches)


def _share_of_cell_before(entries: _Entries) -> NDArray[np.float64]:
    """How far each is through the entries of its cell, from 0 to 1."""
    starts = np.searchsorted(entries.cells, entries.cells, "left")
    ends = np.searchsorted(entries.cells, entries.cells, "right")
    return (np.arange(len(starts)) - starts) / (ends - starts)


def _side_of_a_cell(boxes: Boxes) -> int:
    allowed = _CELLS_A_BOX * len(boxes) + _SPARE_CELLS
    side = _SMALLEST_CELL
    while _spans(boxes, side).prod(axis=1, dtype=float).sum() > allowed:
        side *= 2
    return side


def _entries(boxes: Boxes, side: int) -> _Entries:
    spans = _spans(boxes, side)
    counts = spans.prod(axis=1)
    owners = np.repeat(np.arange(len(boxes)), counts)
    places = np.arange(len(owners)) - np.repeat(counts.cumsum() - counts, counts)
    rows, x = np.divmod(places, spans[owners, 0])
    z, y = np.divmod(rows, spans[owners, 1])
    cells = _numbered(_cells_at(boxes[:, 0], side)[owners] + np.column_stack([x, y, z]))
    order = np.argsort(cells, kind="stable")
    return _Entries(cells[order], owners[order])


def _spans(boxes: Boxes, side: int) -> Indices:
    """How many cells each covers, along each axis."""
    return _cells_at(boxes[:, 1], side) - _cells_at(boxes[:, 0], side) + 1


def _cells_at(points: NDArray[np.float64], side: int) -> Indices:
    cells = np.clip(np.floor(points / side), -_FARTHEST_CELL, _FARTHEST_CELL - 1)
    return cells.astype(np.int64) + _FARTHEST_CELL


def _numbered(cells: Indices) -> Indices:
    width = 2 * _FARTHEST_CELL
    return (cells[:, 0] * width + cells[:, 1]) * width + cells[:, 2]
