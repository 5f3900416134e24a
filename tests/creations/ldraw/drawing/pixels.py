"""Small models, and ways to look at their pictures."""

import numpy as np

from creations.ldraw.drawing.picture import draw
from tests.parts_library import model_of

BLACK = 0
BLUE = 1
GREEN = 2
RED = 4
YELLOW = 14
WHITE = 15
BLUE_GLASS = 43
CLEAR_GLASS = 47
GREY = 71
AHEAD = "1 0 0 0 1 0 0 0 1"
BRICK = "3001"  # 2 × 4.
WALL = "3754"  # 1 × 6 × 5.


def part(name, color=RED, at=(0, 0, 0), turn=AHEAD):
    x, y, z = at
    return f"1 {color} {x} {y} {z} {turn} {name}.dat\n"


def square(color=RED, z=0, side=100):
    """It is counter-clockwise as seen from the front."""
    return f"4 {color} 0 0 {z} 0 {side} {z} {side} {side} {z} {side} 0 {z}\n"


def drawing_of(text, longest_side=240, **options):
    model = model_of(text)
    return draw(model.parts, model.colors, longest_side=longest_side, **options)


def pixels_of(text, **options):
    """Rows × columns × RGBA."""
    return np.asarray(drawing_of(text, **options).image).astype(int)


def middle_of(pixels):
    return pixels[len(pixels) // 2, pixels.shape[1] // 2]


def is_solid(pixels):
    return pixels[..., 3] == 255


def is_red(pixels):
    return is_solid(pixels) & (pixels[..., 0] > pixels[..., 1:3].max(axis=-1) + 60)


def is_blue(pixels):
    return is_solid(pixels) & (pixels[..., 2] > pixels[..., 0] + 60)


def is_yellow(pixels):
    return is_solid(pixels) & (pixels[..., :2].min(axis=-1) > pixels[..., 2] + 80)


def is_dark(pixels):
    return is_solid(pixels) & (pixels[..., :3].max(axis=-1) < 130)


def spot_of(mask):
    """The middle of what is marked, as fractions of the width and the height."""
    rows, columns = np.nonzero(mask)
    return (columns.mean() + 0.5) / mask.shape[1], (rows.mean() + 0.5) / mask.shape[0]
