"""Measuring between two spots on a picture."""

from math import dist

import numpy as np
import pytest

from creations.ldraw.drawing.relief import Relief
from tests.creations.ldraw.drawing.pixels import (
    BLUE,
    RED,
    YELLOW,
    drawing_of,
    is_blue,
    is_solid,
    is_yellow,
    part,
    spot_of,
    square,
)

BEAM = part("2465")  # A brick of 1 × 16, which is 320 LDU long.
# The middles of these lie 300 LDU apart, on two of the beam's studs.
MARKS = (
    f"4 {BLUE} -153 -4.2 -3 -147 -4.2 -3 -147 -4.2 3 -153 -4.2 3\n"
    f"4 {YELLOW} 147 -4.2 -3 153 -4.2 -3 153 -4.2 3 147 -4.2 3\n"
)


def ends_of(mask):
    """The leftmost and the rightmost spot, as fractions."""
    height, width = mask.shape
    columns = np.flatnonzero(mask.any(axis=0))[[0, -1]]
    return [((x + 0.5) / width, np.flatnonzero(mask[:, x]).mean() / height) for x in columns]


def pixels_in(drawing):
    return np.asarray(drawing.image).astype(int)


@pytest.mark.parametrize("turns", range(4))
def test_two_spots_on_a_beam_are_their_true_distance_apart(turns):
    drawing = drawing_of(BEAM + MARKS, longest_side=900, quarter_turns=turns)
    pixels = pixels_in(drawing)
    one = drawing.relief.point_at(*spot_of(is_blue(pixels)))
    other = drawing.relief.point_at(*spot_of(is_yellow(pixels)))
    assert dist(one, other) == pytest.approx(300, abs=3)


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.parametrize("miss", [0, 0.02])
def test_a_finger_on_or_just_beside_the_ends_measures_the_whole_beam(turns, miss):
    drawing = drawing_of(BEAM, longest_side=900, quarter_turns=turns)
    (left, left_y), (right, right_y) = ends_of(is_solid(pixels_in(drawing)))
    one = drawing.relief.point_at(left - miss, left_y)
    other = drawing.relief.point_at(right + miss, right_y)
    assert dist(one, other) == pytest.approx(320, abs=3)


def test_a_finger_that_slips_off_a_tip_does_not_land_on_the_wall_behind():
    rod = f"4 {BLUE} 250 150 -200 250 156 -200 350 156 -200 350 150 -200\n"
    drawing = drawing_of(square(RED, side=400) + rod, longest_side=900)
    (left, left_y), (right, right_y) = ends_of(is_blue(pixels_in(drawing)))
    slip = 4 / drawing.image.width
    one = drawing.relief.point_at(left - slip, left_y)
    other = drawing.relief.point_at(right, right_y)
    assert dist(one, other) == pytest.approx(100, abs=4)


def test_a_thread_that_is_thinner_than_a_cell_can_be_measured():
    thread = f"4 {BLUE} 0 -300 0 0 0 0 .4 0 0 .4 -300 0\n"
    relief = drawing_of(thread + part("3024", at=(0, 0, 0)), longest_side=900).relief
    assert dist(relief.point_at(0.5, 0), relief.point_at(0.5, 0.5)) == pytest.approx(160, abs=10)


@pytest.mark.parametrize("spot", [(0.02, 0.98), (5, 5), (float("nan"), 0.5)])
def test_a_spot_far_from_the_model_has_no_point(spot):
    assert drawing_of(BEAM).relief.point_at(*spot) is None


def test_it_gives_the_same_points_once_stored():
    relief = drawing_of(BEAM).relief
    assert relief.point_at(0.4, 0.4) is not None
    assert Relief.from_bytes(relief.to_bytes()).point_at(0.4, 0.4) == relief.point_at(0.4, 0.4)


def test_that_of_a_studded_model_is_small():
    assert len(drawing_of(part("3867"), longest_side=900).relief.to_bytes()) < 40_000
