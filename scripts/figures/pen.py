"""SVG path data, kept short because a sheet of cards embeds many figures."""

from collections.abc import Iterable
from itertools import pairwise
from math import atan2, degrees

from .geometry import EYE, Point, add, dot, flat, minus, rim


def numbers(*values: float) -> str:
    return " ".join(str(round(value)) for value in values).replace(" -", "-")


def overlay(colour: str, path: str) -> str:
    """A patch of colour with no outline."""
    return f'<path fill="{colour}" stroke="none" d="{path}"/>'


class Pen:
    """Writes path data in whole units of the picture."""

    def __init__(self, scale: float, origin: Point) -> None:
        self.scale = scale
        self.origin = origin

    def at(self, point: Point) -> Point:
        return tuple(round(value) for value in add(self.origin, point, self.scale))

    def line(self, points: Iterable[Point]) -> str:
        points = [self.at(point) for point in points]
        steps: list[float] = []
        for start, end in pairwise(points):
            steps += minus(end, start)
        return f"M{numbers(*points[0])}l{numbers(*steps)}"

    def shape(self, points: Iterable[Point]) -> str:
        return self.line(points) + "z"

    def arc(self, axis: Point, radius: float, start: Point, end: Point, sweep: int = 1) -> str:
        """Part of a circle that lies square to `axis`."""
        x, y = flat(axis)
        major = radius * self.scale
        minor = major * abs(dot(axis, EYE))
        tilt = (degrees(atan2(y, x)) + 90) % 180
        step = minus(self.at(end), self.at(start))
        return "a" + numbers(major, minor, tilt, 0, sweep, *step)

    def disc(self, middle: Point, axis: Point, radius: float) -> str:
        start, end = rim(middle, axis, radius)
        halves = self.arc(axis, radius, start, end) + self.arc(axis, radius, end, start)
        return f"M{numbers(*self.at(start))}{halves}z"
