"""SVG path data, kept short because a sheet of cards embeds many figures."""

from collections.abc import Iterable
from itertools import pairwise
from math import atan2, degrees

from .geometry import EYE, Point, add, dot, flat, rim


def numbers(*values: float) -> str:
    return " ".join(str(round(v)) for v in values).replace(" -", "-")


def overlay(colour: str, d: str) -> str:
    return f'<path fill="{colour}" stroke="none" d="{d}"/>'


class Pen:
    """Writes path data in whole units of the picture."""

    def __init__(self, scale: float, origin: Point) -> None:
        self.scale, self.origin = scale, origin

    def at(self, point: Point) -> Point:
        return tuple(round(v) for v in add(self.origin, point, self.scale))

    def line(self, points: Iterable[Point]) -> str:
        points = [self.at(p) for p in points]
        steps = [v for a, b in pairwise(points) for v in add(b, a, -1)]
        return f"M{numbers(*points[0])}l{numbers(*steps)}"

    def shape(self, points: Iterable[Point]) -> str:
        return self.line(points) + "z"

    def arc(self, axis: Point, radius: float, start: Point, end: Point, sweep: int = 1) -> str:
        """Part of a circle that lies square to `axis`."""
        x, y = flat(axis)
        major = radius * self.scale
        tilt = (degrees(atan2(y, x)) + 90) % 180
        step = add(self.at(end), self.at(start), -1)
        return "a" + numbers(major, major * abs(dot(axis, EYE)), tilt, 0, sweep, *step)

    def disc(self, middle: Point, axis: Point, radius: float) -> str:
        a, b = rim(middle, axis, radius)
        arcs = self.arc(axis, radius, a, b) + self.arc(axis, radius, b, a)
        return f"M{numbers(*self.at(a))}{arcs}z"
