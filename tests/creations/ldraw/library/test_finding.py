"""Where the parts library is looked for, and in what order."""

import ntpath
import sys

import pytest

from creations.ldraw.library import finding
from creations.ldraw.library.finding import find_library, own_folder
from tests.creations.ldraw.library.tiny_library import BRICK, in_folder, in_zip

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's folders.")


def test_a_library_is_noticed_when_it_arrives():
    assert find_library() is None
    fetched = in_folder(own_folder() / "ldraw")
    assert find_library() == fetched


def test_the_fetched_copy_does_not_depend_on_the_data_folder(tmp_path, monkeypatch):
    fetched = in_folder(own_folder() / "ldraw")
    monkeypatch.setenv("BRIKWARS_DATA", str(tmp_path / "elsewhere"))
    assert find_library() == fetched


def test_the_builders_own_library_comes_before_the_fetched_one(home):
    in_folder(own_folder() / "ldraw")
    installed = in_folder(home / "ldraw")
    assert find_library() == installed


@only_on_linux
def test_debians_library_is_used(tmp_path):
    debians = in_folder(tmp_path / "usr/share/ldraw")
    assert find_library() == debians


@only_on_linux
def test_debians_incomplete_library_is_passed_over(tmp_path):
    in_folder(tmp_path / "usr/share/ldraw")
    (tmp_path / "ldraw-parts-free.list").touch()
    assert find_library() is None


def test_a_macs_library_is_found(home, monkeypatch):
    installed = in_folder(home / "Library/ldraw")
    monkeypatch.setattr(finding.sys, "platform", "darwin")
    assert find_library() == installed


def test_studios_library_is_found_on_windows(tmp_path, monkeypatch):
    installed = in_folder(tmp_path / "Programs/Studio 2.0/ldraw")
    monkeypatch.setenv("ProgramFiles", str(tmp_path / "Programs"))
    monkeypatch.setattr(finding.sys, "platform", "win32")
    monkeypatch.setattr(finding.os.path, "expandvars", ntpath.expandvars)
    assert find_library() == installed


@pytest.mark.parametrize(
    "typed", ["~/my parts/ldraw", "my parts/ldraw/", ' "my parts/ldraw" ', "my parts"]
)
def test_ldrawdir_comes_first_however_it_is_typed(home, monkeypatch, typed):
    in_folder(home / "ldraw")
    named = in_folder(home / "my parts/ldraw")
    monkeypatch.chdir(home)
    monkeypatch.setenv("LDRAWDIR", typed)
    assert find_library() == named


def test_an_empty_ldrawdir_counts_as_unset(home, monkeypatch):
    installed = in_folder(home / "ldraw")
    monkeypatch.setenv("LDRAWDIR", "")
    assert find_library() == installed


def test_ldrawdir_may_be_the_zip(tmp_path, monkeypatch):
    named = in_zip(tmp_path / "complete.zip")
    monkeypatch.setenv("LDRAWDIR", str(named))
    assert find_library() == named


def test_folders_may_be_in_capitals(home):
    installed = in_folder(home / "ldraw", {"PARTS/3001.DAT": BRICK, "P/STUD.DAT": ""})
    assert find_library() == installed


@pytest.mark.parametrize("typed", ["absent", "text", "parts only", "parts.zip", "~nobody-at-all"])
def test_a_wrong_ldrawdir_gives_no_library_though_there_is_another(home, monkeypatch, typed):
    in_folder(home / "ldraw")
    in_folder(home, {"text": "Hello", "parts only/parts/3001.dat": BRICK})
    in_zip(home / "parts.zip", {"parts/3001.dat": BRICK})
    monkeypatch.chdir(home)
    monkeypatch.setenv("LDRAWDIR", typed)
    assert find_library() is None


def test_empty_folders_are_no_library(home):
    (home / "ldraw/parts").mkdir(parents=True)
    (home / "ldraw/p").mkdir()
    assert find_library() is None


def test_a_zip_is_found_only_once_it_is_whole(tmp_path, monkeypatch):
    named = in_zip(tmp_path / "complete.zip")
    monkeypatch.setenv("LDRAWDIR", str(named))
    named.write_bytes(named.read_bytes()[:100])
    assert find_library() is None
    in_zip(named)
    assert find_library() == named
