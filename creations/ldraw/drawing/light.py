"""The light: from the upper left, with even tones like those of the cards' figures."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from creations.ldraw.drawing.scene import Channels
from creations.ldraw.geometry import Floats

_STEPS = 256  # Of a table of light, along each side.
_KEY = (-0.58, -0.6, -0.55)  # Towards the light.
_GLINT = (-0.52, -0.5, -0.69)  # A surface that faces this way shines.
_SHADE = (0.64, 0.66, 0.73)  # What is left of red, green and blue away from the light.
# LDraw's colours are duller than the cards'. So a colour's strongest channel is raised from one
# of these values to the other, and black plastic becomes a slate on which ink and shade show.
_PLASTIC = (0, 20, 52, 90, 180, 255)
_PAINTED = (0, 52, 94, 132, 212, 255)
_SLATE = (0.8, 0.85, 1)
_NEARLY_BLACK = (52, 64)  # By its strongest channel. Such a colour takes on the hue of slate.
_MILKINESS = 0.07  # No channel falls below this share of the strongest.


def toned(channels: Channels) -> Channels:
    """LDraw's colours as the cards would have them."""
    colors = channels[:, :3].astype(np.float32)
    strongest = colors.max(axis=1, keepdims=True)
    hues = np.maximum(colors / np.maximum(strongest, 1), _MILKINESS)
    blackness = np.interp(strongest, _NEARLY_BLACK, (0.7, 0))
    hues += blackness * (_SLATE - hues)
    brighter = channels.copy()
    brighter[:, :3] = np.rint(hues * np.interp(strongest, _PLASTIC, _PAINTED))
    return brighter


def lit(channels: Channels, rightward: Floats, downward: Floats) -> Channels:
    """n colours, on surfaces whose normals have this x and this y."""
    places = _step_of(downward) * _STEPS + _step_of(rightward)
    shades, glows = _tables()
    shaded = ImageChops.multiply(_as_row(channels), _as_row(shades.take(places, axis=0)))
    glowing = ImageChops.screen(shaded, _as_row(glows.take(places, axis=0)))
    return np.asarray(glowing).reshape(channels.shape)


def _as_row(channels: Channels) -> Image.Image:
    return Image.fromarray(channels[None])


def _step_of(leaning: Floats) -> NDArray[np.int32]:
    return ((leaning + 1) * (_STEPS / 2)).astype(np.int32).clip(0, _STEPS - 1)


@cache
def _tables() -> tuple[Channels, Channels]:
    """For each way that a surface can face: what darkens its colour, and what then lightens it."""
    leanings = np.linspace(-1, 1, _STEPS)
    x, y = np.meshgrid(leanings, leanings)
    z = -np.sqrt((1 - x**2 - y**2).clip(0, 1))
    normals = np.stack((x, y, z), axis=-1).reshape(-1, 3)
    light = _eased(normals @ _KEY, -0.3, 0.45)
    shades = np.ones((len(normals), 4))
    shades[:, :3] = _SHADE + light[:, None] * (1 - np.array(_SHADE))
    glows = np.zeros((len(normals), 4))
    from_the_sky = 0.17 * _eased(-normals[:, 1], 0.35, 0.9)
    glint = 0.22 * _eased(normals @ _GLINT, 0.945, 0.975)
    glows[:, :3] = (from_the_sky + glint)[:, None]
    return (shades * 255).astype(np.uint8), (glows * 255).astype(np.uint8)


def _eased(values: NDArray[np.float64], low: float, high: float) -> NDArray[np.float64]:
    """0 up to `low`, and rising smoothly to 1 at `high`."""
    share: NDArray[np.float64] = ((values - low) / (high - low)).clip(0, 1)
    return share * share * (3 - 2 * share)
