"""Vectors, convex polygons and the one corner from which every figure is seen.

Lengths are in studs: x runs right, y up and z towards the viewer.
"""

from collections.abc import Iterator
from math import cos, hypot, radians, sin, tau

Point = tuple[float, ...]  # Three numbers in space, two once flattened.
Ring = list[Point]

YAW = radians(32)
PITCH = radians(21)
# The directions of the picture, in space.
RIGHT = (cos(YAW), 0, -sin(YAW))
DOWN = (sin(YAW) * sin(PITCH), -cos(PITCH), cos(YAW) * sin(PITCH))
EYE = (sin(YAW) * cos(PITCH), sin(PITCH), cos(YAW) * cos(PITCH))

ORIGIN = (0, 0, 0)
X = (1, 0, 0)
Y = (0, 1, 0)
Z = (0, 0, 1)


def dot(a: Point, b: Point) -> float:
    return sum(p * q for p, q in zip(a, b, strict=True))


def add(a: Point, b: Point, times: float = 1) -> Point:
    return tuple(p + q * times for p, q in zip(a, b, strict=True))


def minus(a: Point, b: Point) -> Point:
    return add(a, b, times=-1)


def along(start: Point, direction: Point, *distances: float) -> Ring:
    return [add(start, direction, distance) for distance in distances]


def cross(a: Point, b: Point) -> Point:
    ax, ay, az = a
    bx, by, bz = b
    return (ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx)


def unit(vector: Point) -> Point:
    length = hypot(*vector) or 1
    return tuple(part / length for part in vector)


def centre(points: Ring) -> Point:
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def flat(point: Point) -> Point:
    """Where a point in space falls in the picture."""
    return dot(point, RIGHT), dot(point, DOWN)


def side_of(start: Point, end: Point, point: Point) -> float:
    """Positive on one side of a line, negative on the other: twice the area of the triangle."""
    line_x, line_y = minus(end, start)
    point_x, point_y = minus(point, start)
    return line_x * point_y - line_y * point_x


def area(ring: Ring) -> float:
    return abs(sum(side_of((0, 0), start, end) for start, end in edges(ring))) / 2


def hull(points: Ring) -> Ring:
    """The convex outline of flat points, by Andrew's monotone chain."""
    return _half_hull(sorted(points)) + _half_hull(sorted(points, reverse=True))


def _half_hull(points: Ring) -> Ring:
    kept: Ring = []
    for point in points:
        while len(kept) > 1 and side_of(kept[-2], kept[-1], point) <= 1e-9:
            kept.pop()
        kept.append(point)
    return kept[:-1]


def overlap(ring: Ring, window: Ring) -> Ring:
    """What two convex outlines share, by Sutherland and Hodgman's clipping."""
    for start, end in edges(window):
        ring = _clipped(ring, start, end)
    return ring


def _clipped(ring: Ring, start: Point, end: Point) -> Ring:
    kept: Ring = []
    for corner, next_corner in edges(ring):
        side = side_of(start, end, corner)
        next_side = side_of(start, end, next_corner)
        if side >= 0:
            kept.append(corner)
        if side * next_side < 0:  # This edge crosses the line.
            kept.append(add(corner, minus(next_corner, corner), side / (side - next_side)))
    return kept


def circle(middle: Point, axis: Point, radius: float) -> Ring:
    """Sixteen points on a circle that lies square to `axis`."""
    another_direction = (0.01, 0.02, 1) if abs(dot(axis, Z)) < 0.9 else X
    across = unit(cross(axis, another_direction))
    up = cross(axis, across)
    angles = [tau * step / 16 for step in range(16)]
    return [
        add(add(middle, across, radius * cos(angle)), up, radius * sin(angle)) for angle in angles
    ]


def rim(middle: Point, axis: Point, radius: float) -> tuple[Point, Point]:
    """The two ends of the ellipse that such a circle makes in the picture."""
    x, y = unit(flat(axis))
    return add(flat(middle), (y, -x), radius), add(flat(middle), (-y, x), radius)
