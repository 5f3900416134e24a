"""`brikwars parts`, as a program."""

from pathlib import Path

import pytest

from creations.ldraw.library.finding import find_library, is_a_library
from scripts.harness.program import run, sqlite_file
from tests.creations.ldraw.library.tiny_library import in_folder

pytestmark = pytest.mark.slow


@pytest.fixture
def lacking_machine():
    """Another process sees the real machine's folders, which no test can hide."""
    if any(map(is_a_library, (Path("/usr/share/ldraw"), Path("/Applications/Studio 2.0/ldraw")))):
        pytest.skip("This machine has the parts library installed, so none is fetched.")


def test_it_fetches_once_and_says_where_the_library_is(tmp_path, lacking_machine, apt, server):
    first = run(tmp_path, "parts")
    second = run(tmp_path, "parts")
    assert "0 of 0 MB" in first.stderr
    assert first.stdout == f"The LDraw parts library is in {find_library()}\n"
    assert second.stdout == first.stdout
    assert second.stderr == ""
    assert server.requests == 1


def test_a_failure_names_its_cause_and_what_to_do(tmp_path, lacking_machine, server):
    server.status = 503
    result = run(tmp_path, "parts", "--from", "zip")
    assert result.returncode == 1
    assert "the server answered 503" in result.stderr
    assert "set LDRAWDIR" in result.stderr


def test_it_needs_no_database(tmp_path):
    library = in_folder(tmp_path / "mine")
    result = run(tmp_path, "parts", LDRAWDIR="mine", DATABASE_URL="nonsense")
    assert result.stdout == f"The LDraw parts library is in {library}\n"
    assert not sqlite_file(tmp_path).exists()


@pytest.mark.parametrize(
    ("named", "cause"), [("absent", "No such file or directory"), ("home", "not a parts library")]
)
def test_a_wrong_ldrawdir_is_named_and_nothing_is_fetched(tmp_path, server, named, cause):
    result = run(tmp_path, "parts", "--from", "zip", LDRAWDIR=named)
    assert result.returncode == 1
    assert result.stderr.startswith(f"LDRAWDIR is {tmp_path / named}, but")
    assert cause in result.stderr
    assert server.requests == 0
