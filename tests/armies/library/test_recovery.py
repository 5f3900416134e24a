import logging

from brikwars_site.logs import KeylessFormatter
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


def test_the_link_comes_with_a_code_for_phones_or_says_why_not(player, settings):
    page = player.owning(army(minifig()))
    for address, local in (("http://localhost:8000", True), ("https://club.example", False)):
        settings.PUBLIC_URL = address
        shown = page.press("Get my recovery link")
        assert ("--lan" in shown.text, not shown.soup.select(".qr")) == (local, local)


def test_a_reload_shows_the_same_link_and_replacing_it_voids_it(player, stranger):
    page = player.owning(army(minifig()))
    old = recovery_link(page)
    assert recovery_link(page) == old
    assert "Get my recovery link" not in player.get(page.url).text
    new = player.get("/recovery/").press("Replace").value_of(".copy input")
    assert (stranger.get(old).status, stranger.get(new).status) == (404, 200)


def test_merging_drops_nothing_and_keeps_every_link(player, stranger):
    pages = [who.owning(army(minifig(), name=n)) for who, n in ((player, "One"), (stranger, "Two"))]
    recoveries, shares = map(recovery_link, pages), [share(page) for page in pages]
    first, second = recoveries
    stranger.get(first).press("Merge the two")
    assert Library.objects.count() == 1
    assert {who.get(page.url).status for who in (player, stranger) for page in pages} == {200}
    assert {Player().get(url).status for url in [*shares, first, second]} == {200}


def test_keys_are_stored_only_as_hashes_and_stay_out_of_pages(player):
    page = player.owning(army(minifig()))
    keys = [recovery_link(page).split("/")[-2], player.client.cookies[COOKIE].value]
    seen = str(list(LibraryKey.objects.values())) + player.get(page.url).response.text
    assert not any(key in seen for key in keys)
    cookie = page.response.cookies[COOKIE]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")


def test_a_post_from_another_site_does_not_replace_the_key(client, db):
    assert COOKIE not in client.post("/recovery/").cookies


def test_keys_stay_out_of_logs():
    record = logging.makeLogRecord({"msg": "Error: %s", "args": ("/recover/se-cr_et/",)})
    assert KeylessFormatter().format(record) == "Error: /recover/…/"


def test_a_stale_form_cannot_void_a_newer_link(player, stranger):
    page = player.owning(army(minifig()))
    recovery_link(page)
    first, second = player.get("/recovery/"), player.get("/recovery/")
    saved_link = second.press("Replace").value_of(".copy input")
    for stale in (page.press("Get my recovery link"), first.press("Replace")):
        assert "You have one already" in stale.text
    assert stranger.get(saved_link).status == 200


def test_replacing_a_leaked_link_can_lock_out_whoever_used_it(player, stranger):
    page = player.owning(army(minifig()))
    stranger.get(recovery_link(page)).press("Open my armies")
    player.get("/recovery/").press("Replace", {"sign_out": "on"})
    assert (player.get(page.url).status, stranger.get(page.url).status) == (200, 404)
