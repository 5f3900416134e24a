"""How a PDF or a PNG reaches the browser that asked for it."""

import errno
import io
import socket
import tempfile
import threading
from datetime import timedelta
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.core.wsgi import get_wsgi_application
from django.urls import path
from django.utils import timezone

from armies.models import HeldDownload
from armies.pages.downloads import download
from brikwars_site.server import Server
from cards.printing.pool import WORKERS
from tests.builders import army, minifig
from tests.player import Player, share

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
LARGE = bytes(3 * 1024 * 1024)
urlpatterns = [path("large", lambda _: download(LARGE, "application/pdf", "Large", "pdf"))]


@pytest.fixture
def page(player):
    return player.owning(army(minifig()))


def address_of_download(visitor, url, fields=None):
    [(address, status)] = visitor.post(url, fields, **BROWSER).response.redirect_chain
    assert status == 303
    return address


@pytest.mark.slow
@pytest.mark.parametrize(("route", "start"), [("pdf/", b"%PDF"), ("png/", b"\x89PNG")])
def test_a_get_fetches_the_file_again_on_a_server_with_no_cache_and_no_worker(
    page, stranger, settings, tmp_path, monkeypatch, route, start
):
    url = share(page)
    card = {"card": stranger.get(url).value_of("[name=card]")}
    address = address_of_download(stranger, url + route, card)
    settings.PRINT_CACHE = tmp_path
    monkeypatch.setattr(WORKERS, "run", lambda *_: pytest.fail("A GET started a worker."))
    response = Player().get(address).response
    assert response.content.startswith(start)
    assert response["Content-Disposition"].startswith("attachment")


@pytest.mark.slow
def test_a_revoked_link_gives_no_file(page, stranger):
    address = address_of_download(stranger, f"{share(page)}pdf/")
    page.follow("Share").press("Revoke")
    assert stranger.get(address).status == 404


@pytest.mark.slow
def test_the_owners_file_opens_by_its_key_without_the_cookie(page, player, stranger):
    address = address_of_download(player, f"{page.url}pdf/")
    assert player.get(address).response.content.startswith(b"%PDF")
    assert stranger.get(address).response.content.startswith(b"%PDF")


@pytest.mark.slow
def test_the_owners_file_opens_by_no_other_key_and_at_no_other_address(page, player, stranger):
    address = address_of_download(player, f"{page.url}pdf/")
    other_army = player.owning(army(minifig()))
    assert stranger.get(address + "x").status == 404
    assert stranger.get(address.replace(page.url, other_army.url)).status == 404
    assert stranger.get(address.replace(page.url, share(page))).status == 410


@pytest.mark.slow
def test_the_key_of_a_revoked_link_opens_nothing_at_the_owners_address(page, stranger):
    link = share(page)
    address = address_of_download(stranger, f"{link}pdf/")
    page.follow("Share").press("Revoke")
    assert stranger.get(address.replace(link, page.url)).status == 404


@pytest.mark.slow
def test_the_address_expires_and_the_file_is_dropped(page, player, stranger):
    address = address_of_download(player, f"{page.url}pdf/")
    HeldDownload.objects.update(created_at=timezone.now() - timedelta(minutes=6))
    assert "That download has expired" in player.get(address).text
    assert stranger.get(address).status == 404
    address_of_download(player, f"{page.url}pdf/")
    assert HeldDownload.objects.count() == 1


@pytest.mark.slow
def test_with_no_room_to_hold_it_the_post_gives_the_file(page, player, monkeypatch):
    size = len(player.post(f"{page.url}pdf/").response.content)
    monkeypatch.setattr("armies.printing.held_files.MOST_BYTES", 5 * size)
    answers = [player.post(f"{page.url}pdf/", **BROWSER).response for _ in range(6)]
    *held, last = answers
    assert [len(answer.redirect_chain) for answer in held] == [1, 1, 1, 1, 1]
    assert last.redirect_chain == []
    assert last.content.startswith(b"%PDF")


def test_a_get_for_a_post_route_gets_the_whole_of_its_page(page, player):
    refused = player.get(f"{page.url}pdf/")
    assert "takes a button" in refused.text
    assert int(refused.response["Content-Length"]) == len(refused.response.content)


@pytest.mark.slow
def test_a_full_disk_gives_a_message_and_leaves_no_scraps(page, settings, tmp_path, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.PRINT_CACHE = tmp_path
    monkeypatch.setattr(Path, "write_bytes", full)
    refused = page.press("Download PDF")
    assert refused.status == 503
    assert "No space left on device" in refused.text
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_large_download_needs_no_room_in_the_temporary_folder(settings, monkeypatch):
    class FileOnAFullDisk(io.BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    settings.ROOT_URLCONF = __name__
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda *_: FileOnAFullDisk())
    server = Server(get_wsgi_application(), socket.create_server(("127.0.0.1", 0)))
    threading.Thread(target=server.run, daemon=True).start()
    connection = HTTPConnection("127.0.0.1", int(server.effective_port), timeout=20)
    try:
        connection.request("GET", "/large")
        assert len(connection.getresponse().read()) == len(LARGE)
    finally:
        connection.close()
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(server.close)
