"""Chooses the side from which a model looks best."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from creations.ldraw.colors import INHERITED, Color
from creations.ldraw.drawing.camera import Viewpoint, aim
from creations.ldraw.drawing.effort import Effort
from creations.ldraw.drawing.scene import Scene, scene_of
from creations.ldraw.drawing.surfaces import paint_surfaces
from creations.ldraw.geometry import Matrix, extent_of
from creations.ldraw.reading.model import boxes_of
from creations.ldraw.reading.placing import PlacedPart

# A card's horizon is low, so only a flat model is seen from well above.
_TALLNESSES = (0.2, 0.45, 1.3)  # Height over breadth.
_DEGREES_ABOVE = (21, 15, 12)
# A wide model is seen more from ahead and a long one more from aside, so both keep to the ground.
_LENGTHS = (0.5, 1, 1.8)  # From front to back, over from side to side.
_DEGREES_ASIDE = (25, 35, 50)

_HEAD = re.compile(r"Minifig(ure,?)? +Head\b")
_MOST_PORTRAIT_PARTS = 25
_MOST_PORTRAIT_TRIANGLES = 100_000
# The best first. They are low, so that the eyes show under the brim of a helmet.
_PORTRAIT_VIEWPOINTS = tuple(Viewpoint(aside, above=7) for aside in (22, -22, 36, -36))
_SKETCH_SIDE = 150
_ENOUGH_OF_THE_FACE = 0.85  # As a share of the most that any of the viewpoints shows.


def viewpoint_for(
    parts: Sequence[PlacedPart], colors: Mapping[int, Color], upright: Matrix, effort: Effort
) -> Viewpoint:
    """A minifig is seen from where its weapon or its shield does not hide its face."""
    if not _is_a_portrait(parts):
        return _by_shape(parts, upright)
    faces = {}
    for viewpoint in _PORTRAIT_VIEWPOINTS:
        camera = aim(parts, upright, viewpoint, _SKETCH_SIDE)
        faces[viewpoint] = _face_shown(scene_of(parts, colors, camera), effort)
    enough = _ENOUGH_OF_THE_FACE * max(faces.values())
    return next(viewpoint for viewpoint, face in faces.items() if face >= enough)


def _by_shape(parts: Sequence[PlacedPart], upright: Matrix) -> Viewpoint:
    across, tall, along = extent_of(boxes_of(parts, upright))
    tallness = tall / max(across, along, 1)
    length = along / max(across, 1)
    return Viewpoint(
        aside=float(np.interp(length, _LENGTHS, _DEGREES_ASIDE)),
        above=float(np.interp(tallness, _TALLNESSES, _DEGREES_ABOVE)),
    )


def _is_a_portrait(parts: Sequence[PlacedPart]) -> bool:
    if len(parts) > _MOST_PORTRAIT_PARTS:
        return False
    heads = [placed for placed in parts if _HEAD.match(placed.part.description)]
    triangles = sum(len(placed.part.mesh.triangles) for placed in parts)
    return len(heads) == 1 and triangles <= _MOST_PORTRAIT_TRIANGLES


def _face_shown(sketch: Scene, effort: Effort) -> int:
    """How many samples show what is printed on the head."""
    head = next(seen for seen in sketch.parts if _HEAD.match(seen.part.description))
    printed = head.first_number + np.flatnonzero(head.part.mesh.colors != INHERITED)
    numbers = paint_surfaces(sketch, effort).solid.numbers(head.rows)
    return int(np.isin(numbers, printed).sum())
