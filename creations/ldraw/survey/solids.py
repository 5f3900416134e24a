"""Placed parts as boxes that turn with them. Those fit far better than boxes on the file's axes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.geometry import Boxes, Matrix
from creations.ldraw.reading.parts import Part
from creations.ldraw.survey.overlaps import Flags, Indices, Pairs, grown, overlaps

Numbers = NDArray[np.float64]

NOBODY = -1  # In place of an index.
TINY = 1e-9
_LARGEST_NUMBER = 1e7  # In a matrix. A larger one can only scale a part that has no size.
_PAIRS_AT_ONCE = 50_000  # It bounds the memory.
_WEIGHT_OF_MIDDLE = 0.01


@dataclass(frozen=True)
class Solids:
    matrices: Numbers  # n × 4 × 4.
    own_boxes: Boxes  # On each part's own axes.

    def __getitem__(self, chosen: Indices) -> "Solids":
        return Solids(self.matrices[chosen], self.own_boxes[chosen])

    @property
    def origins(self) -> Numbers:
        return self.matrices[:, :3, 3]

    @cached_property
    def middles(self) -> Numbers:
        return self.placed(self.own_boxes.mean(axis=1))

    @cached_property
    def axes(self) -> Numbers:
        """n × 3 × 3. The rows are the directions of each one's own x, y and z."""
        return unit(self.matrices[:, :3, :3].transpose(0, 2, 1))

    @cached_property
    def halves(self) -> Numbers:
        """Half of its size along each of its axes."""
        scales = np.linalg.norm(self.matrices[:, :3, :3], axis=1)
        halves: Numbers = scales * (self.own_boxes[:, 1] - self.own_boxes[:, 0]) / 2
        return halves

    @cached_property
    def boxes(self) -> Boxes:
        """On the file's axes."""
        reaches = (np.abs(self.axes) * self.halves[:, :, None]).sum(axis=1)
        return np.stack([self.middles - reaches, self.middles + reaches], axis=1)

    def placed(self, own_points: Numbers) -> Numbers:
        """Where a point of each part is in the model."""
        turned: Numbers = np.einsum("nij,nj->ni", self.matrices[:, :3, :3], own_points)
        return turned + self.origins

    def distances(self, chosen: Indices, points: Numbers) -> Numbers:
        """From each point to one chosen solid. It is 0 inside."""
        offsets = np.einsum("nij,nj->ni", self.axes[chosen], points - self.middles[chosen])
        outside = np.maximum(np.abs(offsets) - self.halves[chosen], 0)
        distances: Numbers = np.linalg.norm(outside, axis=1)
        return distances

    def around(self, points: Numbers, reach: float) -> Pairs:
        """Each point with each solid within reach, the nearest pairs first.

        Of two solids that a point is inside, the nearer is the one whose middle is.
        """
        pairs = overlaps(grown(np.stack([points, points], axis=1), reach), self.boxes)
        distances = np.empty(len(pairs.first))
        for batch in _batches(pairs):
            distances[batch] = self.distances(pairs.second[batch], points[pairs.first[batch]])
        is_in_reach = distances <= reach
        pairs = pairs.where(is_in_reach)
        to_middles = np.linalg.norm(points[pairs.first] - self.middles[pairs.second], axis=1)
        scores = distances[is_in_reach] + _WEIGHT_OF_MIDDLE * to_middles
        return pairs.where(np.argsort(scores, kind="stable"))

    def nearest(self, points: Numbers, reach: float) -> Indices:
        """For each point, the nearest solid within reach, or NOBODY."""
        pairs = self.around(points, reach)
        nearest = np.full(len(points), NOBODY)
        served, best_pairs = np.unique(pairs.first, return_index=True)
        nearest[served] = pairs.second[best_pairs]
        return nearest

    def are_within(self, pairs: Pairs, gap: float) -> Flags:
        """False where a face of either has the other more than `gap` beyond it."""
        are_within = np.empty(len(pairs.first), bool)
        for batch in _batches(pairs):
            first = pairs.first[batch]
            second = pairs.second[batch]
            gaps = np.maximum(self._gaps(first, second), self._gaps(second, first))
            are_within[batch] = gaps <= gap
        return are_within

    def _gaps(self, own: Indices, other: Indices) -> Numbers:
        axes = self.axes[own]
        apart = np.abs(np.einsum("nij,nj->ni", axes, self.middles[other] - self.middles[own]))
        slants = np.abs(axes @ self.axes[other].transpose(0, 2, 1))
        reaches = np.einsum("nij,nj->ni", slants, self.halves[other])
        gaps: Numbers = (apart - reaches - self.halves[own]).max(axis=1)
        return gaps


def solids_of(parts: Sequence[Part], matrices: Sequence[Matrix]) -> Solids:
    own_boxes = {part: (part.points.min(axis=0), part.points.max(axis=0)) for part in set(parts)}
    numbers = {part: number for number, part in enumerate(own_boxes)}
    table = np.array(list(own_boxes.values()), float)
    return Solids(
        matrices=np.clip(np.nan_to_num(np.array(matrices)), -_LARGEST_NUMBER, _LARGEST_NUMBER),
        own_boxes=table[[numbers[part] for part in parts]],
    )


def unit(vectors: Numbers) -> Numbers:
    """Each with a length of 1. One that has no length stays so."""
    lengths: Numbers = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, TINY)


def _batches(pairs: Pairs) -> list[slice]:
    starts = range(0, len(pairs.first), _PAIRS_AT_ONCE)
    return [slice(start, start + _PAIRS_AT_ONCE) for start in starts]
