"""Paints a list of parts, back to front, as one flat SVG."""

from collections.abc import Iterator
from itertools import combinations

from .geometry import Ring, add, area, centre, edges, flat, minus, overlap
from .palette import INK
from .pen import Pen, numbers, overlay
from .solids import Solid, Stud

WIDTH = 600
HEIGHT = 420
MARGIN = 10


def back_to_front(parts: list[Solid]) -> Iterator[Solid]:
    """Orders the parts for painting, and leaves out those that another hides."""
    # For each part, the area that it covers of each part behind it.
    covers: dict[Solid, dict[Solid, float]] = {part: {} for part in parts}
    hidden = set()
    for one, other in combinations(parts, 2):
        shared = overlap(one.outline, other.outline)
        if area(shared) > 0.002:
            back, front = sorted((one, other), key=lambda part: part.depth(centre(shared)))
            covers[front][back] = area(shared)
            if area(shared) > 0.97 * area(back.outline):
                hidden.add(back)
    waiting = [part for part in parts if part not in hidden]

    def unpainted_area_behind(part: Solid) -> float:
        return sum(covers[part].get(other, 0) for other in waiting)

    while waiting:
        # Parts may cover each other in a circle, so this takes the least, which is mostly none.
        part = min(waiting, key=unpainted_area_behind)
        waiting.remove(part)
        yield part


def rounded(pen: Pen, ring: Ring) -> str:
    """A path that curves from the middle of each edge to the middle of the next."""
    middles = [centre(edge) for edge in edges(ring)]
    path = f"M{numbers(*pen.at(middles[-1]))}"
    for corner, middle in zip(ring, middles, strict=True):
        path += f"Q{numbers(*pen.at(corner), *pen.at(middle))}"
    return path + "z"


def fitted_pen(points: Ring) -> Pen:
    """A pen that draws these points as large as fits, in the middle of the picture."""
    left = min(x for x, _ in points)
    right = max(x for x, _ in points)
    top = min(y for _, y in points)
    bottom = max(y for _, y in points)
    scale = min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top))
    origin = ((WIDTH - (left + right) * scale) / 2, (HEIGHT - (top + bottom) * scale) / 2)
    return Pen(scale, origin)


def draw(parts: list[Solid], shadow: Ring) -> str:
    """The SVG of `parts`, over a shadow whose corners are points on the ground."""
    parts = list(back_to_front(parts))
    shadow = [flat(corner) for corner in shadow]
    # Once it is rounded, the shadow falls short of its corners.
    reach = [add(corner, minus(centre(shadow), corner), 0.25) for corner in shadow]
    pen = fitted_pen([point for part in parts for point in part.outline] + reach)
    contour = "".join(part.silhouette(pen) for part in parts if not isinstance(part, Stud))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
        Stud.definition(pen.scale),
    ]
    if shadow:
        lines.append(overlay("#0003", rounded(pen, shadow)))
    lines += [
        f'<g stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">',
        f'<path fill="none" stroke-width="11" d="{contour}"/>',
        *(part.svg(pen) for part in parts),
        "</g></svg>\n",
    ]
    return "\n".join(lines)
