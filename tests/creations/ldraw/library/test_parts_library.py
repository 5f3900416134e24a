"""The index of the parts library."""

from pathlib import Path

import pytest

from creations.ldraw.colors import Color
from creations.ldraw.library.parts_library import PartsLibrary
from tests.creations.ldraw.library.tiny_library import BRICK, FILES, in_folder, in_zip


@pytest.fixture(params=[in_folder, in_zip])
def library_of(request, tmp_path):
    return lambda files: PartsLibrary(request.param(tmp_path / "library", files))


def test_a_part_is_read_by_its_name(library_of):
    assert library_of(FILES).text_of("3001.dat") == BRICK


def test_it_has_its_own_colours(library_of):
    assert library_of(FILES).colors == {1: Color(1, 2, 255)}


def test_names_in_capitals_are_found(library_of):
    library = library_of({"PARTS/S/3001S01.DAT": BRICK})
    assert library.text_of("s/3001s01.dat") == BRICK


def test_only_parts_and_primitives_are_indexed(library_of):
    others = {"models/car.dat": "", "parts/textures/face.png": "", "readme.txt": ""}
    assert len(library_of(FILES | others)) == 2


@pytest.mark.parametrize("name", ["../ldconfig.ldr", "../p/stud.dat", "/3001.dat", ""])
def test_a_name_is_no_path(library_of, name):
    assert name not in library_of(FILES)


@pytest.mark.parametrize(
    ("name", "is_whole"),
    [
        ("3001.dat", True),
        ("new.dat", True),
        ("s/half.dat", False),
        ("stud.dat", False),
        ("48/ring.dat", False),
        ("absent.dat", False),
    ],
)
def test_whole_parts_are_told_from_their_pieces(library_of, name, is_whole):
    more = {"UnOfficial/parts/new.dat": "", "parts/s/half.dat": "", "UnOfficial/p/48/ring.dat": ""}
    assert library_of(FILES | more).is_a_whole_part(name) == is_whole


@pytest.mark.parametrize("order", [list, reversed])
def test_an_official_part_wins_over_its_namesakes(library_of, order):
    namesakes = {"unofficial/p/3001.dat": "0 Draft", "parts/3001.dat": BRICK, "p/3001.dat": ""}
    library = library_of(dict(order(namesakes.items())))
    assert library.text_of("3001.dat") == BRICK
    assert library.is_a_whole_part("3001.dat")


def test_a_relative_location_outlasts_a_change_of_folder(tmp_path, home, monkeypatch):
    in_folder(tmp_path / "library")
    monkeypatch.chdir(tmp_path)
    library = PartsLibrary(Path("library"))
    monkeypatch.chdir(home)
    assert library.text_of("3001.dat") == BRICK


def test_a_linked_folder_is_followed(tmp_path, home):
    in_folder(tmp_path / "elsewhere")
    (home / "parts").symlink_to(tmp_path / "elsewhere/parts")
    assert "3001.dat" in PartsLibrary(home)


def test_a_part_that_is_not_utf_8_is_still_read(tmp_path):
    folder = in_folder(tmp_path / "library")
    (folder / "parts/3001.dat").write_bytes(b"0 Author: Andr\xe9\n" + BRICK.encode())
    assert PartsLibrary(folder).text_of("3001.dat").endswith(BRICK)
