"""The owner can use each route that test_access.py keeps from everyone else.

A refusal may redirect to an ordinary page, so a status alone proves nothing: a page must
answer without a redirect, and a change must reach the database and leave no error.
"""

from dataclasses import dataclass, field

import pytest
from django.contrib import messages

from armies.models import Battle, Night, SavedArmy, SavedEntry, Seat, ShareLink
from creations.models import SavedDesign
from tests.armies.nights.evening import night_with
from tests.builders import army, built, minifig
from tests.player import saved
from tests.routes import routes

OWNERS_ROUTES = {route.name: route for route in routes() if route.access == "owner"}
# A Rider has a horse of its own to ride, and the cart lacks a driver.
LANCER = minifig(name="Lancer", template="rider")
CART = built(2, name="Cart", move={"ground": 5})
DESIGN_FORM = {"name": "Changed", "template": "hero"}


@dataclass(frozen=True)
class Change:
    """A form that the owner posts to a route."""

    route: str
    form: dict = field(default_factory=dict)
    unit: str = "Lancer"
    undoes: str | None = None  # A route to post to first.


PAGES = [
    "add-to-night",
    "arrange-night",
    "army",
    "army-export",
    "army-print",
    "army-reference",
    "cards",
    "compare",
    "design",
    "details",
    "edit-unit",
    "model-for-army",
    "new-unit",
    "night-list",
    "night-poll",
    "night-table",
    "night-terms",
    "play",
    "share-army",
    "share-design",
]
# These are posted to, and only answer.
QUESTIONS = ["preview-new-unit", "preview-unit"]
PRINTS = [
    "army-calibration",
    "army-drawing",
    "army-pdf",
    "army-poster",
    "army-progress",
    "army-sheets",
    "army-zip",
    "army-zipping",
]
CHANGES = [
    Change("add-crew", unit="Cart"),
    Change("add-mount"),
    Change("add-unit", {"design": "armoury:archer"}),
    Change("bench-entry"),
    Change("change-count", {"count": "2"}),
    Change("change-heading", {"name": "Changed"}),
    Change("change-invitation"),
    Change("close-battle"),
    Change("close-night"),
    Change("delete-army"),
    Change("delete-design"),
    Change("details", {"notes": "Changed"}),
    Change("duplicate-army"),
    Change("duplicate-design"),
    Change("duplicate-entry"),
    Change("give-gear", {"given": "gear:shield:"}),
    Change("hand-in", undoes="withdraw"),
    Change("leave-night"),
    Change("make-other-side"),
    Change("move-entry", {"way": "squad-down"}),
    Change("name-models", {"names": "Changed"}),
    Change("new-unit", DESIGN_FORM),
    Change("night-join"),
    Change("pin-entry", {"pinned": "on"}),
    Change("place-entry", {"squad": "Changed"}),
    Change("remove-entry"),
    Change("rename-squad", {"squad": "Changed"}),
    Change("restore-army", undoes="delete-army"),
    Change("restore-design", undoes="delete-design"),
    Change("restore-entry", undoes="remove-entry"),
    Change("split-entry", {"count": "1"}),
    Change("take-terms"),
    Change("withdraw"),
]
# These need what an earlier page has shown: a line's key, a step to undo, a proposal's stamp.
FOLLOW_UPS = ["change-selection", "confirm-fit", "copy-notes", "copy-to-game", "undo"]
# These need guests, or a print worker. tests/armies/nights has the host use each.
AT_A_NIGHT = ["night-download", "night-pdf", "night-progress", "reveal-lists", "start-night"]
EDITORS = ["design", "edit-unit"]
SHARE_PAGES = ["share-army", "share-design"]
# Without the key of a card or a file, these say that it is gone. The tests of printing have keys.
NEED_A_KEY = ["army-download", "army-png"]


