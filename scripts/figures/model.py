"""The vocabulary that figures are written in.

A figure is a function that adds parts to a Model and returns the outline of its shadow.
Parts may touch, and may sink a little into each other, but must not pass through each other:
each is painted whole, so it is either in front of another or behind it.
"""

from collections.abc import Sequence
from math import cos, radians, sin

from .geometry import Point, Ring
from .palette import ARMY, GOLD, INK, RUBBER, WHITE
from .solids import Rod, Solid, Stud

Span = Sequence[float]  # From and to, along one axis.
Outline = Sequence[Point]  # The corners of a flat shape.


def at_z(z: float, *corners: Point) -> Ring:
    """A shape that faces the viewer. Its corners are (x, y)."""
    return [(x, y, z) for x, y in corners]


def at_x(x: float, *corners: Point) -> Ring:
    """A shape that faces sideways. Its corners are (z, y)."""
    return [(x, y, z) for z, y in corners]


def at_y(y: float, *corners: Point) -> Ring:
    """A shape that lies flat. Its corners are (x, z)."""
    return [(x, y, z) for x, z in corners]


def rect(left: float, right: float, bottom: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def turned(x: float, y: float, angle: float, *corners: Point) -> Outline:
    """An outline drawn around 0, 0, turned anticlockwise and moved to x, y."""
    cosine = cos(radians(angle))
    sine = sin(radians(angle))
    return [
        (x + across * cosine - up * sine, y + across * sine + up * cosine) for across, up in corners
    ]


def both(near: float, far: float) -> tuple[Span, Span]:
    """A span and its mirror image, for a pair of legs or wheels."""
    return (near, far), (-far, -near)


def _stud_places(start: float, end: float) -> list[float]:
    count = max(1, int(end - start + 0.2))
    return [start + (end - start) * (number + 0.5) / count for number in range(count)]


class Model:
    """Each method adds parts. One that adds a single part returns it, to be painted."""

    def __init__(self) -> None:
        self.parts: list[Solid] = []

    def put(self, part: Solid) -> Solid:
        self.parts.append(part)
        return part

    def loft(self, colour: str, start: Ring, end: Ring) -> Solid:
        """A part that stretches from one shape to another."""
        return self.put(Solid(colour, start, end))

    def slope(self, colour: str, z: Span, *corners: Point) -> Solid:
        """A part of any shape as seen from the front."""
        back, front = z
        return self.loft(colour, at_z(back, *corners), at_z(front, *corners))

    def wedge(self, colour: str, y: Span, *corners: Point) -> Solid:
        """A part of any shape as seen from above."""
        bottom, top = y
        return self.loft(colour, at_y(bottom, *corners), at_y(top, *corners))

    def rod(self, colour: str, start: Point, end: Point, *radii: float) -> Solid:
        return self.put(Rod(colour, start, end, *radii))

    def tile(self, colour: str, x: Span, y: Span, z: Span) -> Solid:
        """A box with a smooth top."""
        return self.slope(colour, z, *rect(*x, *y))

    def brick(self, colour: str, x: Span, y: Span, z: Span) -> Solid:
        """A box with studs. Returns the box."""
        _, top = y
        self.studs(colour, x, top, z)
        return self.tile(colour, x, y, z)

    def studs(self, colour: str, x: Span, y: float, z: Span) -> None:
        for stud_x in _stud_places(*x):
            for stud_z in _stud_places(*z):
                self.put(Stud(colour, (stud_x, y, stud_z)))

    def wheel(self, x: float, z: Span, radius: float) -> None:
        """It stands on the ground. Only those on the viewer's side show their hubs."""
        back, front = z
        hub = (x, radius, front)
        tyre = self.rod(RUBBER, (x, radius, back), hub, radius)
        if front > 0:
            tyre.spot(WHITE, hub, radius * 0.58)
            tyre.spot(GOLD, hub, radius * 0.42)
            tyre.spot(INK, hub, radius * 0.16)

    def flag(self, x: float, y: float, z: float, length: float, height: float) -> None:
        """A pennant that hangs from x, y, z."""
        pennant = turned(x, y, 0, (0, 0), (length, -height / 2), (0, -height))
        self.slope(ARMY, (z - 0.08, z + 0.08), *pennant)
