"""The convex parts that figures are built from, and how each is shaded."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from .geometry import (
    DOWN,
    EYE,
    ORIGIN,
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
    minus,
    rim,
    unit,
)
from .pen import Pen, numbers, overlay


def shade(normal: Point) -> str | None:
    """The black or white overlay of a face: tops are lit, right-hand faces dark."""
    _, upward, _ = normal
    light = dot(normal, (-0.3, 0.3, 0))
    if upward < -0.3:
        light -= 0.2
    if upward > 0.4:
        light = max(light, 0) + 0.1 * upward + 0.04
    opacity = min(5, round(abs(light) * 14))  # In fifteenths.
    if opacity == 0:
        return None
    return f"#fff{opacity}" if light > 0 else f"#000{opacity}"


@dataclass(frozen=True)
class Face:
    corners: Ring
    normal: Point  # It points out of the part.


class Solid:
    """A convex part stretched between two rings of equally many corners."""

    def __init__(self, colour: str, start: Ring, end: Ring) -> None:
        self.colour = colour
        self.marks: list[Callable[[Pen], str]] = []
        self.corners = start + end
        self.outline = hull([flat(corner) for corner in self.corners])
        walls = [
            [*start_edge, *reversed(end_edge)]
            for start_edge, end_edge in zip(edges(start), edges(end), strict=True)
        ]
        faces = [self._face(corners) for corners in [start, end, *walls]]
        self.visible_faces = [face for face in faces if dot(face.normal, EYE) > 0.01]

    def _face(self, corners: Ring) -> Face:
        normal = unit(centre([cross(start, end) for start, end in edges(corners)]))
        outward = minus(centre(corners), centre(self.corners))
        if dot(normal, outward) <= 0:
            normal = minus(ORIGIN, normal)
        return Face(corners, normal)

    def depth(self, point: Point) -> float:
        """How far towards the viewer its surface is, at that point of the picture."""
        x, y = point
        in_space = add(add(ORIGIN, RIGHT, x), DOWN, y)
        return min(
            dot(face.normal, minus(face.corners[0], in_space)) / dot(face.normal, EYE)
            for face in self.visible_faces
        )

    def paint(self, colour: str, points: Ring) -> Self:
        self.marks.append(lambda pen: overlay(colour, pen.shape(map(flat, points))))
        return self

    def spot(self, colour: str, middle: Point, radius: float, axis: Point = Z) -> Self:
        self.marks.append(lambda pen: overlay(colour, pen.disc(middle, axis, radius)))
        return self

    def lines(self, *runs: Ring, width: int = 3) -> Self:
        def mark(pen: Pen) -> str:
            path = "".join(pen.line(map(flat, run)) for run in runs)
            return f'<path fill="none" stroke-width="{width}" d="{path}"/>'

        self.marks.append(mark)
        return self

    def silhouette(self, pen: Pen) -> str:
        return pen.shape(self.outline)

    def shading(self, pen: Pen) -> str:
        paths: dict[str, str] = {}  # One for each tone.
        for face in self.visible_faces:
            ring = [flat(corner) for corner in face.corners]
            tone = shade(face.normal)
            is_large_enough = area(ring) * pen.scale**2 > 60
            if tone and is_large_enough:
                paths[tone] = paths.get(tone, "") + pen.shape(ring)
        return "".join(overlay(tone, path) for tone, path in paths.items())

    def svg(self, pen: Pen) -> str:
        marks = "".join(mark(pen) for mark in self.marks)
        body = f'<path fill="{self.colour}" d="{self.silhouette(pen)}"/>'
        return body + self.shading(pen) + marks


@dataclass(frozen=True)
class RodEnd:
    middle: Point
    radius: float


class Rod(Solid):
    """A cylinder, or a cone if it is given two radii."""

    def __init__(
        self, colour: str, start: Point, end: Point, radius: float, end_radius: float | None = None
    ) -> None:
        first = RodEnd(start, radius)
        last = RodEnd(end, end_radius or radius)
        self.far, self.near = sorted((first, last), key=lambda end: dot(end.middle, EYE))
        self.axis = unit(minus(self.near.middle, self.far.middle))
        super().__init__(
            colour,
            circle(first.middle, self.axis, first.radius),
            circle(last.middle, self.axis, last.radius),
        )

    def silhouette(self, pen: Pen) -> str:
        near_start, near_end = rim(self.near.middle, self.axis, self.near.radius)
        far_end, far_start = rim(self.far.middle, self.axis, self.far.radius)
        near = pen.arc(self.axis, self.near.radius, near_start, near_end)
        far = pen.arc(self.axis, self.far.radius, far_start, far_end)
        return f"M{numbers(*pen.at(near_start))}{near}L{numbers(*pen.at(far_start))}{far}z"

    def shading(self, pen: Pen) -> str:
        """A dark band along its side and a light near end, where they are large enough to see."""
        if max(self.near.radius, self.far.radius) * pen.scale < 6:
            return ""
        band = overlay("#0004", self._band(pen))
        if self.near.radius * pen.scale < 6:
            return band
        return band + overlay("#fff4", pen.disc(self.near.middle, self.axis, self.near.radius))

    def _band(self, pen: Pen) -> str:
        """It lies on the side that is further right and down, which also decides how arcs bend."""
        one_side, other_side = rim(self.near.middle, self.axis, 1)
        side = 1 if sum(other_side) > sum(one_side) else 0
        near_outer, near_inner = self._band_corners(self.near, side)
        far_outer, far_inner = self._band_corners(self.far, side)
        sweep = side  # SVG's flag for the way that an arc bends.
        near = pen.arc(self.axis, self.near.radius, near_outer, near_inner, sweep=sweep)
        far = pen.arc(self.axis, self.far.radius, far_inner, far_outer, sweep=1 - sweep)
        return f"M{numbers(*pen.at(near_outer))}{near}L{numbers(*pen.at(far_inner))}{far}z"

    def _band_corners(self, end: RodEnd, side: int) -> tuple[Point, Point]:
        middle = flat(end.middle)
        outer = rim(end.middle, self.axis, end.radius)[side]
        inner = add(middle, minus(outer, middle), 0.3)
        bulge = -0.95 * end.radius * dot(self.axis, EYE)  # Out to the ellipse of that end.
        return outer, add(inner, unit(flat(self.axis)), bulge)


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
        stud = cls("", ORIGIN)
        pen = Pen(scale, (0, 0))
        body = f'<path stroke-width="2.4" d="{stud.silhouette(pen)}"/>'
        top = overlay("#fff6", pen.disc(stud.near.middle, Y, 0.29))
        return f'<defs><g id="stud">{body}{top}</g></defs>'
