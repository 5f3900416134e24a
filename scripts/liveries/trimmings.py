"""The art of a card's frame and of its emblem back, and the shapes that mark Squads."""

from math import cos, radians, sin

from cards.livery_art import ARMY, SECOND, SHADE
from cards.pictures import INK, WHITE

from .svg import around, box, disc, document, line, path, polygon

_ROSETTE = around(0, 0, [70, 63] * 18)
SQUAD_SHAPES = {
    "circle": disc(10, 10, 8.6),
    "triangle": polygon(10, 0.9, 19.2, 17.2, 0.8, 17.2),
    "square": box(2, 2, 16, 16),
    "diamond": around(10, 10, [9.3] * 4),
    "cross": "M5.5 1h9v4.5H19v9h-4.5V19h-9v-4.5H1v-9h4.5z",
    "heart": "M10 3.4C14-1 20 2 19 8Q18 13 10 19 2 13 1 8C0 2 6-1 10 3.4z",
}


def squad_shape(outline: str) -> str:
    return document("-1 -1 22 22", line(outline, WHITE, 3.4), line(outline, INK, 1.4, fill=ARMY))


def skirt() -> str:
    """The lower part of a card's frame. Only its sides and its bottom show."""
    stripes = "M0 0 14 10v6L0 6zM180 0 166 10v6L180 6z"
    return document(
        "0 0 180 110", path(f"{stripes}M0 12 14 22H166L180 12V110H0z", SECOND), stretches=True
    )


def rays() -> str:
    """They spread from behind the emblem on a back."""
    wedges = ""
    for angle in range(0, 360, 20):
        start = radians(angle - 5)
        end = radians(angle + 5)
        wedges += polygon(0, 0, 220 * sin(start), 220 * cos(start), 220 * sin(end), 220 * cos(end))
    return document(
        "-150 -150 300 300",
        f'<path fill="{SHADE}" fill-opacity=".1" d="{wedges}"/>',
        line(_ROSETTE, INK, 1, fill=SECOND),
        line(disc(0, 0, 58), INK, 1, fill=ARMY),
    )


def rays_in_lines() -> str:
    rosette = line(_ROSETTE, ARMY, 1.2, fill=WHITE)
    return document("-150 -150 300 300", rosette, line(disc(0, 0, 58), INK, 0.6))
