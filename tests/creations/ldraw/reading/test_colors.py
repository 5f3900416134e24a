"""Colour codes, and how they are inherited."""

import pytest

from creations.ldraw.colors import INHERITED, Color, color_code, color_of, standard_colors
from tests.creations.ldraw.reading.writing import (
    BRICK,
    PART_HEADER,
    TRIANGLE,
    file,
    line,
    lines_of,
)
from tests.parts_library import model_of, real_library

MINT = "!COLOUR Mint CODE 4 VALUE #10FF80 EDGE #333333"


def shown_color(text):
    model = model_of(text)
    return color_of(model.parts[0].color, model.colors)


def test_colour_16_is_inherited_through_submodels():
    model = model_of(
        file("main", line("outer", color=1))
        + file("outer", line("inner", color=16))
        + file("inner", line("3001.dat", color=16), line("3001.dat", color=14))
    )
    assert [placed.color for placed in model.parts] == [1, 14]


def test_a_part_keeps_its_fixed_colours_and_leaves_the_rest_to_inherit():
    part = file("part.dat", PART_HEADER, line("face.dat", color=2), line("face.dat", color=16))
    face = file("face.dat", TRIANGLE, "3 14 0 0 0 1 0 0 0 1 0")
    assert model_of(part + face).parts[0].part.mesh.colors.tolist() == [2, 14, 16, 14]


@pytest.mark.parametrize(
    ("typed", "color"),
    [
        ("0x2FF8000", Color(255, 128, 0)),
        ("0X2ff8000", Color(255, 128, 0)),
        (str(0x2FF8000), Color(255, 128, 0)),
        ("0x3FF8000", Color(255, 128, 0, 128)),
    ],
)
def test_a_direct_colour_needs_no_definition(typed, color):
    assert shown_color(line("3001.dat", color=typed)) == color


@pytest.mark.parametrize("typed", ["-1", "red", "0x", "4.5", "0xFFFFFFFFFF"])
def test_a_code_that_cannot_be_read_inherits(typed):
    assert color_code(typed) == INHERITED


def test_a_code_that_nobody_defines_is_an_opaque_grey():
    assert shown_color(line("3001.dat", color=98765)) == Color(160, 165, 169)


@pytest.mark.parametrize(
    ("definition", "color"),
    [(MINT, Color(16, 255, 128)), (f"{MINT} ALPHA 100 LUMINANCE 5", Color(16, 255, 128, 100))],
)
def test_a_file_may_define_a_colour_anew(definition, color):
    assert shown_color(lines_of(f"0 {definition}", BRICK)) == color


def test_a_definition_that_is_commented_out_does_not_count():
    assert shown_color(lines_of(f"0 // {MINT}", BRICK)) == shown_color(BRICK)


@pytest.mark.parametrize(("code", "is_clear"), [(4, False), (47, True)])
def test_glass_is_clear_with_and_without_the_library(code, is_clear):
    assert (real_library().colors[code].alpha < 255) == is_clear
    assert (standard_colors()[code].alpha < 255) == is_clear
