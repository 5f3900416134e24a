"""Points, matrices and boxes."""

import numpy as np
from numpy.typing import NDArray

LDU_PER_INCH = 60  # Three studs.

Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]  # 4 × 4. It moves a column (x, y, z, 1).
Boxes = NDArray[np.float64]  # n × 2 × 3: the low and the high corner of each.

IDENTITY: Matrix = np.eye(4)


def moved(points: Floats, matrix: Matrix) -> Floats:
    """Points in an array of any shape that ends in 3."""
    if not len(points):
        return points
    turn = matrix[:3, :3].T.astype(np.float32)
    shift = matrix[:3, 3].astype(np.float32)
    return (points.reshape(-1, 3) @ turn + shift).reshape(points.shape)


def is_mirrored(matrix: Matrix) -> bool:
    """Its determinant, written out: numpy's own takes longer for so small a matrix."""
    (a, b, c), (d, e, f), (g, h, i) = matrix[:3, :3].tolist()
    return bool(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g) < 0)


def extent_of(boxes: Boxes) -> NDArray[np.float64]:
    """The three sides of the box around them all."""
    extent: NDArray[np.float64] = boxes[:, 1].max(axis=0) - boxes[:, 0].min(axis=0)
    return extent
