from pathlib import PurePosixPath

import pytest

from creations.access.keys import COOKIE
from creations.models import Library, LibraryKey
from tests.builders import army, minifig
from tests.player import Player, share


def recovery_link(page):
    return page.press("Get my recovery link").value_of(".copy input")


def test_every_army_is_back_after_the_cookies_are_cleared(player):
    page = player.owning(army(minifig()))
    link = recovery_link(page)
    player.client.cookies.clear()
    welcome = player.get(link)
    assert player.get(page.url).status == 404
    welcome.press("Open my armies")
    assert player.get(page.url).status == 200


def test_the_link_comes_with_a_code_for_phones(player, settings):
    settings.PUBLIC_URL = "https://club.example"
    shown = player.owning(army(minifig())).press("Get my recovery link")
    assert shown.soup.select(".qr")
    assert "--lan" not in shown.text


def test_a_link_that_phones_cannot_open_has_no_code_and_says_why(player, settings):
    settings.PUBLIC_URL = "http://localhost:8000"
    shown = player.owning(army(minifig())).press("Get my recovery link")
    assert not shown.soup.select(".qr")
    assert "--lan" in shown.text


def test_a_reload_shows_the_same_link_and_replacing_it_voids_it(player, stranger):
    page = player.owning(army(minifig()))
    old = recovery_link(page)
    assert recovery_link(page) == old
    assert "Get my recovery link" not in player.get(page.url).text
    new = player.get("/recovery/").press("Replace").value_of(".copy input")
    assert stranger.get(old).status == 404
    assert stranger.get(new).status == 200


@pytest.mark.slow
def test_merging_drops_nothing_and_keeps_every_link(player, stranger):
    pages = [
        player.owning(army(minifig(), name="One")),
        stranger.owning(army(minifig(), name="Two")),
    ]
    first, second = [recovery_link(page) for page in pages]
    shares = [share(page) for page in pages]
    stranger.get(first).press("Merge the two")
    assert Library.objects.count() == 1
    assert {who.get(page.url).status for who in (player, stranger) for page in pages} == {200}
    assert {Player().get(url).status for url in [*shares, first, second]} == {200}


def test_keys_are_stored_only_as_hashes_and_stay_out_of_pages(player):
    page = player.owning(army(minifig()))
    recovery_key = PurePosixPath(recovery_link(page)).name
    device_key = player.client.cookies[COOKIE].value
    seen = str(list(LibraryKey.objects.values())) + player.get(page.url).response.text
    assert recovery_key not in seen
    assert device_key not in seen
    cookie = page.response.cookies[COOKIE]
    assert cookie["httponly"] is True
    assert cookie["samesite"] == "Lax"


def test_a_post_from_another_site_does_not_replace_the_key(client, db):
    assert COOKIE not in client.post("/recovery/").cookies


def test_a_stale_form_cannot_void_a_newer_link(player, stranger):
    page = player.owning(army(minifig()))
    recovery_link(page)
    first = player.get("/recovery/")
    second = player.get("/recovery/")
    saved_link = second.press("Replace").value_of(".copy input")
    for stale in (page.press("Get my recovery link"), first.press("Replace")):
        assert "You have one already" in stale.text
    assert stranger.get(saved_link).status == 200


def test_replacing_a_leaked_link_can_lock_out_whoever_used_it(player, stranger):
    page = player.owning(army(minifig()))
    stranger.get(recovery_link(page)).press("Open my armies")
    player.get("/recovery/").press("Replace", {"sign_out": "on"})
    assert player.get(page.url).status == 200
    assert stranger.get(page.url).status == 404
