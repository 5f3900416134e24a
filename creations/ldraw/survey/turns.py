"""True rotations, from matrices that may be rounded, scaled, mirrored or flat."""

import numpy as np

from creations.ldraw.survey.found import Turn
from creations.ldraw.survey.solids import Numbers, unit

# A little off the axes, so that a turn of just 45 degrees is always settled the same way.
_DOWN = np.array([0.02, 1, 0.01])
_RIGHT = np.array([1, 0.01, 0.03])


def rotations(axes: Numbers) -> Numbers:
    """n × 3 × 3, with the same y and z. Where those give no rotation, there is no turn."""
    y = unit(axes[:, 1])
    x = unit(np.cross(y, axes[:, 2]))
    turns = np.stack([x, y, np.cross(x, y)], axis=1)
    turns[~np.isclose(np.linalg.det(turns), 1)] = np.eye(3)
    return turns


def upright_rotations(axes: Numbers) -> Numbers:
    """Of the 24 rotations that share each one's stud grid, the one that turns least."""
    y = _most_along(axes, _DOWN)
    level = axes - np.einsum("nij,nj->ni", axes, y)[:, :, None] * y[:, None]
    x = _most_along(level, _RIGHT)
    return rotations(np.stack([x, y, np.cross(x, y)], axis=1))


def turned_to_face(facing: Turn, forward_looker: Turn) -> Turn:
    """`facing`, turned by quarters about its vertical so that it looks where the other does."""
    x, y, z = np.array(facing)
    back = _most_along(np.array([[x, z]]), np.array(forward_looker[2]))[0]
    if not back.any():
        return facing
    return as_turn(np.array([np.cross(y, back), y, back]))


def as_turn(rotation: Numbers) -> Turn:
    x, y, z = map(tuple, rotation.tolist())
    return (x, y, z)


def _most_along(axes: Numbers, direction: Numbers) -> Numbers:
    shares = axes @ direction
    rows = np.arange(len(axes))
    best = np.abs(shares).argmax(axis=1)
    chosen: Numbers = axes[rows, best] * np.sign(shares[rows, best])[:, None]
    return chosen
