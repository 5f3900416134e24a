"""From where a model is seen, and how it fits the picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from creations.ldraw.geometry import Matrix
from creations.ldraw.reading.model import boxes_of
from creations.ldraw.reading.placing import PlacedPart

SAMPLES_PER_PIXEL = 2  # Along each side.
_SHADOW_LDU = 12  # How far the shadow reaches beyond the model,
_SHADOW_SHARES = (0.045, 0.11)  # but at least and at most this share of the model's size.
_RIM_PIXELS = 2  # For lines, which are wider than what they run along.
_SMALLEST_LDU = 0.01
_DEEPEST = 8  # Times the picture's side, which keeps depths within a canvas's range.


@dataclass(frozen=True)
class Camera:
    matrix: Matrix  # From the model to samples.
    width: int  # In samples, as is every length here.
    height: int
    scale: float  # Samples to an LDU.
    tilt: float  # How far it looks down, in radians.
    ground: float  # What y × cos(tilt) + depth × sin(tilt) comes to at the model's lowest point.
    shadow_reach: float


@dataclass(frozen=True)
class Viewpoint:
    aside: float  # In degrees from the front, towards the viewer's right.
    above: float


def aim(
    parts: Sequence[PlacedPart], upright: Matrix, viewpoint: Viewpoint, longest_side: int
) -> Camera:
    """With room for the model and for its shadow. `upright` turns its front towards -z."""
    level = _turned(radians(viewpoint.aside)) @ upright
    tilt = radians(viewpoint.above)
    level_boxes = boxes_of(parts, level)
    lowest = level_boxes[:, 1, 1].max()
    nearest = level_boxes[:, 0, 2].min()
    view = _tilted(tilt) @ level
    boxes = boxes_of(parts, view)
    low = boxes[:, 0].min(axis=0)
    high = boxes[:, 1].max(axis=0)
    high[1] = lowest * cos(tilt) - nearest * sin(tilt)  # The ground under the nearest point.
    width, height, depth = high - low
    size = max(width, height, depth / _DEEPEST, _SMALLEST_LDU)
    least_share, most_share = _SHADOW_SHARES
    reach = float(np.clip(_SHADOW_LDU, least_share * size, most_share * size))
    width += 2 * reach
    height += reach / 2  # The ground is seen at a slant.
    low[0] -= reach

    rim = _RIM_PIXELS * SAMPLES_PER_PIXEL
    scale = (longest_side * SAMPLES_PER_PIXEL - 2 * rim) / max(width, height, size)
    fitted = np.diag([scale, scale, scale, 1])
    shift = rim - low * scale
    fitted[:3, 3] = shift
    return Camera(
        matrix=fitted @ view,
        width=_in_whole_pixels(width * scale + 2 * rim),
        height=_in_whole_pixels(height * scale + 2 * rim),
        scale=scale,
        tilt=tilt,
        ground=lowest * scale + shift[1] * cos(tilt) + shift[2] * sin(tilt),
        shadow_reach=reach * scale,
    )


def _in_whole_pixels(samples: float) -> int:
    return round(samples / SAMPLES_PER_PIXEL) * SAMPLES_PER_PIXEL


def _turned(angle: float) -> Matrix:
    """About the vertical."""
    matrix = np.eye(4)
    matrix[0, :3] = (cos(angle), 0, sin(angle))
    matrix[2, :3] = (-sin(angle), 0, cos(angle))
    return matrix


def _tilted(angle: float) -> Matrix:
    matrix = np.eye(4)
    matrix[1, :3] = (0, cos(angle), -sin(angle))
    matrix[2, :3] = (0, sin(angle), cos(angle))
    return matrix
