"""Turns the triangle numbers of a canvas into lit colours."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image

from creations.ldraw.drawing.canvas import NO_TRIANGLE, Canvas, doubled_areas
from creations.ldraw.drawing.effort import Integers, counting_up
from creations.ldraw.drawing.light import lit, toned
from creations.ldraw.drawing.normals import corner_normals, face_normals, unit_vectors
from creations.ldraw.drawing.scene import Channels, Scene
from creations.ldraw.geometry import Floats
from creations.ldraw.reading.parts import Part

_BAND_SAMPLES = 250_000  # It goes band by band, to save memory.
_LEAST_SCALE_TO_SMOOTH = 3  # Below it, the facets of a round part are too small to see on a card.
_MOST_TRIANGLES_TO_SMOOTH = 100_000


@dataclass(frozen=True)
class _Triangles:
    corners: Floats  # n × 3 × 3, in samples.
    normals: Floats  # At each corner, on the side that is seen.
    channels: Channels


class Shader:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._first_numbers = np.array([seen.first_number for seen in scene.parts])
        self._matrices = np.array([seen.matrix for seen in scene.parts], np.float32)
        self._corner_normals: dict[Part, Floats] = {}

    def picture_of(self, canvas: Canvas) -> Image.Image:
        camera = self._scene.camera
        picture = Image.new("RGBA", (camera.width, camera.height))
        band_rows = max(1, _BAND_SAMPLES // camera.width)
        for top in range(0, camera.height, band_rows):
            numbers = canvas.numbers(slice(top, top + band_rows))
            if numbers.min() != NO_TRIANGLE:
                picture.paste(self._band(numbers, top), (0, top))
        return picture

    def _band(self, numbers: Integers, top: int) -> Image.Image:
        """It works on runs: the samples that follow each other in one row and one triangle."""
        height, width = numbers.shape
        is_start = np.ones(numbers.shape, bool)
        is_start[:, 1:] = numbers[:, 1:] != numbers[:, :-1]
        starts = np.flatnonzero(is_start)
        lengths = np.diff(starts, append=numbers.size)
        run_numbers = numbers.reshape(-1)[starts]
        is_filled = run_numbers != NO_TRIANGLE
        starts = starts[is_filled]
        lengths = lengths[is_filled]
        distinct, owners = np.unique(run_numbers[is_filled], return_inverse=True)
        triangles = self._triangles(distinct)

        along = counting_up(lengths)
        steps = along.astype(np.float32)
        x = (starts % width - triangles.corners[owners, 0, 0]).astype(np.float32)
        y = (starts // width + top - triangles.corners[owners, 0, 1]).astype(np.float32)
        leanings = []
        for axis in (0, 1):
            values = triangles.normals[:, :, axis].T
            per_x, per_y = _gradients(triangles.corners, values)
            at_start = values[0][owners] + per_x[owners] * x + per_y[owners] * y
            leanings.append(at_start.repeat(lengths) + per_x[owners].repeat(lengths) * steps)
        channels = triangles.channels.take(owners.repeat(lengths), axis=0)

        band = np.zeros(numbers.size, np.uint32)  # Four channels as one value are quicker to move.
        band[starts.repeat(lengths) + along] = lit(channels, *leanings).view(np.uint32)[:, 0]
        return Image.frombytes("RGBA", (width, height), band.tobytes())

    def _triangles(self, numbers: Integers) -> _Triangles:
        """Those with these numbers, which are sorted."""
        owners = np.searchsorted(self._first_numbers, numbers, side="right") - 1
        indexes = numbers - self._first_numbers[owners]
        cuts = np.flatnonzero(np.diff(owners, prepend=-1, append=-1))
        corner_lists = []
        normal_lists = []
        code_lists = []
        for start, stop in pairwise(cuts.tolist()):
            seen = self._scene.parts[owners[start]]
            chosen = indexes[start:stop]
            corner_lists.append(seen.part.mesh.triangles.take(chosen, axis=0))
            normal_lists.append(self._smooth_normals(seen.part, chosen))
            code_lists.append(seen.codes_of(chosen))

        matrices = self._matrices[owners]
        turns = matrices[:, :3, :3]
        own_corners = np.concatenate(corner_lists)
        corners = own_corners @ turns.swapaxes(1, 2) + matrices[:, None, :3, 3]
        normals = np.concatenate(normal_lists)
        is_flat = ~normals[:, 0].any(axis=1)
        normals[is_flat] = face_normals(own_corners[is_flat])[:, None]
        # Normals turn by a matrix's cofactors, which holds for a stretched or mirrored part too.
        cofactors = np.cross(turns[:, [1, 2, 0]], turns[:, [2, 0, 1]])
        normals = unit_vectors(normals @ cofactors.swapaxes(1, 2))
        normals[doubled_areas(corners[:, :, 0].T, corners[:, :, 1].T) > 0] *= -1
        channels = toned(self._scene.channels_of(np.concatenate(code_lists)))
        return _Triangles(corners, normals, channels)

    def _smooth_normals(self, part: Part, chosen: Integers) -> Floats:
        """They are all zero for a part that is not worth smoothing."""
        is_small = self._scene.camera.scale < _LEAST_SCALE_TO_SMOOTH
        if is_small or len(part.mesh.triangles) > _MOST_TRIANGLES_TO_SMOOTH:
            return np.zeros((len(chosen), 3, 3), np.float32)
        if part not in self._corner_normals:
            self._corner_normals[part] = corner_normals(part.mesh)
        return self._corner_normals[part].take(chosen, axis=0)


def _gradients(corners: Floats, values: Floats) -> tuple[Floats, Floats]:
    """What a value that is given at the 3 × n corners gains with each step in x, and in y."""
    x = corners[:, :, 0].T
    y = corners[:, :, 1].T
    areas = doubled_areas(x, y)
    areas[areas == 0] = np.inf
    return doubled_areas(values, y) / areas, doubled_areas(x, values) / areas
