"""What a backdrop is made of, and the views that are drawn from one.

A scene is 166 wide, and its horizon is at 112. A card shows it from the bottom up: always as far
as 80, and seldom above 20. A figure hides the middle, so the landmarks stand at the sides.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from cards.livery_art import PENCIL, SHADE
from cards.pictures import WHITE

from .svg import box, disc, document, line, moved, path

WIDTH = 166
TOP = -34
HORIZON = 112
BOTTOM = 146
_VIEW_BOX = f"0 {TOP} {WIDTH} {BOTTOM - TOP}"
_SKYLINE_BOX = f"0 22 {WIDTH} {HORIZON - 22}"
_FAR_HORIZON = 135  # As it is seen from the air.


@dataclass(frozen=True)
class Shape:
    outline: str
    fill: str
    is_shading: bool = False  # Then a line drawing leaves it out.


@dataclass(frozen=True)
class Ground:
    color: str
    stud_side: str
    stud_top: str


@dataclass(frozen=True)
class Scene:
    sky: str
    glow: str  # Of the sun or moon, against which a figure of any colour stands out.
    heavens: list[Shape]
    landmarks: list[Shape]
    ground: Ground
    foreground: list[Shape]


def shading(outline: str, fill: str) -> Shape:
    return Shape(outline, fill, is_shading=True)


def studs(left: float, top: float, count: int) -> str:
    """A row of them, on a top edge that is 7 wide for each."""
    return "".join(box(left + 1.5 + 7 * stud, top - 1.5, 4, 1.5) for stud in range(count))


def cloud(left: float, bottom: float, fill: str = WHITE) -> Shape:
    """Two bricks on four."""
    stud = "h1.5v-1.5h4v1.5h1.5"
    return Shape(f"M{left} {bottom}v-4.5{stud}v-4.5{stud}{stud}v4.5{stud}v4.5z", fill)


def _painted(shapes: Iterable[Shape]) -> list[str]:
    return [path(shape.outline, shape.fill) for shape in shapes]


def _pencilled(shapes: Iterable[Shape], width: float = 0.5) -> list[str]:
    outlined = [shape for shape in shapes if not shape.is_shading]
    return [line(shape.outline, PENCIL, width, fill=WHITE) for shape in outlined]


def _sky(scene: Scene) -> list[str]:
    rings = [path(disc(83, 88, radius), f"{scene.glow}30") for radius in (88, 74, 63)]
    return [
        path(box(0, TOP, WIDTH, BOTTOM - TOP), scene.sky),
        *rings,
        path(disc(83, 88, 54), scene.glow),
        *_painted(scene.heavens),
    ]


def _baseplate(ground: Ground) -> list[str]:
    """Each row of studs is one dashed line, squashed, whose dashes are round dots."""
    elements = [path(box(0, HORIZON, WIDTH, BOTTOM - HORIZON), ground.color)]
    for left, y, size in [(-10.75, 307, 6), (-2.25, 325, 7.4), (-4.75, 347, 9.2)]:
        dashes = f'stroke-width="{size}" stroke-dasharray=".01 {size * 2.1:.1f}"'
        for color, drop in [(ground.stud_side, size * 0.5), (ground.stud_top, 0)]:
            row = f'<path stroke="{color}" {dashes} d="M{left} {y + drop:.1f}h190"/>'
            elements.append(moved("scale(1 .38)", row))
    return elements


def _far_below(landmarks: list[str]) -> list[str]:
    """At half their size, and so twice over."""
    top = _FAR_HORIZON - HORIZON / 2
    return [moved(f"translate({left} {top:g}) scale(.5)", *landmarks) for left in (0, WIDTH // 2)]


def from_the_ground(scene: Scene) -> str:
    land = [*_painted(scene.landmarks), *_baseplate(scene.ground), *_painted(scene.foreground)]
    return document(_VIEW_BOX, *_sky(scene), *land)


def from_the_air(scene: Scene) -> str:
    land = path(box(0, _FAR_HORIZON, WIDTH, BOTTOM - _FAR_HORIZON), scene.ground.color)
    return document(_VIEW_BOX, *_sky(scene), *_far_below(_painted(scene.landmarks)), land)


def lines_from_the_ground(scene: Scene) -> str:
    horizon = line(f"M0 {HORIZON}H{WIDTH}", PENCIL, 0.5)
    behind = _pencilled([*scene.heavens, *scene.landmarks])
    return document(_VIEW_BOX, *behind, horizon, *_pencilled(scene.foreground))


def lines_from_the_air(scene: Scene) -> str:
    land = _far_below(_pencilled(scene.landmarks, width=1))
    return document(_VIEW_BOX, *_pencilled(scene.heavens), *land)


def skyline(scene: Scene) -> str:
    """The landmarks as one faint shadow, which can be repeated sideways behind text."""
    shapes = [path(shape.outline, SHADE) for shape in scene.landmarks if not shape.is_shading]
    return document(_SKYLINE_BOX, f'<g opacity=".25">{"".join(shapes)}</g>')


def skyline_in_lines(scene: Scene) -> str:
    return document(_SKYLINE_BOX, *_pencilled(scene.landmarks))
