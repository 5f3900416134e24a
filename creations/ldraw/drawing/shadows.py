"""The shadow on the ground, and the dimness in a model's nooks."""

from math import cos, sin

import numpy as np
from PIL import Image, ImageFilter

from cards.cut_outs import SHADOW_ALPHA
from creations.ldraw.drawing.camera import SAMPLES_PER_PIXEL, Camera
from creations.ldraw.drawing.canvas import FAR
from creations.ldraw.geometry import Floats

_STRIDE = 4  # Both are soft, so they are worked out on every fourth sample.
_SQUASH = 0.45  # The shadow reaches less far up and down, as the ground is seen at a slant.
_NOOK_LDU = 12  # How far a wall dims what lies beside it,
_NOOK_STRIDES = (2, 12)  # at least and at most.
_NOOK_DEPTH_LDU = 60  # What stands further before a surface does not dim it.
_NOOK_LOOKS = 8
_GOLDEN_ANGLE = 2.4  # It spreads the looks evenly.
_DIMMEST = 105  # An alpha.


def ground_shadow(depths: Floats, camera: Camera) -> Image.Image:
    """A mask in pixels: all that is seen of the model, dropped to the ground and rounded off."""
    coarse = depths[::_STRIDE, ::_STRIDE]
    rows, columns = np.nonzero(coarse < FAR)
    heights = camera.ground - rows * _STRIDE * cos(camera.tilt)
    heights -= coarse[rows, columns] * sin(camera.tilt)
    reach = camera.shadow_reach / _STRIDE
    ground_rows = rows + heights * cos(camera.tilt) / _STRIDE + reach * 0.2
    footprint = np.zeros(coarse.shape, np.uint8)
    footprint[ground_rows.astype(int).clip(0, len(coarse) - 1), columns] = 255

    shadow = Image.fromarray(footprint)
    shadow = _blurred(shadow, reach * 0.25).point(lambda value: 255 if value > 3 else 0)
    shadow = _blurred(shadow, reach * 0.5)
    size = (camera.width // SAMPLES_PER_PIXEL, camera.height // SAMPLES_PER_PIXEL)
    shadow = shadow.resize(size, Image.Resampling.BILINEAR)
    return shadow.point(lambda value: min(max((value - 60) * 5, 0), SHADOW_ALPHA))


def nook_shade(depths: Floats, camera: Camera) -> Image.Image:
    """A mask in samples. It is strong where a point lies behind those on both sides of it."""
    coarse = depths[::_STRIDE, ::_STRIDE]
    height, width = coarse.shape
    reach = int(np.clip(_NOOK_LDU * camera.scale / _STRIDE, *_NOOK_STRIDES))
    padded = np.pad(coarse, reach, constant_values=FAR)
    dimness = np.zeros_like(coarse)
    for look in range(_NOOK_LOOKS):
        distance = reach * (look + 1) / _NOOK_LOOKS
        right = round(distance * cos(look * _GOLDEN_ANGLE))
        down = round(distance * sin(look * _GOLDEN_ANGLE))
        one = padded[reach + down :, reach + right :][:height, :width]
        other = padded[reach - down :, reach - right :][:height, :width]
        hollow = coarse - (one + other) / 2
        is_close = hollow < _NOOK_DEPTH_LDU * camera.scale
        dimness += np.where(is_close, hollow / (distance * _STRIDE), 0).clip(0, 1)
    mask = Image.fromarray((dimness * (_DIMMEST / _NOOK_LOOKS)).astype(np.uint8))
    mask = mask.filter(ImageFilter.GaussianBlur(1))
    return mask.resize((camera.width, camera.height), Image.Resampling.BILINEAR)


def _blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur((radius, radius * _SQUASH)))
