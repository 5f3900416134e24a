"""A browser that stops reading must not keep one of the server's threads for ever."""

import socket
import threading
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from brikwars_site import server

pytestmark = pytest.mark.slow
MEGABYTE = b"x" * 1024 * 1024


@pytest.fixture(autouse=True)
def one_thread_and_little_patience(monkeypatch):
    monkeypatch.setattr(server, "_THREADS", 1)
    monkeypatch.setattr(server, "_STALLED_SECONDS", 0.5)


def application(environ, start_response):
    start_response("200 OK", [])
    if environ["PATH_INFO"] == "/endless":
        while True:
            yield MEGABYTE
    if environ["PATH_INFO"] == "/slow":
        time.sleep(2)
    yield b"done"


@contextmanager
def running_server():
    """Yields its port."""
    waitress = server.Server(application, socket.create_server(("127.0.0.1", 0)))
    threading.Thread(target=waitress.run, daemon=True).start()
    try:
        yield int(waitress.effective_port)
    finally:
        waitress.task_dispatcher.shutdown()
        waitress.trigger.pull_trigger(waitress.close)


@contextmanager
def answer_to(path, port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request("GET", path)
        with connection.getresponse() as answer:
            yield answer


def test_a_paused_download_gives_its_thread_back():
    with running_server() as port, answer_to("/endless", port), answer_to("/", port) as later:
        assert later.read() == b"done"


def test_an_answer_that_takes_long_to_make_is_not_cut_off():
    with running_server() as port, answer_to("/slow", port) as answer:
        assert answer.read() == b"done"
