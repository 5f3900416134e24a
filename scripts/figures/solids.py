"""The convex parts that figures are built from, and how each is shaded."""

from collections.abc import Callable
from typing import Self

from .geometry import (
    DOWN,
    EYE,
    RIGHT,
    Point,
    Ring,
    Y,
    Z,
    add,
    area,
    centre,
    circle,
    cross,
    dot,
    edges,
    flat,
    hull,
    rim,
    unit,
)
from .pen import Pen, numbers, overlay


def shade(normal: Point) -> str | None:
    """The black or white overlay of a face: tops are lit, right-hand faces dark."""
    light = dot(normal, (-0.3, 0.3, 0)) - (0.2 if normal[1] < -0.3 else 0)
    if normal[1] > 0.4:
        light = max(light, 0) + 0.1 * normal[1] + 0.04
    level = min(5, round(abs(light) * 14))
    return f"#{'fff' if light > 0 else '000'}{level}" if level else None


class Solid:
    """A convex part stretched between two rings of equally many corners."""

    def __init__(self, colour: str, start: Ring, end: Ring) -> None:
        self.colour = colour
        self.marks: list[Callable[[Pen], str]] = []
        self.corners = start + end
        self.outline = hull([flat(p) for p in self.corners])
        walls = [[a, b, d, c] for (a, b), (c, d) in zip(edges(start), edges(end), strict=True)]
        faces = [(self.normal(face), face) for face in [start, end, *walls]]
        self.faces = [(n, face) for n, face in faces if dot(n, EYE) > 0.01]

    def normal(self, face: Ring) -> Point:
        n = unit(centre([cross(a, b) for a, b in edges(face)]))
        outward = dot(n, add(centre(face), centre(self.corners), -1)) > 0
        return n if outward else add((0, 0, 0), n, -1)

    def depth(self, point: Point) -> float:
        ray = add(add((0, 0, 0), RIGHT, point[0]), DOWN, point[1])
        return min(dot(n, add(f[0], ray, -1)) / dot(n, EYE) for n, f in self.faces)

    def paint(self, colour: str, points: Ring) -> Self:
        self.marks.append(lambda pen: overlay(colour, pen.shape(map(flat, points))))
        return self

    def spot(self, colour: str, middle: Point, radius: float, axis: Point = Z) -> Self:
        self.marks.append(lambda pen: overlay(colour, pen.disc(middle, axis, radius)))
        return self

    def lines(self, *runs: Ring, width: int = 3) -> Self:
        def mark(pen: Pen) -> str:
            d = "".join(pen.line(map(flat, run)) for run in runs)
            return f'<path fill="none" stroke-width="{width}" d="{d}"/>'

        self.marks.append(mark)
        return self

    def silhouette(self, pen: Pen) -> str:
        return pen.shape(self.outline)

    def shading(self, pen: Pen) -> str:
        tones: dict[str, str] = {}
        for normal, face in self.faces:
            ring = [flat(p) for p in face]
            if (tone := shade(normal)) and area(ring) * pen.scale**2 > 60:
                tones[tone] = tones.get(tone, "") + pen.shape(ring)
        return "".join(overlay(*tone) for tone in tones.items())

    def svg(self, pen: Pen) -> str:
        marks = "".join(mark(pen) for mark in self.marks)
        body = f'<path fill="{self.colour}" d="{self.silhouette(pen)}"/>'
        return body + self.shading(pen) + marks


class Rod(Solid):
    """A cylinder, or a cone if it is given two radii."""

    def __init__(
        self, colour: str, start: Point, end: Point, radius: float, end_radius: float | None = None
    ) -> None:
        ends = [(start, radius), (end, end_radius or radius)]
        self.far, self.near = sorted(ends, key=lambda e: dot(e[0], EYE))
        self.axis = unit(add(self.near[0], self.far[0], -1))
        super().__init__(colour, *(circle(p, self.axis, r) for p, r in ends))

    def silhouette(self, pen: Pen) -> str:
        (a, b), (d, c) = (rim(p, self.axis, r) for p, r in (self.near, self.far))
        near = pen.arc(self.axis, self.near[1], a, b)
        far = pen.arc(self.axis, self.far[1], c, d)
        return f"M{numbers(*pen.at(a))}{near}L{numbers(*pen.at(c))}{far}z"

    def shading(self, pen: Pen) -> str:
        if max(self.near[1], self.far[1]) * pen.scale < 6:
            return ""
        dark = max((0, 1), key=lambda i: sum(rim(self.near[0], self.axis, 1)[i]))
        band = []
        for (p, r), order in ((self.near, 1), (self.far, -1)):
            edge = rim(p, self.axis, r)[dark]
            inner = add(flat(p), add(edge, flat(p), -1), 0.3)
            inner = add(inner, unit(flat(self.axis)), -0.95 * r * dot(self.axis, EYE))
            band.append((edge, inner)[::order])
        (a, b), (c, d) = band
        near = pen.arc(self.axis, self.near[1], a, b, dark)
        far = pen.arc(self.axis, self.far[1], c, d, 1 - dark)
        wall = overlay("#0004", f"M{numbers(*pen.at(a))}{near}L{numbers(*pen.at(c))}{far}z")
        if self.near[1] * pen.scale < 6:
            return wall
        return wall + overlay("#fff4", pen.disc(self.near[0], self.axis, self.near[1]))


class Stud(Rod):
    """Every stud of a picture is a copy of one drawing."""

    def __init__(self, colour: str, foot: Point) -> None:
        super().__init__(colour, foot, add(foot, Y, 0.27), 0.32)
        self.foot = foot

    def svg(self, pen: Pen) -> str:
        x, y = pen.at(flat(self.foot))
        return f'<use href="#stud" x="{x}" y="{y}" fill="{self.colour}"/>'

    @classmethod
    def definition(cls, scale: float) -> str:
        stud, pen = cls("", (0, 0, 0)), Pen(scale, (0, 0))
        body = f'<path stroke-width="2.4" d="{stud.silhouette(pen)}"/>'
        top = overlay("#fff6", pen.disc(stud.near[0], Y, 0.29))
        return f'<defs><g id="stud">{body}{top}</g></defs>'
