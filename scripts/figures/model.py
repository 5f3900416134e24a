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
Outline = Sequence[float]  # The corners of a flat shape, two numbers each.


def at_z(z: float, *xy: float) -> Ring:
    return [(x, y, z) for x, y in zip(xy[::2], xy[1::2], strict=True)]


def at_x(x: float, *zy: float) -> Ring:
    return [(x, y, z) for z, y in zip(zy[::2], zy[1::2], strict=True)]


def at_y(y: float, *xz: float) -> Ring:
    return [(x, y, z) for x, z in zip(xz[::2], xz[1::2], strict=True)]


def rect(left: float, right: float, bottom: float, top: float) -> Outline:
    return left, bottom, right, bottom, right, top, left, top


def turned(x: float, y: float, angle: float, *xy: float) -> Outline:
    """An outline drawn around 0, 0, turned anticlockwise and moved to x, y."""
    c, s = cos(radians(angle)), sin(radians(angle))
    return [
        v
        for a, b in zip(xy[::2], xy[1::2], strict=True)
        for v in (x + a * c - b * s, y + a * s + b * c)
    ]


def both(near: float, far: float) -> tuple[Span, Span]:
    return (near, far), (-far, -near)


class Model(list[Solid]):
    """Each method adds a part and returns it. x, y and z are (from, to) pairs."""

    def put(self, part: Solid) -> Solid:
        self.append(part)
        return part

    def slope(self, colour: str, z: Span, *xy: float) -> Solid:
        return self.put(Solid(colour, at_z(z[0], *xy), at_z(z[1], *xy)))

    def wedge(self, colour: str, y: Span, *xz: float) -> Solid:
        return self.put(Solid(colour, at_y(y[0], *xz), at_y(y[1], *xz)))

    def loft(self, colour: str, start: Ring, end: Ring) -> Solid:
        return self.put(Solid(colour, start, end))

    def rod(self, colour: str, start: Point, end: Point, *radii: float) -> Solid:
        return self.put(Rod(colour, start, end, *radii))

    def tile(self, colour: str, x: Span, y: Span, z: Span) -> Solid:
        return self.slope(colour, z, *rect(*x, *y))

    def brick(self, colour: str, x: Span, y: Span, z: Span) -> Solid:
        self.studs(colour, x, y[1], z)
        return self.tile(colour, x, y, z)

    def studs(self, colour: str, x: Span, y: float, z: Span) -> None:
        def row(start: float, end: float) -> list[float]:
            count = max(1, int(end - start + 0.2))
            return [start + (end - start) * (i + 0.5) / count for i in range(count)]

        self.extend(Stud(colour, (a, y, b)) for a in row(*x) for b in row(*z))

    def wheel(self, x: float, z: Span, radius: float) -> None:
        hub = (x, radius, z[1])
        tyre = self.rod(RUBBER, (x, radius, z[0]), hub, radius)
        if z[1] > 0:
            tyre.spot(WHITE, hub, radius * 0.58).spot(GOLD, hub, radius * 0.42).spot(
                INK, hub, radius * 0.16
            )

    def flag(self, x: float, y: float, z: float, length: float, height: float) -> None:
        self.slope(
            ARMY, (z - 0.08, z + 0.08), *turned(x, y, 0, 0, 0, length, -height / 2, 0, -height)
        )
