"""Whole models: their submodels, their own parts, and what they lack."""

import pytest

from creations.ldraw.errors import ModelError
from creations.ldraw.geometry import extent_of
from creations.ldraw.reading.model import read_model
from tests.creations.ldraw.reading.writing import (
    BRICK,
    PART_HEADER,
    TRIANGLE,
    file,
    line,
    lines_of,
    names_in,
)
from tests.parts_library import model_of, real_library

QUARTER_TURN = "0 0 1 0 1 0 -1 0 0"


def test_a_brick_measures_with_its_studs():
    assert extent_of(model_of(BRICK).boxes).tolist() == [80, 28, 40]


def test_a_submodel_is_turned_before_it_is_shifted():
    model = model_of(
        file("main", line("wing", at="1000 0 0", turn=QUARTER_TURN))
        + file("wing", line("3001.dat", at="100 0 0"))
    )
    assert model.boxes.tolist() == [[[980, -4, -140], [1020, 24, -60]]]


def test_the_first_file_is_the_model_and_unused_ones_are_left_out():
    model = model_of("0 Hello\n" + file("My Ship.ldr", BRICK) + file("spare", line("3003.dat")))
    assert model.name == "My Ship.ldr"
    assert names_in(model) == ["3001.dat"]


def test_parts_before_the_first_file_are_the_model():
    model = model_of(lines_of(line("wing"), BRICK) + file("wing", line("3003.dat")))
    assert names_in(model) == ["3003.dat", "3001.dat"]


@pytest.mark.parametrize("end", ["0 NOFILE", "0 !DATA face.png"])
def test_what_follows_a_files_end_is_left_out(end):
    model = model_of(file("main", BRICK, end, "Sent from my phone", BRICK))
    assert len(model.parts) == 1
    assert model.bad_lines == 0


def test_the_first_of_two_files_with_one_name_counts():
    text = file("main", line("wing")) + file("wing", BRICK) + file("WING", line("3003.dat"))
    assert names_in(model_of(text)) == ["3001.dat"]


def test_a_submodel_is_found_in_any_case_and_with_either_slash():
    model = model_of(file("main", line("SUB/left WING.ldr")) + file("Sub\\Left Wing.ldr", BRICK))
    assert model.parts[0].submodel.name == "Sub\\Left Wing.ldr"


def test_each_use_of_a_submodel_is_one_of_its_own():
    first, second = model_of(file("main", line("wing"), line("wing")) + file("wing", BRICK)).parts
    assert first.submodel is not second.submodel
    assert first.submodel.parent is second.submodel.parent


def test_a_submodel_may_be_named_like_a_part():
    text = file("main", line("wing.dat")) + file("wing.dat", BRICK, BRICK)
    assert names_in(model_of(text)) == ["3001.dat", "3001.dat"]


@pytest.mark.parametrize("name", ["stud.dat", "s\\3001s01.dat"])
def test_a_submodel_named_like_a_piece_of_a_part_does_not_get_into_that_part(name):
    model = model_of(file("main", line(name)) + file(name, "0 !LDRAW_ORG Model", BRICK))
    assert len(model.parts[0].part.mesh) == len(model_of(BRICK).parts[0].part.mesh)


@pytest.mark.parametrize(
    "lines",
    [
        [PART_HEADER, BRICK, BRICK],
        [TRIANGLE, line("stud.dat")],
        [line("stud.dat"), line("s\\3001s01.dat")],
    ],
)
def test_an_embedded_part_is_one_part(lines):
    assert names_in(model_of(file("main", line("own.ldr")) + file("own.ldr", *lines))) == [
        "own.ldr"
    ]


def test_a_part_that_is_bent_from_its_own_subparts_is_one_part():
    model = model_of(
        file("main", line("hose"))
        + file("hose", line("segment"), line("segment", at="10 0 0"))
        + file("segment", "0 !LDRAW_ORG Subpart", TRIANGLE)
    )
    assert names_in(model) == ["hose"]


def test_an_embedded_part_replaces_the_librarys():
    model = model_of(file("main", BRICK) + file("3001.dat", PART_HEADER, TRIANGLE))
    assert len(model.parts[0].part.mesh) == 1


def test_a_parts_own_file_is_a_model_of_one_part():
    (placed,) = model_of(real_library().text_of("3001.dat")).parts
    assert placed.part.description == "Brick 2 x 4"


def test_a_renumbered_part_has_its_successors_description():
    text = file("main", line("old.dat")) + file("old.dat", "0 ~Moved to 3001", PART_HEADER, BRICK)
    assert model_of(text).parts[0].part.description == "Brick 2 x 4"


@pytest.mark.parametrize("name", ["3001pzz9.dat", "bl_3001pb999.dat"])
def test_a_print_that_the_library_lacks_is_the_plain_part(name):
    assert model_of(line(name)).parts[0].part.description == "Brick 2 x 4"


def test_missing_parts_are_counted_and_stop_nothing():
    model = model_of(
        file("main", line("rare.dat"), line("wing"), line("wing"))
        + file("wing", line("Unknown.dat"), BRICK)
    )
    assert list(model.missing.items()) == [("unknown.dat", 2), ("rare.dat", 1)]
    assert len(model.parts) == 2


def test_a_missing_piece_of_a_part_is_named():
    model = model_of(lines_of(PART_HEADER, TRIANGLE, line("s\\lost.dat")))
    assert model.missing == {"s/lost.dat": 1}


def test_a_name_is_never_taken_for_a_path(tmp_path):
    (tmp_path / "other.dat").write_text(TRIANGLE)
    model = model_of(lines_of(BRICK, line(tmp_path / "other.dat"), line("../parts/3003.dat")))
    assert names_in(model) == ["3001.dat"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no parts in it"),
        (file("main", "0 Nothing yet"), "no parts in it"),
        (line("wing.ldr"), "can be found: .wing.ldr.*one .mpd"),
    ],
)
def test_a_model_without_parts_is_refused(text, cause):
    with pytest.raises(ModelError, match=cause):
        model_of(text)


@pytest.mark.parametrize("text", [BRICK, lines_of(PART_HEADER, line("stud.dat"))])
def test_without_the_library_the_refusal_says_what_to_run(text):
    with pytest.raises(ModelError, match="brikwars parts"):
        read_model(text.encode(), None)


def test_a_file_that_holds_all_its_parts_needs_no_library():
    text = file("main", line("own.dat")) + file("own.dat", PART_HEADER, TRIANGLE)
    assert names_in(read_model(text.encode(), None)) == ["own.dat"]
