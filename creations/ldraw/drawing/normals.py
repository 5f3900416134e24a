"""Which way a part's surface faces at each corner, so that round parts look round."""

import numpy as np

from creations.ldraw.drawing.effort import Integers
from creations.ldraw.geometry import Floats
from creations.ldraw.reading.syntax import Mesh

_SPOTS_PER_LDU = 25  # Corners that round to one spot are joined.
_SPOT_WEIGHTS = np.array([1, 1 << 21, 1 << 42])
_LEAST_COSINE = 0.68  # Faces that meet at more than 47° have a crease between them.
_MOST_NEIGHBORS = 16
_TINY = 1e-20


def face_normals(triangles: Floats) -> Floats:
    sides = triangles[:, 1:] - triangles[:, :1]
    return unit_vectors(np.cross(sides[:, 0], sides[:, 1]))


def corner_normals(mesh: Mesh) -> Floats:
    """n × 3 × 3: at each corner, the mean of the faces that run smoothly into its own."""
    spots = _spots_of(mesh.triangles)
    own = np.repeat(face_normals(mesh.triangles), 3, axis=0)
    weighted = own * _corner_angles(mesh.triangles).reshape(-1, 1)
    # LDraw marks a sharp bend with an edge, and a round one with an optional edge.
    is_sharp = np.isin(spots, _spots_of(mesh.edges))
    is_sharp &= ~np.isin(spots, _spots_of(mesh.optional_edges[:, :2]))
    order = np.flatnonzero(~is_sharp)
    order = order[np.argsort(spots[order])]

    sums = own * np.float32(1e-3) + weighted
    places = np.arange(len(order))
    for gap in range(1, _MOST_NEIGHBORS):
        places = places[places + gap < len(order)]
        places = places[spots[order[places]] == spots[order[places + gap]]]
        if not len(places):
            break
        one = order[places]
        other = order[places + gap]
        cosines = np.einsum("ij,ij->i", own.take(one, axis=0), own.take(other, axis=0))
        # A two-sided neighbour may be wound the other way.
        is_smooth = np.where(mesh.is_two_sided[one // 3], np.abs(cosines), cosines) > _LEAST_COSINE
        signs = (np.sign(cosines) * is_smooth)[:, None]
        sums[one] += signs * weighted.take(other, axis=0)
        sums[other] += signs * weighted.take(one, axis=0)
    return unit_vectors(sums).reshape(-1, 3, 3)


def unit_vectors(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    units: Floats = vectors / (lengths[..., None] + _TINY)
    return units


def _spots_of(points: Floats) -> Integers:
    spots: Integers = (
        np.rint(points.reshape(-1, 3) * _SPOTS_PER_LDU).astype(np.int64) @ _SPOT_WEIGHTS
    )
    return spots


def _corner_angles(triangles: Floats) -> Floats:
    """As weights, these keep a face that a print cuts into many triangles from counting more."""
    onward = unit_vectors(np.roll(triangles, -1, axis=1) - triangles)
    cosines = -np.einsum("ijk,ijk->ij", onward, np.roll(onward, 1, axis=1))
    angles: Floats = np.arccos(cosines.clip(-1, 1))
    return angles
