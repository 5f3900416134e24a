"""Walks every route: a stranger, a share link and a revoked link get only what they should."""

import pytest
from django.apps import apps
from django.core.serializers import serialize

from armies.models import Battle, ShareLink
from creations.access.keys import COOKIE
from creations.models import Tally
from tests.builders import army, minifig
from tests.player import Player, saved, share
from tests.routes import routes

SECRET = "Secretary"
# What any form of the site sends, so that no route does nothing for want of a field.
ANY_FORM = {
    "name": "Taken",
    "template": "hero",
    "notes": "Taken",
    "count": "2",
    "design": "armoury:archer",
    "squad": "Taken",
    "make": "frozen",
    "revision": "1",
}


@pytest.fixture
def values(player):
    page = player.owning(army({"design": minifig(name=SECRET), "count": 3}))
    row = saved(page).rows[0]
    ids = {"army_id": row.army_id, "entry_id": row.pk, "design_id": row.design_id}
    player.post("/battles/new/", {"army0": row.army_id})
    return ids | {
        "battle_id": Battle.objects.get().pk,
        "army": 0,
        "entry": 0,
        "token": share(page).split("/")[-2],
        "key": "unknown",
        "name": "hero",
        "color": "123456",
        "digest": "0" * 64,
    }


def rows():
    return {
        serialize("json", [row])
        for model in apps.get_models()
        if model is not Tally
        for row in model.objects.all()
    }


def walk(visitor, access, values):
    urls = [route.url(values) for route in routes() if route.access == access]
    assert urls
    return [page for url in urls for page in (visitor.get(url), visitor.post(url, ANY_FORM))]


def test_every_route_declares_who_may_use_it():
    assert {route.access for route in routes()} == {"public", "owner", "link", "battle", "recovery"}


@pytest.mark.parametrize("has_library", [False, True])
def test_a_stranger_gets_nothing_from_the_owners_routes(values, stranger, has_library):
    if has_library:
        stranger.start()
    before = rows()
    pages = walk(stranger, "owner", values) + walk(stranger, "recovery", values)
    assert {page.status for page in pages} == {404, 405}
    assert rows() == before


def test_the_owner_can_use_each_of_those_routes(values, player):
    pages = walk(player, "owner", values)
    pairs = zip(pages[::2], pages[1::2], strict=True)
    unused = {get.url: (get.status, post.status) for get, post in pairs}
    unused = {url: statuses for url, statuses in unused.items() if 200 not in statuses}
    # These two need the key of a card or a file, and say so.
    army_url = f"/armies/{values['army_id']}/"
    assert unused == {f"{army_url}png/": (405, 409), f"{army_url}download/": (410, 405)}


def test_ids_of_someone_elses_rows_are_no_use_in_ones_own_army(values, stranger):
    page = stranger.owning(army(minifig()))
    own = values | {"army_id": saved(page).row.pk}
    for route in routes():
        if "entry_id" in route.pattern:
            assert stranger.post(route.url(own), ANY_FORM).status == 404
    assert page.press("Add Archer", {"design": f"own:{values['design_id']}"}).status == 404
    assert stranger.post(f"{page.url}share/", {"revoke": ShareLink.objects.get().pk}).status == 404


def test_public_routes_show_and_change_nothing_of_anyone_elses(values, stranger):
    before = rows()
    assert not any(
        SECRET.encode() in page.response.content for page in walk(stranger, "public", values)
    )
    assert rows() >= before


def test_a_share_link_reads_but_changes_nothing_and_gives_no_key(values, player, stranger):
    before, pages = rows(), walk(stranger, "link", values)
    assert {page.status for page in pages} == {200, 405, 409, 410}
    assert rows() >= before
    key, own_url = player.client.cookies[COOKIE].value, f"/armies/{values['army_id']}/"
    assert not any(
        secret.encode() in page.response.content for page in pages for secret in (key, own_url)
    )


def test_a_revoked_link_gets_nothing(values, player):
    player.get(f"/armies/{values['army_id']}/share/").press("Revoke")
    assert {page.status for page in walk(Player(), "link", values)} == {404, 405}


def test_a_battle_opens_only_by_its_own_token_and_not_once_it_is_deleted(values, player, stranger):
    assert {page.status for page in walk(stranger, "battle", values)} == {404, 405}
    joined = values | {"token": Battle.objects.get().token}
    assert {page.status for page in walk(stranger, "battle", joined)} == {200, 405, 422}
    assert {page.status for page in walk(stranger, "link", joined)} == {404, 405}
    player.get("/library/").press("Delete the battle")
    assert {page.status for page in walk(stranger, "battle", joined)} == {404, 405}
