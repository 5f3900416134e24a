"""Path data and SVG elements, written briefly."""

from math import cos, radians, sin


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 1):g}" for value in values)


def polygon(*coordinates: float) -> str:
    """Through the points x, y, x, y and so on."""
    return f"M{_numbers(*coordinates)}z"


def box(left: float, top: float, width: float, height: float) -> str:
    return f"M{_numbers(left, top)}h{_numbers(width)}v{_numbers(height)}h{_numbers(-width)}z"


def oval(x: float, y: float, across: float, down: float) -> str:
    """In quarters, since WeasyPrint draws a half circle visibly out of round."""
    steps = [(across, -down), (across, down), (-across, down), (-across, -down)]
    arcs = "".join(f"a{_numbers(across, down, 0, 0, 1, *step)}" for step in steps)
    return f"M{_numbers(x - across, y)}{arcs}z"


def disc(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def around(x: float, y: float, radii: list[float]) -> str:
    """A polygon with a corner at each distance, in equal steps from the top: a star or a cog."""
    coordinates = []
    for step, radius in enumerate(radii):
        angle = radians(360 * step / len(radii))
        coordinates += [x + radius * sin(angle), y - radius * cos(angle)]
    return polygon(*coordinates)


def path(outline: str, fill: str) -> str:
    return f'<path fill="{fill}" d="{outline}"/>'


def line(outline: str, color: str, width: float, fill: str = "none") -> str:
    return f'<path fill="{fill}" stroke="{color}" stroke-width="{width:g}" d="{outline}"/>'


def moved(transform: str, *elements: str) -> str:
    return f'<g transform="{transform}">{"".join(elements)}</g>'


def document(view_box: str, *elements: str, stretches: bool = False) -> str:
    attributes = f'viewBox="{view_box}" stroke-linejoin="round" stroke-linecap="round"'
    if stretches:
        attributes += ' preserveAspectRatio="none"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>', *elements, "</svg>\n"]
    return "\n".join(lines)