@pytest.fixture
def url_of(player):
    """Gives a route's address for the player's army, one of its units, a battle and a night."""
    page = player.owning(army({"design": LANCER, "count": 3, "squad": "Riders"}, CART))
    stored = saved(page)
    entries = {row.design.design.name: row for row in stored.row.entries.all()}
    battle = Battle.objects.create(library_id=player.library_id, snapshots=[], sides=[])
    night = night_with(stored.row)

    def url(route_name, unit="Lancer"):
        values = {
            "army_id": stored.row.pk,
            "entry_id": entries[unit].pk,
            "design_id": entries[unit].design_id,
            "battle_id": battle.pk,
            **night,
        }
        return OWNERS_ROUTES[route_name].url(values)

    return url


def contents():
    """What is stored, without the stamps that any POST to an army renews."""
    rows = []
    for model in (SavedArmy, SavedEntry, SavedDesign, Battle, Night, Seat):
        for row in model.objects.order_by("pk").values():
            row.pop("updated_at", None)
            row.pop("revision", None)
            rows.append(row)
    return rows


def errors_shown(page):
    shown = messages.get_messages(page.response.wsgi_request)
    return [str(message) for message in shown if message.level >= messages.ERROR]


def test_each_of_the_owners_routes_is_tried_here():
    tried = {change.route for change in CHANGES}
    tried.update(PAGES, QUESTIONS, PRINTS, FOLLOW_UPS, EDITORS, SHARE_PAGES, NEED_A_KEY)
    tried.update(AT_A_NIGHT)
    assert tried == set(OWNERS_ROUTES)


@pytest.mark.parametrize("route", PAGES)
def test_the_owner_sees_the_page(player, url_of, route):
    assert player.client.get(url_of(route)).status_code == 200


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: change.route)
def test_the_owner_makes_the_change(player, url_of, change):
    if change.undoes:
        player.post(url_of(change.undoes))
    before = contents()
    page = player.post(url_of(change.route, change.unit), change.form)
    assert page.status == 200
    assert errors_shown(page) == []
    assert contents() != before


def test_the_owner_fits_an_army_undoes_that_and_removes_a_selection(player):
    page = player.owning(army(LANCER, budget=1)).follow("Fit to budget").press("Leave 1 model")
    assert SavedEntry.objects.get().benched
    page = page.press("Undo")
    assert not SavedEntry.objects.get().benched
    page.press("Remove all", {"line": page.value_of("[name=line]")})
    assert SavedEntry.objects.get().removed_at


def test_the_owner_copies_an_army_to_another_game_and_reads_the_guesses(player):
    copy = player.owning(army(CART)).follow("Copy to 2020").press("Make the copy")
    assert SavedArmy.objects.count() == 2
    assert "Cart" in copy.follow("See what was guessed").text


@pytest.mark.parametrize("route", EDITORS)
def test_the_owner_changes_a_design(player, url_of, route):
    player.get(url_of(route)).press("Save", {"name": "Changed"})
    assert {row.design.name for row in SavedDesign.objects.all()} == {"Changed", "Cart"}


@pytest.mark.slow
@pytest.mark.parametrize("route", SHARE_PAGES)
def test_the_owner_makes_a_link(player, url_of, route):
    player.post(url_of(route), {"make": "live"})
    assert ShareLink.objects.count() == 1


@pytest.mark.parametrize("route", QUESTIONS)
def test_the_owner_gets_an_answer(player, url_of, route):
    page = player.post(url_of(route), DESIGN_FORM)
    assert page.status == 200
    assert page.response.redirect_chain == []


@pytest.mark.slow
def test_the_owner_prints(player, url_of):
    assert player.post(url_of("army-progress")).response.json()["total"] > 0
    assert player.post(url_of("army-pdf")).response["Content-Type"] == "application/pdf"
    assert player.post(url_of("army-calibration")).response["Content-Type"] == "application/pdf"
    assert player.post(url_of("army-zipping")).response.json()["total"] > 0
    assert player.post(url_of("army-zip")).response["Content-Type"] == "application/zip"
    assert player.post(url_of("army-drawing")).response.json()["done"] == 1
    assert player.post(url_of("army-poster")).response["Content-Type"] == "image/jpeg"
    assert player.post(url_of("army-sheets")).soup.select("img[src^='data:']")


def test_the_owner_is_told_that_a_card_or_a_file_without_its_key_is_gone(player, url_of):
    assert player.post(url_of("army-png")).status == 409
    assert player.get(url_of("army-download")).status == 410
