"""The ink: the parts' edges, and the contours where one thing stands before another."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from creations.ldraw.drawing.camera import Camera
from creations.ldraw.drawing.effort import Effort, batches, counting_up
from creations.ldraw.drawing.scene import SeenPart
from creations.ldraw.geometry import Floats, moved

Mask = NDArray[np.bool_]

_BATCH_LINES = 30_000
_STEPS_PER_POINT = 3
# A line lies in its own surface, so it may be this far behind what is painted there.
_SLACK_SAMPLES = 1.2
_SLACK_LDU = 0.2
_CONTOUR_LDU = 14  # A step in depth that gets a contour,
_CONTOUR_SAMPLES = 24  # if it is also this large.
# The smaller that parts are drawn, the finer and fainter are their lines.
_SCALES = (0.3, 1, 3, 12)
_EDGE_WIDTHS = (1, 1, 2, 5)
_EDGE_ALPHAS = (80, 170, 205, 235)
_CONTOUR_WIDTHS = (2, 2, 3, 7)
_CONTOUR_ALPHAS = (150, 200, 235, 255)


def ink_of(
    parts: Iterable[SeenPart], depths: Floats, camera: Camera, effort: Effort
) -> Image.Image:
    """A mask. `depths` are those of the nearest surface, so no line shows through glass."""
    limits = _furthest_around(depths)
    limits += _SLACK_SAMPLES + _SLACK_LDU * camera.scale
    edges = np.zeros(depths.shape, bool)
    for lines in _in_batches(parts):
        _trace(lines, limits, edges, effort)

    def by_scale(values: tuple[int, ...]) -> int:
        return round(np.interp(camera.scale, _SCALES, values))

    contours = _contours(depths, max(_CONTOUR_LDU * camera.scale, _CONTOUR_SAMPLES))
    edge_ink = _widened(edges, by_scale(_EDGE_WIDTHS)) * np.uint8(by_scale(_EDGE_ALPHAS))
    contour_ink = _widened(contours, by_scale(_CONTOUR_WIDTHS)) * np.uint8(
        by_scale(_CONTOUR_ALPHAS)
    )
    return Image.fromarray(np.maximum(edge_ink, contour_ink))


def _in_batches(parts: Iterable[SeenPart]) -> Iterator[Floats]:
    """Lines as 3 × 2 × n: x, y and depth, of each end, of each line."""
    edges = []
    optional_edges = []
    count = 0
    for seen in parts:
        mesh = seen.part.mesh
        for start in range(0, max(len(mesh.edges), len(mesh.optional_edges)), _BATCH_LINES):
            stretch = slice(start, start + _BATCH_LINES)
            edges.append(moved(mesh.edges[stretch], seen.matrix))
            optional_edges.append(moved(mesh.optional_edges[stretch], seen.matrix))
            count += len(edges[-1]) + len(optional_edges[-1])
            if count >= _BATCH_LINES:
                yield _lines_among(edges, optional_edges)
                edges = []
                optional_edges = []
                count = 0
    if count:
        yield _lines_among(edges, optional_edges)


def _lines_among(edges: list[Floats], optional_edges: list[Floats]) -> Floats:
    """An optional edge is drawn where the surface turns away from the viewer."""
    optional = np.concatenate(optional_edges)
    x, y, _ = optional.T
    sides = (x[1] - x[0]) * (y[2:] - y[0]) - (y[1] - y[0]) * (x[2:] - x[0])
    lines = np.concatenate([*edges, optional[sides[0] * sides[1] > 0, :2]])
    return np.ascontiguousarray(lines.T)


def _trace(lines: Floats, limits: Floats, ink: Mask, effort: Effort) -> None:
    """Inks each point of the lines that is nearer than the limit there."""
    height, width = ink.shape
    x, y, _ = lines
    is_inside = ((x >= 0) & (x < width - 1) & (y >= 0) & (y < height - 1)).all(axis=0)
    lines = lines.compress(is_inside, axis=2)
    starts = lines[:, 0]
    ways = lines[:, 1] - starts
    strides = np.maximum(np.ceil(np.abs(ways[:2]).max(axis=0)), 1)
    ways /= strides
    counts = strides.astype(np.int64) + 1
    effort.spend(_STEPS_PER_POINT * int(counts.sum()))
    for batch in batches(counts):
        points = np.repeat(ways[:, batch], counts[batch], axis=1)
        points *= counting_up(counts[batch]).astype(np.float32)
        points += np.repeat(starts[:, batch], counts[batch], axis=1)
        places = points[1].astype(np.int32) * width + points[0].astype(np.int32)
        ink.put(places[points[2] < limits.take(places)], True)


def _furthest_around(depths: Floats) -> Floats:
    """Of the four samples around a point that lies just right of and below each."""
    furthest = depths.copy()
    np.maximum(depths[:-1], depths[1:], out=furthest[:-1])
    furthest[:, :-1] = np.maximum(furthest[:, :-1], furthest[:, 1:])
    return furthest


def _contours(depths: Floats, least_step: float) -> Mask:
    """A steep slope is no step, so a sample is compared with the mean of its two neighbours."""
    contours = np.zeros(depths.shape, bool)
    for values, marks in ((depths, contours), (depths.T, contours.T)):
        bends = values[:-2] + values[2:]
        bends -= values[1:-1]
        bends -= values[1:-1]
        marks[1:-1] |= bends > least_step
    return contours


def _widened(mask: Mask, width: int) -> Mask:
    """As if it were drawn with a round pen."""
    rows, columns = mask.shape
    wide = np.zeros((rows + width, columns + width), bool)
    middle = (width - 1) / 2
    for down, right in np.ndindex(width, width):
        if np.hypot(down - middle, right - middle) <= width / 2:
            wide[down : down + rows, right : right + columns] |= mask
    start = (width - 1) // 2
    return wide[start : start + rows, start : start + columns]
