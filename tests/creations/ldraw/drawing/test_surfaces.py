"""Which surfaces show, and in what colour."""

import numpy as np
import pytest

from tests.creations.ldraw.drawing.pixels import (
    BLACK,
    BLUE,
    BLUE_GLASS,
    BRICK,
    CLEAR_GLASS,
    GREY,
    RED,
    WALL,
    WHITE,
    YELLOW,
    is_blue,
    is_dark,
    is_red,
    is_solid,
    is_yellow,
    middle_of,
    part,
    pixels_of,
    spot_of,
    square,
)

CERTIFIED = "0 BFC CERTIFY CCW\n"


def test_a_part_has_the_colour_that_it_is_placed_in():
    assert is_red(middle_of(pixels_of(part(WALL, RED))))
    assert is_blue(middle_of(pixels_of(part(WALL, BLUE))))


def test_a_direct_colour_shows():
    assert is_yellow(middle_of(pixels_of(square("0x2FFEE00"))))


def test_a_colour_that_the_file_defines_shows():
    definition = "0 !COLOUR Mine CODE 600 VALUE #0000FF EDGE #000000\n"
    assert is_blue(middle_of(pixels_of(definition + square(600))))


def test_a_print_keeps_its_own_colours():
    shield = pixels_of(part("3846p47", WHITE))
    assert is_red(shield).sum() > 500
    assert is_blue(shield).sum() > 500


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_surface_hides_the_further_whichever_comes_first(order):
    squares = [square(RED, z=0), square(BLUE, z=1)]
    assert is_red(middle_of(pixels_of("".join(squares[::order]))))


def test_surfaces_that_pass_through_each_other_both_show():
    slanted = f"4 {BLUE} 0 0 -10 0 100 -10 100 100 10 100 0 10\n"
    pixels = pixels_of(square(RED) + slanted)
    assert spot_of(is_blue(pixels))[0] < 0.35
    assert spot_of(is_red(pixels))[0] > 0.65


def test_a_part_behind_a_wall_shows_neither_its_colour_nor_its_lines():
    hidden = part("3005", BLUE, at=(-15, 50, 25))
    assert np.array_equal(pixels_of(part(WALL) + hidden), pixels_of(part(WALL)))


def test_a_part_shows_through_a_gap_in_a_nearer_one():
    assert is_blue(
        pixels_of(part("3700") + part("3005", BLUE, at=(-5, 0, 12)))[60:130, 70:130]
    ).any()


def test_a_mirrored_part_shows_its_outside():
    plain = pixels_of(part(BRICK))
    mirrored = pixels_of(part(BRICK, turn="-1 0 0 0 1 0 0 0 1"))
    assert np.abs(plain - mirrored).mean() < 1


def test_a_certified_surface_shows_from_the_front_only():
    assert is_red(pixels_of(CERTIFIED + square())).any()
    assert not is_red(pixels_of(CERTIFIED + square(), quarter_turns=2)).any()


def test_an_uncertified_surface_is_lit_alike_from_both_sides():
    front = middle_of(pixels_of(square()))
    back = middle_of(pixels_of(square(), quarter_turns=2))
    assert list(front) == list(back)


def test_a_bricks_top_is_lighter_than_its_front_and_that_than_its_side():
    tile = pixels_of(part("3068b", GREY, turn="1 0 0 0 4 0 0 0 1"))
    height, width, _ = tile.shape
    top = tile[height // 10, width // 2, 0]
    front = tile[height // 2, width // 3, 0]
    side = tile[height // 2, width * 3 // 4, 0]
    assert top > front + 8
    assert front > side + 15


def test_a_round_part_is_shaded_without_facets():
    pixels = pixels_of(part("3062b", WHITE), longest_side=400)
    width = pixels.shape[1]
    row = pixels[len(pixels) // 2, width // 4 : width * 3 // 4 + 20, 0]
    assert np.ptp(row) > 30
    assert np.abs(np.diff(row)).max() <= 4


def test_black_plastic_is_light_enough_for_its_lines_to_show():
    pixels = pixels_of(part(WALL, BLACK))
    assert 70 < middle_of(pixels)[:3].mean() < 100
    assert pixels[is_solid(pixels)][:, :3].mean(axis=1).min() < 45


def test_a_printed_face_is_darker_than_black_plastic():
    pixels = pixels_of(part("3626bp01", YELLOW))
    assert (is_solid(pixels) & (pixels[..., :3].max(axis=-1) < 15)).sum() > 200


def test_glass_tints_what_is_behind_it():
    red, _, blue, _ = middle_of(pixels_of(square(RED, z=1) + square(BLUE_GLASS)))
    assert red > blue + 40
    assert blue > 100


def test_glass_behind_a_solid_surface_does_not_tint_it():
    with_glass = middle_of(pixels_of(square(RED) + square(BLUE_GLASS, z=1)))
    assert list(with_glass) == list(middle_of(pixels_of(square(RED))))


@pytest.mark.parametrize(("z", "shows"), [(-0.1, True), (5, False)])
def test_a_line_shows_on_glass_but_not_through_it(z, shows):
    line = f"2 24 50 20 {z} 50 80 {z}\n"
    pane = pixels_of(square(CLEAR_GLASS) + line)[80:140, 60:160, 0]
    assert (np.ptp(pane) > 40) == shows


def test_a_round_part_before_a_wall_has_a_line_down_each_side():
    pixels = pixels_of(
        square(WHITE, z=5, side=24) + part("30374", WHITE, (12, 2, 0), "1 0 0 0 .25 0 0 0 1")
    )
    row = is_dark(pixels)[len(pixels) // 2, 45:-45]
    assert (row[1:] & ~row[:-1]).sum() == 2


def test_a_step_in_depth_gets_a_contour_where_the_file_has_no_line():
    nearer = f"4 {WHITE} 60 30 -20 60 70 -20 90 70 -20 90 30 -20\n"
    assert is_dark(pixels_of(square(WHITE) + nearer)[60:160, 60:160]).any()


def test_a_nook_is_dimmer_than_the_open_wall():
    side_wall = f"4 {WHITE} 0 0 0 0 100 0 0 100 -30 0 0 -30\n"
    row = pixels_of(square(WHITE) + side_wall)[100]
    assert row[50, 0] < row[150, 0] - 10
