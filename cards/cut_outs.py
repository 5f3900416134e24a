"""Gives a cut-out the outline and the shadow that our figures have.

They are drawn whenever it is shown, and never stored, so that an export holds the bare cut-out.
"""

import io
from math import cos, sin, tau

from PIL import Image, ImageDraw, ImageOps

from cards.pictures import INK

_ROOM = (800, 560)  # In pixels. It has the proportions of a figure's file.
_OUTLINE = 7
_DIRECTIONS = 20
SHADOW_ALPHA = 51
_SHADOW_SPREAD = 36  # How far the shadow reaches beyond the feet, on each side.
_SHADOW_HEIGHT = 104
_FEET = 0.3  # The share of the subject, from below, that casts the shadow.
_SMOOTHING = 3


def outlined(png: bytes) -> bytes:
    subject = ImageOps.contain(Image.open(io.BytesIO(png)), _ROOM, Image.Resampling.LANCZOS)
    size = (subject.width + 2 * _SHADOW_SPREAD, subject.height + _OUTLINE + _SHADOW_HEIGHT // 4)
    placed = Image.new("RGBA", size)
    placed.paste(subject, (_SHADOW_SPREAD, _OUTLINE))
    silhouette = placed.getchannel("A")
    ink = _shadow(silhouette)
    _add_outline(ink, silhouette)
    picture = Image.new("RGBA", size, INK)
    picture.putalpha(ink)
    picture.alpha_composite(placed)
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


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
    solid = silhouette.point(lambda alpha: max(0, min(255, 2 * alpha - 128)))
    for reach in (_OUTLINE / 2, _OUTLINE):
        for step in range(_DIRECTIONS):
            angle = tau * step / _DIRECTIONS
            ink.paste(255, (round(reach * cos(angle)), round(reach * sin(angle))), solid)
