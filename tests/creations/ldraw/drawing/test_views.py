"""From where a model is seen, and how it fills its picture."""

import numpy as np
import pytest

from tests.creations.ldraw.drawing.pixels import (
    BLUE,
    BRICK,
    RED,
    YELLOW,
    drawing_of,
    is_blue,
    is_red,
    is_yellow,
    part,
    pixels_of,
    spot_of,
)

RED_BEFORE_BLUE = part("3005", RED, at=(0, 0, -40)) + part("3005", BLUE, at=(0, 0, 40))
FIGURE = part("973", RED) + part("3626bp01", YELLOW, at=(0, -24, 0))


@pytest.mark.parametrize("side", [100, 400])
def test_the_picture_is_as_large_as_was_asked(side):
    assert side - 8 <= max(drawing_of(part(BRICK), longest_side=side).image.size) <= side


def test_it_is_cropped_tight_and_clear_in_its_corners():
    image = drawing_of(part(BRICK)).image
    assert image.getbbox() == (0, 0, *image.size)
    assert image.getpixel((0, 0))[3] == 0


def test_its_rim_is_smoothed():
    alphas = pixels_of(part(BRICK))[..., 3]
    assert ((alphas > 70) & (alphas < 200)).sum() > 100


@pytest.mark.parametrize(("turns", "red_is_left"), [(0, True), (1, True), (2, False), (3, False)])
def test_quarter_turns_turn_it_about_the_vertical(turns, red_is_left):
    pixels = pixels_of(RED_BEFORE_BLUE, quarter_turns=turns)
    assert (spot_of(is_red(pixels))[0] < spot_of(is_blue(pixels))[0]) == red_is_left


@pytest.mark.parametrize(("turns", "red_is_nearer"), [(0, True), (1, False), (2, False), (3, True)])
def test_the_nearer_end_is_lower(turns, red_is_nearer):
    pixels = pixels_of(RED_BEFORE_BLUE, quarter_turns=turns)
    assert (spot_of(is_red(pixels))[1] > spot_of(is_blue(pixels))[1]) == red_is_nearer


def test_facing_undoes_the_turn_that_a_model_has_in_its_file():
    lying = part("3039", turn="0 0 1 1 0 0 0 1 0")
    stood_up = pixels_of(lying, facing=((0, 1, 0), (0, 0, 1), (1, 0, 0)))
    assert np.array_equal(stood_up, pixels_of(part("3039")))


def test_a_model_far_from_the_origin_looks_the_same():
    far = pixels_of(part(BRICK, at=(500_000, -500_000, 500_000)))
    assert np.abs(far - pixels_of(part(BRICK))).mean() < 0.5


@pytest.mark.parametrize("x", [-22, 22])
def test_a_portrait_is_taken_from_where_nothing_hides_the_face(x):
    pixels = pixels_of(FIGURE + part("3005", BLUE, at=(x, -24, -45)))
    brick_across, _ = spot_of(is_blue(pixels))
    head_across, _ = spot_of(is_yellow(pixels))
    assert abs(brick_across - head_across) > 0.3
