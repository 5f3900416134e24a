"""Paints a list of parts, back to front, as one flat SVG."""

from collections.abc import Iterator
from itertools import combinations

from .geometry import Ring, add, area, centre, edges, flat, overlap
from .palette import INK
from .pen import Pen, numbers, overlay
from .solids import Solid, Stud

WIDTH, HEIGHT, MARGIN = 600, 420, 10


def back_to_front(parts: list[Solid]) -> Iterator[Solid]:
    """Order the parts for painting, and leave out those that another hides."""
    behind: dict[Solid, dict[Solid, float]] = {part: {} for part in parts}
    hidden = set()
    for a, b in combinations(parts, 2):
        shared = overlap(a.outline, b.outline)
        if area(shared) > 0.002:
            back, front = sorted((a, b), key=lambda part: part.depth(centre(shared)))
            behind[front][back] = area(shared)
            if area(shared) > 0.97 * area(back.outline):
                hidden.add(back)
    waiting = [part for part in parts if part not in hidden]
    while waiting:
        part = min(waiting, key=lambda p: sum(behind[p].get(q, 0) for q in waiting))
        waiting.remove(part)
        yield part


def middles(ring: Ring) -> Ring:
    return [centre(edge) for edge in edges(ring)]


def rounded(pen: Pen, ring: Ring) -> str:
    curves = (numbers(*pen.at(p), *pen.at(q)) for p, q in zip(ring, middles(ring), strict=True))
    return f"M{numbers(*pen.at(middles(ring)[-1]))}Q{'Q'.join(curves)}z"


def fitted_pen(points: Ring) -> Pen:
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    room = (WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top)
    scale = min(room)
    return Pen(scale, ((WIDTH - (left + right) * scale) / 2, (HEIGHT - (top + bottom) * scale) / 2))


def draw(parts: list[Solid], shadow: Ring) -> str:
    """The SVG of `parts`, over a shadow whose corners are points on the ground."""
    parts, shadow = list(back_to_front(parts)), [flat(p) for p in shadow]
    reach = [add(p, add(centre(shadow), p, -1), 0.25) for p in shadow]
    pen = fitted_pen([p for part in parts for p in part.outline] + reach)
    contour = "".join(part.silhouette(pen) for part in parts if not isinstance(part, Stud))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
            Stud.definition(pen.scale),
            *([overlay("#0003", rounded(pen, shadow))] if shadow else []),
            f'<g stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">',
            f'<path fill="none" stroke-width="11" d="{contour}"/>',
            *(part.svg(pen) for part in parts),
            "</g></svg>\n",
        ]
    )
