"""Gives a cut-out the outline and the shadow that our figures have.

They are drawn whenever it is shown, and never stored, so that an export holds the bare cut-out.
Only the picture of a digital model brings its own shadow, which has the model's true footprint.
"""

import io
from functools import reduce
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageOps

from cards.pictures import INK

SHADOW_ALPHA = 51  # Of ink. It is too faint to get an outline.
_ROOM = (800, 560)  # In pixels. It has the proportions of a figure's file.
_OUTLINE = 7
_DIRECTIONS = 20
_SHADOW_SPREAD = 36  # How far the shadow reaches beyond the feet, on each side.
_SHADOW_HEIGHT = 104
_FEET = 0.3  # The share of the subject, from below, that casts the shadow.
_SMOOTHING = 3
_SHADOW_TOLERANCE = 8  # In each channel. Resizing rounds a faint colour coarsely.


def outlined(png: bytes) -> bytes:
    subject = ImageOps.contain(Image.open(io.BytesIO(png)), _ROOM, Image.Resampling.LANCZOS)
    needs_a_shadow = not _has_a_shadow(subject)
    beside = _SHADOW_SPREAD if needs_a_shadow else _OUTLINE
    below = _SHADOW_HEIGHT // 4 if needs_a_shadow else _OUTLINE
    size = (subject.width + 2 * beside, _OUTLINE + subject.height + below)
    placed = Image.new("RGBA", size)
    placed.paste(subject, (beside, _OUTLINE))
    silhouette = placed.getchannel("A")
    ink = _shadow(silhouette) if needs_a_shadow else Image.new("L", size)
    _add_outline(ink, silhouette)
    picture = Image.new("RGBA", size, INK)
    picture.putalpha(ink)
    picture.alpha_composite(placed)
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _has_a_shadow(subject: Image.Image) -> bool:
    """Whether what lies below all that is solid has much of the very colour of our shadows."""
    _, _, _, feet = _solid(subject.getchannel("A")).getbbox() or (0, 0, 0, 0)
    ground = subject.crop((0, feet, subject.width, subject.height))
    shadow = (*ImageColor.getrgb(INK), SHADOW_ALPHA)
    differences = ImageChops.difference(ground, Image.new("RGBA", ground.size, shadow))
    largest = reduce(ImageChops.lighter, differences.split())
    shadow_pixels = sum(largest.histogram()[:_SHADOW_TOLERANCE])
    visible_pixels = sum(ground.getchannel("A").histogram()[1:])
    return shadow_pixels > visible_pixels / 3


def _solid(silhouette: Image.Image) -> Image.Image:
    return silhouette.point(lambda alpha: max(0, min(255, 2 * alpha - 128)))


def _shadow(silhouette: Image.Image) -> Image.Image:
    """A mask with an oval under the subject's feet. Drawing it larger makes it smooth."""
    width, height = silhouette.size
    feet = silhouette.crop((0, int(height * (1 - _FEET)), width, height))
    left, _, right, _ = feet.getbbox() or (0, 0, width, height)
    oval = (left - _SHADOW_SPREAD, height - _SHADOW_HEIGHT, right + _SHADOW_SPREAD, height)
    mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
    ImageDraw.Draw(mask).ellipse([edge * _SMOOTHING for edge in oval], fill=SHADOW_ALPHA)
    return mask.reduce(_SMOOTHING)


def _add_outline(ink: Image.Image, silhouette: Image.Image) -> None:
    """Stamps the silhouette all round itself. The inner ring fills the gap beside a thin part."""
    solid = _solid(silhouette)
    for reach in (_OUTLINE / 2, _OUTLINE):
        for step in range(_DIRECTIONS):
            angle = tau * step / _DIRECTIONS
            ink.paste(255, (round(reach * cos(angle)), round(reach * sin(angle))), solid)
