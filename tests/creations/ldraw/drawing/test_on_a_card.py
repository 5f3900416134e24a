"""A picture's way on to a card: it is stored as a cut-out, and then outlined."""

import io

import numpy as np
import pytest
from PIL import Image

from cards.cut_outs import SHADOW_ALPHA, outlined
from cards.pictures import is_cut_out
from creations.values.photos import digest_of, stored_form
from tests.creations.ldraw.drawing.pixels import (
    BRICK,
    CLEAR_GLASS,
    GREEN,
    WALL,
    drawing_of,
    is_solid,
    middle_of,
    part,
    pixels_of,
    spot_of,
    square,
)
from tests.images import encoded

SHAPES = {
    "brick": part(BRICK),
    "wall": part(WALL),
    "pillar": part("2453a"),
    "baseplate": part("3867", GREEN),
    "square": square(),
}


def stored(text):
    return stored_form(encoded(drawing_of(text).image, "PNG"))


def shown(text):
    return np.asarray(Image.open(io.BytesIO(outlined(stored(text))))).astype(int)


@pytest.mark.parametrize("shape", SHAPES)
def test_even_a_plain_shape_is_stored_as_a_cut_out(shape):
    assert is_cut_out(digest_of(stored(SHAPES[shape])))


@pytest.mark.parametrize("shape", SHAPES)
def test_it_has_one_shadow_and_that_has_no_outline(shape):
    pixels = shown(SHAPES[shape])
    feet = np.flatnonzero(is_solid(pixels).any(axis=1))[-1]
    # Enlarging it overshoots a little at its rim. Two shadows would come to 92.
    assert pixels[feet + 5 :, :, 3].max() == pytest.approx(SHADOW_ALPHA, abs=12)


def test_the_shadow_lies_under_the_foot_and_not_under_what_towers_above():
    arm = part("3008", at=(70, -24, 0))
    pixels = pixels_of(part("2453a") + arm)
    assert spot_of(pixels[..., 3] == SHADOW_ALPHA)[0] < 0.25


def test_the_shadow_of_a_deep_model_keeps_off_the_sky():
    on_stilts = (
        part("3005", at=(0, 0, -200)) + part("3005", at=(0, 0, 200)) + part("3005", at=(400, 0, 0))
    )
    pixels = pixels_of(on_stilts, quarter_turns=1)
    is_shadow = np.abs(pixels[..., 3] - SHADOW_ALPHA) < 3
    rows = np.flatnonzero(is_shadow.sum(axis=1) > 10)
    assert np.ptp(rows) < 0.15 * pixels.shape[1]


def test_the_outline_does_not_darken_glass():
    assert middle_of(shown(part(WALL, CLEAR_GLASS)))[:3].min() > 200
