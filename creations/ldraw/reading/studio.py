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
from creations.ldraw.reading.placing import Assembly, Hole, Place, PlacedPart

_SAME_PLACE = 0.05  # In any number of the matrix.


def fill_holes(assembly: Assembly, carried: Sequence[PlacedPart]) -> None:
    by_position = defaultdict(list)
    for placed in carried:
        by_position[_position(placed)].append(placed)
    in_one_color = cache(_in_one_color)
    holes = assembly.holes
    assembly.holes = []
    for hole in holes:
        part = _part_for(hole, by_position[_position(hole)])
        if part:
            filling = PlacedPart(hole.matrix, hole.color, hole.submodel, in_one_color(part))
            assembly.parts.append(filling)
        else:
            assembly.holes.append(hole)


def _position(place: Place) -> tuple[float, ...]:
    """To the whole LDU. The odd offset keeps the usual halves and quarters from rounding apart."""
    return tuple(np.floor(place.matrix[:3, 3] + 0.37).tolist())


def _part_for(hole: Hole, nearby: Sequence[PlacedPart]) -> Part | None:
    """A wheel and its tyre share a place, so the name decides where it can."""
    fitting = [
        placed.part for placed in nearby if np.abs(placed.matrix - hole.matrix).max() < _SAME_PLACE
    ]
    namesakes = [part for part in fitting if part.name == hole.name]
    return next(iter(namesakes or fitting), None)


def _in_one_color(part: Part) -> Part:
    colors = np.full_like(part.mesh.colors, INHERITED)
    return replace(part, mesh=replace(part.mesh, colors=colors))
