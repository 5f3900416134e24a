"""The shadow on the ground, and the dimness in a model's nooks."""

from math import cos, sin, tau

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from cards.cut_outs import SHADOW_ALPHA
from creations.ldraw.drawing.camera import SAMPLES_PER_PIXEL, Camera
from creations.ldraw.drawing.canvas import FAR
from creations.ldraw.geometry import Floats

_STRIDE = 4  # Neither has fine detail, so they are worked out on every fourth sample.
_FLATTENED = (1, 0.5)  # The shadow reaches less far up and down, as the ground is seen at a slant.
_CASTING_SHARE = 0.18  # What is higher than this share of the picture's side casts no shadow.
_CORNERS = 72
_WINDOW_SHAPE = 1.35  # About how much wider than high a card's window is.
_HORIZON = (0.16, 0.3)  # It lies between these shares of the window's height, from below.
_NOOK_LDU = 12  # How far a wall dims what lies beside it,
_NOOK_STRIDES = (2, 12)  # at least and at most.
_NOOK_DEPTH_LDU = 60  # What stands further before a surface does not dim it.
_NOOK_LOOKS = 8
_GOLDEN_ANGLE = 2.4  # It spreads the looks evenly.
_DIMMEST = 90  # An alpha.


def ground_shadow(depths: Floats, camera: Camera) -> Image.Image:
    """A mask in pixels: a band drawn tight round the model's footprint, widened and rounded."""
    shadow = Image.new("L", (camera.width, camera.height))
    footprint = _footprint(depths, camera)
    if len(footprint):
        angles = np.linspace(0, tau, _CORNERS, endpoint=False)
        outwards = np.stack((np.cos(angles), np.sin(angles)), axis=1)
        outermost = [(footprint @ (outward / _FLATTENED)).argmax() for outward in outwards]
        corners = footprint[outermost] + outwards * _FLATTENED * camera.shadow_reach
        ImageDraw.Draw(shadow).polygon(corners.reshape(-1).tolist(), fill=SHADOW_ALPHA)
    return _faded_with_distance(shadow.reduce(SAMPLES_PER_PIXEL))


def _footprint(depths: Floats, camera: Camera) -> NDArray[np.float64]:
    """The x and y of the ground under what is seen of the model, but for what towers above it."""
    y, x = np.multiply(np.nonzero(depths[::_STRIDE, ::_STRIDE] < FAR), _STRIDE)
    heights = camera.ground - y * cos(camera.tilt) - depths[y, x] * sin(camera.tilt)
    highest = heights.min(initial=FAR) + _CASTING_SHARE * max(camera.width, camera.height)
    points = np.stack((x, y + heights * cos(camera.tilt)), axis=1)
    return points.compress(heights <= highest, axis=0)


def _faded_with_distance(shadow: Image.Image) -> Image.Image:
    """The far end of a large shadow would otherwise lie on the card's sky."""
    _, _, _, bottom = shadow.getbbox() or (0, 0, 0, 0)
    window_height = max(shadow.height, shadow.width / _WINDOW_SHAPE)
    shares = (bottom - np.arange(shadow.height)) / window_height
    strengths = np.interp(shares, _HORIZON, (1, 0))
    return Image.fromarray(np.rint(np.asarray(shadow) * strengths[:, None]).astype(np.uint8))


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
