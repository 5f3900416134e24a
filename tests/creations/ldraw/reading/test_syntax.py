"""The lines of one file."""

import pytest

from creations.ldraw.reading.syntax import parse_file
from tests.creations.ldraw.reading.writing import BRICK, TRIANGLE, line, lines_of


def test_a_placement_has_its_shift_first_and_then_its_turn_by_rows():
    (reference,) = parse_file("1 4 10 20 30 1 2 3 4 5 6 7 8 9 3001.dat").references
    assert reference.matrix.tolist() == [[1, 2, 3, 10], [4, 5, 6, 20], [7, 8, 9, 30], [0, 0, 0, 1]]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("S\\3001S01.DAT", "s/3001s01.dat"),
        ("Left  wing 2.ldr \t", "left  wing 2.ldr"),
        ('"a wing.ldr"', "a wing.ldr"),
    ],
)
def test_a_name_is_the_rest_of_its_line(typed, name):
    assert parse_file(line(typed)).references[0].name == name


def test_numbers_may_be_written_in_any_usual_way():
    mesh = parse_file("2 24 .5 -.5 +1 1. 1e1 -2.5E-1").own_mesh
    assert mesh.edges.tolist() == [[[0.5, -0.5, 1], [1, 10, -0.25]]]


def test_a_quad_is_two_triangles_that_turn_the_same_way():
    mesh = parse_file("4 16 0 0 0 1 0 0 1 1 0 0 1 0").own_mesh
    assert mesh.triangles.tolist() == [
        [[0, 0, 0], [1, 0, 0], [1, 1, 0]],
        [[0, 0, 0], [1, 1, 0], [0, 1, 0]],
    ]


def test_an_optional_line_keeps_its_two_control_points():
    mesh = parse_file("5 24 0 0 0 1 1 1 2 2 2 3 3 3").own_mesh
    assert mesh.optional_edges[0, :, 0].tolist() == [0, 1, 2, 3]


def test_the_header_gives_title_kind_and_category():
    header = lines_of("", "0", "0 Big  Hat", "0 !LDRAW_ORG Part UPDATE", "0 !CATEGORY Minifig Hat")
    parsed = parse_file(header)
    assert parsed.title == "Big Hat"
    assert parsed.kind == "part"
    assert parsed.category == "Minifig Hat"


def test_an_endless_title_is_cut():
    assert len(parse_file("0 " + "Hat " * 10_000).title) <= 1000


@pytest.mark.parametrize(
    "bad",
    [
        "Hello",
        "6 16 0 0 0",
        "1",
        "2 24 0 0 0 1 1",
        "3 16 0 0 0 1 0 0 0 1 x",
        "4 16 0 0 0 1 0 0 0 1 0",
        line(""),
        line("3001.dat", at="0,5 0 0"),
        line("3001.dat", at="nan 0 0"),
        line("3001.dat", at="1e999 0 0"),
        pytest.param(line("x" * 2000), id="an endless name"),
    ],
)
def test_a_bad_line_is_counted_and_passed_over(bad):
    parsed = parse_file(lines_of(bad, BRICK))
    assert parsed.bad_lines == 1
    assert len(parsed.references) == 1
    assert len(parsed.own_mesh) == 0


@pytest.mark.parametrize(
    "comment", ["", " \t", "0 STEP", f"0 // {BRICK}", f"0 MLCAD HIDE {BRICK}", f"0 GHOST {BRICK}"]
)
def test_comments_and_hidden_parts_place_nothing(comment):
    parsed = parse_file(comment)
    assert parsed.references == []
    assert parsed.bad_lines == 0


def test_a_texture_gives_way_to_its_fallback():
    textured = lines_of(
        "0 !TEXMAP START PLANAR 0 0 0 1 0 0 0 1 0 face.png",
        "0 !: 3 1 0 0 0 5 0 0 0 5 0",
        "0 !TEXMAP FALLBACK",
        TRIANGLE,
        "0 !TEXMAP END",
    )
    assert parse_file(textured).own_mesh.colors.tolist() == [16]
