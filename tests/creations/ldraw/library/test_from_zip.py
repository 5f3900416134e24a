"""Downloading the zip, from a server on this machine."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from creations.ldraw.library import from_zip
from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.fetching import fetch_library
from creations.ldraw.library.finding import find_library, own_folder
from creations.ldraw.library.parts_library import PartsLibrary
from tests.creations.ldraw.library.tiny_library import BRICK, FILES, zipped


def fetch():
    return fetch_library(["zip"], print)


def test_what_is_downloaded_is_then_found_and_read(server):
    fetch()
    assert PartsLibrary(find_library()).text_of("3001.dat") == BRICK


def test_only_the_zip_is_left(server):
    fetched = fetch()
    assert list(own_folder().iterdir()) == [fetched]


@pytest.mark.parametrize(
    ("states_length", "progress"),
    [(True, ["10 of 12 MB", "12 of 12 MB"]), (False, ["10 MB", "12 MB"])],
)
def test_progress_is_reported(server, states_length, progress):
    server.body = zipped(FILES | {"parts/large.dat": " " * 12 * 1024 * 1024})
    server.states_length = states_length
    reports = []
    fetch_library(["zip"], reports.append)
    assert [report.strip() for report in reports[1:]] == progress


def test_nothing_is_found_until_the_zip_is_checked(server):
    found = []
    fetch_library(["zip"], lambda _: found.append(find_library()))
    assert found == [None, None]


@pytest.mark.parametrize(
    ("misbehaviour", "cause"),
    [
        ({"status": 404}, "the server answered 404 Not Found"),
        ({"bytes_withheld": 100}, "cut short"),
        ({"body": zipped()[:150], "states_length": False}, "not a zip of the parts library"),
        ({"body": b"<h1>Sign in to this network</h1>"}, "not a zip of the parts library"),
        ({"body": b""}, "not a zip of the parts library"),
        ({"body": zipped({"readme.txt": "Moved"})}, "not a zip of the parts library"),
        ({"body": zipped().replace(b"Brick", b"Brack")}, "is damaged"),
    ],
)
def test_a_bad_download_names_its_cause_and_leaves_nothing(server, misbehaviour, cause):
    vars(server).update(misbehaviour)
    with pytest.raises(FetchError, match=cause):
        fetch()
    assert list(own_folder().iterdir()) == []


def test_a_silent_server_is_given_up(server, monkeypatch):
    monkeypatch.setattr(from_zip, "_SECONDS_OF_SILENCE", 0.05)
    has_given_up = threading.Event()
    server.before_body = lambda: has_given_up.wait(timeout=10)
    with pytest.raises(FetchError, match="silent"):
        fetch()
    has_given_up.set()


def test_a_server_that_is_down_is_named(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(FetchError, match=r"127\.0\.0\.1.*refused"):
        fetch()


def test_an_address_that_is_none_is_refused():
    with pytest.raises(FetchError, match="BRIKWARS_PARTS_URL should be an address"):
        fetch()


def test_a_folder_that_cannot_be_made_is_named(server):
    own_folder().parent.mkdir(parents=True)
    own_folder().touch()
    with pytest.raises(FetchError, match="brikwars-parts: File exists"):
        fetch()


def test_two_at_once_both_succeed(server):
    server.before_body = threading.Barrier(2, timeout=10).wait
    with ThreadPoolExecutor() as pool:
        fetches = [pool.submit(fetch), pool.submit(fetch)]
    assert [each.result() for each in fetches] == [find_library()] * 2


def test_what_a_killed_fetch_left_long_ago_is_removed(server):
    abandoned = own_folder() / "unfinished-abc"
    abandoned.mkdir(parents=True)
    os.utime(abandoned, (0, 0))
    fetch()
    assert not abandoned.exists()
