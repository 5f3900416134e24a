"""Vectors, convex polygons and the one corner from which every figure is seen.

Lengths are in studs: x runs right, y up and z towards the viewer.
"""

from collections.abc import Iterator
from math import cos, hypot, radians, sin, tau

Point = tuple[float, ...]  # Three numbers in space, two once flattened.
Ring = list[Point]

YAW, PITCH = radians(32), radians(21)
RIGHT = (cos(YAW), 0, -sin(YAW))
DOWN = (sin(YAW) * sin(PITCH), -cos(PITCH), cos(YAW) * sin(PITCH))
EYE = (sin(YAW) * cos(PITCH), sin(PITCH), cos(YAW) * cos(PITCH))
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def dot(a: Point, b: Point) -> float:
    return sum(p * q for p, q in zip(a, b, strict=True))


def add(a: Point, b: Point, times: float = 1) -> Point:
    return tuple(p + q * times for p, q in zip(a, b, strict=True))


def cross(a: Point, b: Point) -> Point:
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


def unit(a: Point) -> Point:
    return tuple(p / (hypot(*a) or 1) for p in a)


def centre(points: Ring) -> Point:
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def flat(point: Point) -> Point:
    return dot(point, RIGHT), dot(point, DOWN)


def side_of(a: Point, b: Point, p: Point) -> float:
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])


def area(ring: Ring) -> float:
    return abs(sum(side_of((0, 0), a, b) for a, b in edges(ring))) / 2


def hull(points: Ring) -> Ring:
    def half(run: Ring) -> Ring:
        kept: Ring = []
        for p in run:
            while len(kept) > 1 and side_of(*kept[-2:], p) <= 1e-9:
                kept.pop()
            kept.append(p)
        return kept[:-1]

    return half(sorted(points)) + half(sorted(points, reverse=True))


def overlap(ring: Ring, window: Ring) -> Ring:
    for a, b in edges(window):
        kept: Ring = []
        for p, q in edges(ring):
            s, t = side_of(a, b, p), side_of(a, b, q)
            if s >= 0:
                kept.append(p)
            if s * t < 0:
                kept.append(add(p, add(q, p, -1), s / (s - t)))
        ring = kept
    return ring


def circle(middle: Point, axis: Point, radius: float) -> Ring:
    u = unit(cross(axis, (0.01, 0.02, 1) if abs(axis[2]) < 0.9 else X))
    v = cross(axis, u)
    turns = [tau * i / 16 for i in range(16)]
    return [add(add(middle, u, radius * cos(t)), v, radius * sin(t)) for t in turns]


def rim(middle: Point, axis: Point, radius: float) -> tuple[Point, Point]:
    x, y = unit(flat(axis))
    return add(flat(middle), (y, -x), radius), add(flat(middle), (-y, x), radius)
