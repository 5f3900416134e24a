"""Studio's .io, a zip of the model and of the same again with each part's triangles."""

import io
import struct
import zipfile

import pytest

from creations.ldraw.errors import ModelError
from creations.ldraw.limits import MAX_BYTES, MAX_LINES
from creations.ldraw.reading.bundle import is_a_model
from creations.ldraw.reading.model import read_model
from tests.creations.ldraw.reading.writing import (
    BRICK,
    PART_HEADER,
    TRIANGLE,
    file,
    line,
    names_in,
    zip_of,
)
from tests.parts_library import real_library

_DIRECTORY_ENTRY = b"PK\x01\x02"


def carried(name, description="Thing"):
    return file(name, f"0 {description}", "0 IsSubModel False", "3 11 0 0 0 10 0 0 0 10 0")


def studio_file(model, geometry):
    return zip_of({"model.ldr": "\ufeff" + model, "model2.ldr": "\ufeff" + geometry})


def with_directory_field(data, offset, layout, value):
    """Changes what the zip says of its first member."""
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.index(_DIRECTORY_ENTRY) + offset, value)
    return bytes(changed)


ROBOT = studio_file(
    file("robot.io", BRICK, line("arm", at="100 0 0"))
    + file("arm", line("motor.dat", color=14, at="0.5 0 0")),
    file("robot.io", line("3001.dat", color=5), line("arm", at="100 0 0"))
    + file("arm", "0 IsSubModel True", line("motorc01.dat", color=3, at="0.5 0 0"))
    + carried("3001.dat", "Carried brick")
    + carried("motorc01.dat", "Motor"),
)
REFUSED = {
    "locked.*Save it again": with_directory_field(ROBOT, 8, "<H", 1),
    r"\.lxf.*Import it in Studio": zip_of({"IMAGE100.LXFML": "<LXFML/>", "IMAGE100.PNG": ""}),
    "cut short": ROBOT[: len(ROBOT) // 2],
    "damaged": with_directory_field(ROBOT, 16, "<I", 12345),
    "limit is 30 MB": with_directory_field(ROBOT, 24, "<I", MAX_BYTES + 1),
}


def descriptions_in(model):
    return [placed.part.description for placed in model.parts]


def test_it_is_read_without_the_library():
    model = read_model(ROBOT, None)
    assert descriptions_in(model) == ["Carried brick", "Motor"]
    assert model.missing == {}


def test_with_the_library_only_what_that_lacks_is_taken_from_the_file():
    assert descriptions_in(read_model(ROBOT, real_library())) == ["Brick 2 x 4", "Motor"]


def test_a_carried_part_has_the_models_colour_and_submodel():
    motor = read_model(ROBOT, None).parts[1]
    assert motor.color == 14
    assert motor.part.mesh.colors.tolist() == [16]
    assert motor.submodel.name == "arm"


@pytest.mark.parametrize(
    ("placed", "with_library"),
    [
        (["tyre.dat", "3001.dat"], False),
        (["tyre.dat", "3001.dat"], True),
        (["tyre.dat", "wheel.dat"], False),
    ],
)
def test_two_parts_in_one_place_each_get_their_own_shape(placed, with_library):
    data = studio_file(
        file("main", *map(line, placed)),
        file("main", BRICK, line("tyre2.dat")) + carried("3001.dat") + carried("tyre2.dat"),
    )
    model = read_model(data, real_library() if with_library else None)
    assert sorted(names_in(model)) == ["3001.dat", "tyre2.dat"]


def test_a_part_that_is_not_carried_stays_missing():
    data = studio_file(
        file("main", BRICK, line("lost.dat", at="50 0 0")),
        file("main", BRICK) + carried("3001.dat"),
    )
    assert read_model(data, None).missing == {"lost.dat": 1}


def test_geometry_past_a_limit_is_done_without_if_there_is_a_library():
    data = studio_file(file("main", BRICK, line("lost.dat")), "\n" * (MAX_LINES + 1))
    assert read_model(data, real_library()).missing == {"lost.dat": 1}
    with pytest.raises(ModelError, match="too long"):
        read_model(data, None)


@pytest.mark.parametrize("path", ["CustomParts/own.dat", "/CustomParts/parts/OWN.dat"])
def test_custom_parts_are_read(path):
    data = zip_of({"model.ldr": line("own.dat"), path: f"\ufeff{PART_HEADER}\r\n{TRIANGLE}"})
    assert names_in(read_model(data, None)) == ["own.dat"]


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(ModelError, match=cause):
        read_model(REFUSED[cause], real_library())


@pytest.mark.parametrize("cause", REFUSED)
def test_such_a_file_is_still_recognised_so_that_its_cause_is_shown(cause):
    assert is_a_model(io.BytesIO(REFUSED[cause]))


def test_another_zip_is_refused():
    with pytest.raises(ModelError, match="not a Studio file"):
        read_model(zip_of({"ship.ldr": BRICK}), None)


def test_a_bomb_that_understates_its_size_is_not_unpacked():
    bomb = zip_of({"model.ldr": BRICK + " " * MAX_BYTES})
    with pytest.raises(ModelError, match="damaged"):
        read_model(with_directory_field(bomb, 24, "<I", 100), real_library())


def test_a_kind_of_packing_that_has_no_bound_is_refused():
    with pytest.raises(ModelError, match="damaged"):
        read_model(zip_of({"model.ldr": BRICK}, zipfile.ZIP_BZIP2), real_library())
