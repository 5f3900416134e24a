"""Paints the parts from near to far, and passes over those that are covered by then."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from creations.ldraw.drawing.canvas import Canvas, doubled_areas
from creations.ldraw.drawing.effort import Effort
from creations.ldraw.drawing.scene import Scene, SeenPart
from creations.ldraw.geometry import is_mirrored, moved

_BATCH_TRIANGLES = 25_000
_LEAST_BATCHES = 20  # A part can only be found covered by those of earlier batches.
_CLEAREST_SOLID = 230  # An alpha. Milky and glowing colours are above it.
_LINE_DEPTH = 3  # A part that is no further than this behind a surface may still show lines.


@dataclass(frozen=True)
class Surfaces:
    solid: Canvas
    glass: Canvas  # Only the nearest pane counts, so thick glass is as clear as thin.
    painted: list[SeenPart]


@dataclass(frozen=True)
class _Piece:
    """Some of a part's triangles. Only a huge part has several."""

    seen: SeenPart
    start: int
    stop: int


def paint_surfaces(scene: Scene, effort: Effort) -> Surfaces:
    camera = scene.camera
    surfaces = Surfaces(
        solid=Canvas(camera.width, camera.height, effort),
        glass=Canvas(camera.width, camera.height, effort),
        painted=[],
    )
    most_pieces = len(scene.parts) / _LEAST_BATCHES
    batch = []
    triangles = 0
    for seen in scene.parts:
        if is_covered(seen, surfaces.solid):
            continue
        surfaces.painted.append(seen)
        for piece in _pieces_of(seen):
            batch.append(piece)
            triangles += piece.stop - piece.start
            if triangles >= _BATCH_TRIANGLES or len(batch) >= most_pieces:
                _paint(batch, scene, surfaces)
                batch = []
                triangles = 0
    if batch:
        _paint(batch, scene, surfaces)
    return surfaces


def is_covered(seen: SeenPart, canvas: Canvas) -> bool:
    return canvas.covers(seen.rows, seen.columns, seen.nearest - _LINE_DEPTH)


def _pieces_of(seen: SeenPart) -> list[_Piece]:
    count = len(seen.part.mesh.triangles)
    starts = range(0, count, _BATCH_TRIANGLES)
    return [_Piece(seen, start, min(start + _BATCH_TRIANGLES, count)) for start in starts]


def _paint(pieces: Sequence[_Piece], scene: Scene, surfaces: Surfaces) -> None:
    triangles = []
    numbers = []
    codes = []
    is_two_sided = []
    for piece in pieces:
        seen = piece.seen
        stretch = slice(piece.start, piece.stop)
        placed = moved(seen.part.mesh.triangles[stretch], seen.matrix)
        triangles.append(placed[:, ::-1] if is_mirrored(seen.matrix) else placed)
        numbers.append(np.arange(seen.first_number + piece.start, seen.first_number + piece.stop))
        codes.append(seen.codes_of(stretch))
        is_two_sided.append(seen.part.mesh.is_two_sided[stretch])

    corners = np.ascontiguousarray(np.concatenate(triangles).T)
    areas = doubled_areas(corners[0], corners[1])
    shows = ((areas < 0) | np.concatenate(is_two_sided)) & np.isfinite(areas)
    # Most triangles of a large model lie between two rows or two columns of samples.
    for cells in np.ceil(corners[:2]):
        shows &= (cells[0] != cells[1]) | (cells[0] != cells[2])
    shown = np.flatnonzero(shows)
    is_glass = scene.channels_of(np.concatenate(codes)[shown])[:, 3] < _CLEAREST_SOLID
    all_numbers = np.concatenate(numbers)
    for canvas, chosen in ((surfaces.solid, shown[~is_glass]), (surfaces.glass, shown[is_glass])):
        if len(chosen):
            canvas.paint(corners.take(chosen, axis=2), all_numbers[chosen])
