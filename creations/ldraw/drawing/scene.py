"""The parts as one camera sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.colors import INHERITED, Color, color_of
from creations.ldraw.drawing.camera import Camera
from creations.ldraw.geometry import Matrix
from creations.ldraw.reading.model import boxes_of
from creations.ldraw.reading.parts import Part
from creations.ldraw.reading.placing import PlacedPart

Codes = NDArray[np.int32]
Channels = NDArray[np.uint8]  # Its last axis holds red, green, blue and alpha.

_BLACK = 0
_PRINTED_BLACK = 0x2000000  # Pure black, which keeps eyes and lettering darker than black plastic.


@dataclass(frozen=True)
class SeenPart:
    part: Part
    color: int
    matrix: Matrix  # Into samples.
    first_number: int  # All triangles of a scene are numbered through.
    rows: slice  # The samples that its box covers.
    columns: slice
    nearest: float  # Its least depth.

    def codes_of(self, triangles: slice | NDArray[np.int64]) -> Codes:
        codes = self.part.mesh.colors[triangles]
        if "Pattern" in self.part.description:
            codes = np.where(codes == _BLACK, np.int32(_PRINTED_BLACK), codes)
        return np.where(codes == INHERITED, np.int32(self.color), codes)


@dataclass(frozen=True)
class Scene:
    camera: Camera
    parts: Sequence[SeenPart]  # The nearest first.
    colors: Mapping[int, Color]

    def channels_of(self, codes: Codes) -> Channels:
        distinct = np.unique(codes)
        palette = np.array([color_of(code, self.colors) for code in distinct.tolist()], np.uint8)
        return palette.reshape(-1, 4).take(np.searchsorted(distinct, codes), axis=0)


def scene_of(parts: Sequence[PlacedPart], colors: Mapping[int, Color], camera: Camera) -> Scene:
    boxes = boxes_of(parts, camera.matrix)
    seen_parts = []
    number = 0
    for index in np.argsort(boxes[:, 0, 2], kind="stable"):
        placed = parts[index]
        (left, top, nearest), (right, bottom, _) = boxes[index].tolist()
        seen = SeenPart(
            part=placed.part,
            color=placed.color,
            matrix=camera.matrix @ placed.matrix,
            first_number=number,
            rows=slice(int(top), int(bottom) + 2),
            columns=slice(int(left), int(right) + 2),
            nearest=nearest,
        )
        seen_parts.append(seen)
        number += len(placed.part.mesh.triangles)
    return Scene(camera, seen_parts, colors)
