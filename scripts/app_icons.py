"""Redraws the icons of the installed site: uv run python -m scripts.app_icons"""

from PIL import Image, ImageDraw

from cards import folders

_FOLDER = folders.STATIC / "brikwars_site" / "app-icons"
_CANVAS = 2048  # Drawn large and then shrunk, which smooths the edges.
_BLUE = "#1746a2"
_RAY = "#1f5fbf"
_INK = "#171a23"
_YELLOW = "#ffd21f"
_SHINE = "#ffe58a"
_SHADE = "#d68a00"


def draw_icon(size: int, brick_width: float, is_rounded: bool) -> Image.Image:
    """The masthead's brick before a burst of rays. `brick_width` is its share of the icon."""
    icon = Image.new("RGB", (_CANVAS, _CANVAS), _BLUE)
    pen = ImageDraw.Draw(icon)
    beyond_the_corners = (-_CANVAS, -_CANVAS, 2 * _CANVAS, 2 * _CANVAS)
    for angle in range(0, 360, 30):
        pen.pieslice(beyond_the_corners, angle - 7.5, angle + 7.5, _RAY)
    _draw_brick(pen, unit=brick_width * _CANVAS / 30)
    if is_rounded:
        shape = Image.new("L", icon.size)
        ImageDraw.Draw(shape).rounded_rectangle((0, 0, *icon.size), _CANVAS // 5, "white")
        icon.putalpha(shape)
    return icon.resize((size, size), Image.Resampling.LANCZOS)


def _draw_brick(pen: ImageDraw.ImageDraw, unit: float) -> None:
    """On the grid of brick.svg, whose middle is at 16, 16.5."""

    def box(left: float, top: float, right: float, bottom: float, colour: str) -> None:
        xs = [_CANVAS / 2 + (x - 16) * unit for x in (left, right)]
        ys = [_CANVAS / 2 + (y - 16.5) * unit for y in (top, bottom)]
        radius = 1.4 * unit if colour == _INK else 0.3 * unit
        pen.rounded_rectangle((xs[0], ys[0], xs[1], ys[1]), radius, colour)

    for left in (5, 17):
        box(left, 5, left + 10, 14, _INK)
    box(1, 11, 31, 28, _INK)
    for left in (5, 17):
        box(left + 1.5, 6.5, left + 8.5, 11, _YELLOW)
    box(2.5, 12.5, 29.5, 26.5, _YELLOW)
    box(2.5, 22.5, 29.5, 26.5, _SHADE)
    box(4, 14, 28, 15.2, _SHINE)


def main() -> None:
    icons = {
        "plain-192.png": draw_icon(192, 0.74, is_rounded=True),
        "plain-512.png": draw_icon(512, 0.74, is_rounded=True),
        # A phone cuts these two to its own shape. Of a maskable icon, only a circle of 80% is safe.
        "maskable-512.png": draw_icon(512, 0.6, is_rounded=False),
        "apple-180.png": draw_icon(180, 0.7, is_rounded=False),
    }
    for name, icon in icons.items():
        icon.save(_FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()
