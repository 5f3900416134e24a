"""Walks every route: a stranger, a share link and a revoked link get only what they should."""

import pytest
from django.apps import apps
from django.core.serializers import serialize
from django.urls import reverse

from armies.models import Battle, Night, ShareLink
from armies.sharing.previews import draw_preview
from armies.storage.links import live_link
from creations.access.keys import COOKIE
from creations.models import Tally
from tests.armies.nights.evening import night_with
from tests.builders import army, minifig
from tests.player import saved
from tests.routes import PLAIN_VALUES, routes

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
    """Values for every route's address, from the player's army, its link and its battle."""
    page = player.owning(army({"design": minifig(name=SECRET), "count": 3}))
    entry = saved(page).row.entries.get()
    player.post(reverse("new-battle"), {"army0": entry.army_id})
    return PLAIN_VALUES | {
        "army_id": entry.army_id,
        "entry_id": entry.pk,
        "step_id": 1,
        "design_id": entry.design_id,
        "battle_id": Battle.objects.get().pk,
        "token": live_link(entry.army).token,
        "key": "unknown",
        **night_with(entry.army),
    }


def stored_rows():
    """Every row of every table as text, but for the counts of requests."""
    return {
        serialize("json", [row])
        for model in apps.get_models()
        if model is not Tally
        for row in model.objects.all()
    }


def walk(visitor, access, values):
    """The answers to a GET and a POST on each route with that rule of access."""
    pages = []
    for route in routes():
        if route.access == access:
            pages.append(visitor.get(route.url(values)))
            pages.append(visitor.post(route.url(values), ANY_FORM))
    assert pages
    return pages


def statuses(pages):
    return {page.status for page in pages}


def urls_that_show(secret, pages):
    return [page.url for page in pages if secret.encode() in page.response.content]


def test_every_route_declares_who_may_use_it():
    assert {route.access for route in routes()} == {
        "public",
        "owner",
        "link",
        "battle",
        "report",
        "invitation",
        "recovery",
    }


@pytest.mark.parametrize("has_library", [False, True])
def test_a_stranger_gets_nothing_from_the_owners_routes(values, stranger, has_library):
    if has_library:
        stranger.start()
    before = stored_rows()
    pages = walk(stranger, "owner", values) + walk(stranger, "recovery", values)
    assert statuses(pages) == {404, 405}
    assert stored_rows() == before


def test_ids_of_someone_elses_rows_are_no_use_in_ones_own_army(values, stranger):
    page = stranger.owning(army(minifig()))
    own_army_id = saved(page).row.pk
    for route in routes():
        if "entry_id" in route.parameters:
            url = route.url(values | {"army_id": own_army_id})
            assert stranger.post(url, ANY_FORM).status == 404
    assert page.press("Add Archer", {"design": f"own:{values['design_id']}"}).status == 404
    revoking = {"revoke": ShareLink.objects.get().pk}
    assert stranger.post(reverse("share-army", args=[own_army_id]), revoking).status == 404


def test_public_routes_show_and_change_nothing_of_anyone_elses(values, stranger):
    before = stored_rows()
    pages = walk(stranger, "public", values)
    assert urls_that_show(SECRET, pages) == []
    assert stored_rows() >= before


@pytest.mark.slow
def test_a_share_link_reads_but_changes_nothing_and_gives_no_key(values, player, stranger):
    draw_preview(ShareLink.objects.get())
    before = stored_rows()
    pages = walk(stranger, "link", values)
    assert statuses(pages) == {200, 405, 409, 410}
    assert stored_rows() >= before
    assert urls_that_show(player.client.cookies[COOKIE].value, pages) == []
    assert urls_that_show(reverse("army", args=[values["army_id"]]), pages) == []


def test_a_revoked_link_gets_nothing(values, player, stranger):
    player.get(reverse("share-army", args=[values["army_id"]])).press("Revoke")
    assert statuses(walk(stranger, "link", values)) == {404, 405}


def test_an_invitation_opens_only_by_its_own_token_and_until_it_is_revoked(
    values, player, stranger
):
    assert statuses(walk(stranger, "invitation", values)) == {404, 405}
    invited = values | {"token": Night.objects.get().token}
    pages = walk(stranger, "invitation", invited)
    assert statuses(pages) == {200, 405}
    assert urls_that_show(reverse("army", args=[values["army_id"]]), pages) == []
    player.get(reverse("night-table", args=[values["night_id"]])).press("Revoke")
    assert statuses(walk(stranger, "invitation", invited)) == {404, 405}


def test_a_battle_opens_only_by_its_own_token_and_not_once_it_is_deleted(values, player, stranger):
    assert statuses(walk(stranger, "battle", values)) == {404, 405}
    joined = values | {"token": Battle.objects.get().token}
    assert statuses(walk(stranger, "battle", joined)) == {200, 405, 409, 422}
    assert statuses(walk(stranger, "link", joined)) == {404, 405}
    player.get(reverse("library")).press("Delete the battle")
    assert statuses(walk(stranger, "battle", joined)) == {404, 405}
