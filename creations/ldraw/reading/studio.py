"""Fills a Studio model's holes from the geometry that its file carries.

That has other names for some parts, and other colour codes, so parts are matched by their places.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from creations.ldraw.colors import INHERITED
from creations.ldraw.reading.parts import Part
from creations.ldraw.reading.placing import Assembly, Place, PlacedPart

_SAME_PLACE = 0.05  # In any number of the matrix.
_MOST_COMPARED = 16  # Or thousands of parts in one place would each be compared with all the rest.


def fill_holes(assembly: Assembly, carried: Sequence[PlacedPart]) -> None:
    """A wheel and its tyre share a place, so each carried part is used once, by name if it can."""
    spares = _Spares(carried)
    for placed in assembly.parts:
        spares.take(placed, placed.part.name)
    namesakes = [spares.take(hole, hole.name) for hole in assembly.holes]
    in_one_color = cache(_in_one_color)
    holes = assembly.holes
    assembly.holes = []
    for hole, namesake in zip(holes, namesakes, strict=True):
        part = namesake or spares.take(hole)
        if part:
            filling = PlacedPart(hole.matrix, hole.color, hole.submodel, in_one_color(part))
            assembly.parts.append(filling)
        else:
            assembly.holes.append(hole)


class _Spares:
    """The carried parts that have not been matched yet."""

    def __init__(self, carried: Sequence[PlacedPart]) -> None:
        self._by_position: dict[tuple[float, ...], list[PlacedPart]] = defaultdict(list)
        for placed in carried:
            self._by_position[_position(placed)].append(placed)

    def take(self, place: Place, name: str | None = None) -> Part | None:
        """The first that is in this place, and that has this name if one is given."""
        nearby = self._by_position[_position(place)]
        for index, spare in enumerate(nearby[:_MOST_COMPARED]):
            if name in (None, spare.part.name) and _is_same_place(spare, place):
                return nearby.pop(index).part
        return None


def _position(place: Place) -> tuple[float, ...]:
    """To the whole LDU. The odd offset keeps the usual halves and quarters from rounding apart."""
    return tuple(np.floor(place.matrix[:3, 3] + 0.37).tolist())


def _is_same_place(one: Place, other: Place) -> bool:
    return bool(np.abs(one.matrix - other.matrix).max() < _SAME_PLACE)


def _in_one_color(part: Part) -> Part:
    colors = np.full_like(part.mesh.colors, INHERITED)
    return replace(part, mesh=replace(part.mesh, colors=colors))
