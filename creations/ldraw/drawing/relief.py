"""A small depth map of a picture, by which a player measures between two spots on it."""

import io
import struct
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from creations.ldraw.drawing.canvas import FAR
from creations.ldraw.geometry import Floats
from creations.ldraw.survey.found import Point

_MOST_CELLS = 360  # Along the longer side.
_LEVELS_PER_CELL = 2  # Depth is stored in steps of half a cell's side.
_NOTHING = 0  # The level of a cell beside the model.
_CLIFF = 8  # A step in depth of this many cells is the edge of something, and no slope.
_SNAP = 0.05  # How far a finger may miss the model, as a share of the longer side.
_EDGE_CELLS = 2  # How far it may slip off an edge, on to what lies behind.
_HEADER = struct.Struct("<3d")


@dataclass(frozen=True, eq=False)
class Relief:
    levels: NDArray[np.uint16]  # The depth in each square cell, from 1 up.
    cell: float  # Its side, in LDU.
    width: float  # Of the picture, in LDU. The last cells may reach beyond it.
    height: float

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        Image.fromarray(self.levels).save(file, "PNG")
        return _HEADER.pack(self.cell, self.width, self.height) + file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Relief":
        image = Image.open(io.BytesIO(data[_HEADER.size :]), formats=["PNG"])
        return cls(np.asarray(image).astype(np.uint16), *_HEADER.unpack_from(data))

    def point_at(self, x: float, y: float) -> Point | None:
        """The surface at these fractions of the width and the height, or None far from any."""
        rows, columns = np.nonzero(self.levels != _NOTHING)
        across = columns + 0.5 - x * self.width / self.cell
        down = rows + 0.5 - y * self.height / self.cell
        misses = np.hypot(across, down)
        if not (misses <= _SNAP * max(self.levels.shape)).any():
            return None
        depths = self.levels[rows, columns] / _LEVELS_PER_CELL
        chosen = misses.argmin()
        # Whoever taps the tip of something means the tip, and not what is seen just beside it.
        apart = np.hypot(rows - rows[chosen], columns - columns[chosen])
        is_in_front = (apart <= _EDGE_CELLS) & (depths < depths[chosen] - _CLIFF * apart)
        if is_in_front.any():
            chosen = np.where(is_in_front, misses, np.inf).argmin()
        return (
            float(columns[chosen] * self.cell),
            float(rows[chosen] * self.cell),
            float(depths[chosen] * self.cell),
        )


def relief_of(depths: Floats, scale: float) -> Relief:
    """From the depth at each of a picture's samples, of which `scale` make an LDU."""
    height, width = depths.shape
    side = ceil(max(width, height) / _MOST_CELLS)
    padded = np.pad(depths, ((0, -height % side), (0, -width % side)), constant_values=FAR)
    middles = padded[side // 2 :: side, side // 2 :: side]
    nearest_in_rows = padded.reshape(-1, side, padded.shape[1]).min(axis=1)
    nearest = nearest_in_rows.reshape(*middles.shape, side).min(axis=2)
    # A thin thing, such as a spear, can pass through a cell and miss its middle.
    cell_depths = np.where(nearest < middles - _CLIFF * side, nearest, middles)
    levels = np.rint(cell_depths * (_LEVELS_PER_CELL / side)) + 1
    levels[cell_depths >= FAR] = _NOTHING
    return Relief(levels.astype(np.uint16), side / scale, width / scale, height / scale)
