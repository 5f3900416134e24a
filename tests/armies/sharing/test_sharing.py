"""Share links, as their owner and an opponent use them."""

import io
from dataclasses import replace
from fractions import Fraction

import pytest
from PIL import Image

from armies.models import SavedArmy
from armies.rules.snapshot import frozen
from armies.storage.links import new_link
from creations.rulesets.brikwars2005.catalogue import TEMPLATES
from creations.rulesets.brikwars2005.pricing import price_unit
from tests.builders import army, built, example, minifig, priced
from tests.paper import page_sizes, text_of
from tests.player import saved, share

pytestmark = pytest.mark.slow  # Making a link starts a print worker, to draw its preview.

LETTER = (612, 792)
A4 = pytest.approx((595.28, 841.89), abs=0.01)


def test_an_opponent_sees_cards_price_lines_and_departures_from_the_book(player, stranger):
    page = stranger.get(share(player.owning(example("house-rules"))))
    top = page.text_of(".disclosure")
    for told in (
        "Officer costs 7 CP",
        "rounded up",
        "Missing an arm, −1½ CP",
        "Crypt",
        "Heavy Weapon",
    ):
        assert told in top
    assert "Crankiness §6.2 −3½" in page.text_of(".ledger")
    assert len(page.soup.select(".card.front")) >= 5
    assert '"/armies/' not in page.response.text


def test_a_live_link_follows_edits(player, stranger):
    page = player.owning(army(minifig()))
    url = share(page)
    assert stranger.get(url).text_of("#total") == "4"
    page.press("One more")
    assert stranger.get(url).text_of("#total") == "8"
    page.follow("Library").follow("Trooper").press("Save", {"template": "hero"})
    assert stranger.get(url).text_of("#total") == "20"


def test_an_opponent_can_print(player, stranger):
    response = stranger.get(share(player.owning(army(minifig())))).press("Download PDF").response
    assert response["Content-Disposition"] == 'attachment; filename="Test-army.pdf"'
    assert "TROOPER" in text_of(response.content)


def test_paper_follows_the_locale_and_then_the_last_choice(player):
    url = player.owning(army(minifig())).url

    def page_size_for(language):
        pdf = player.get(url, Accept_Language=language).press("Download PDF").response.content
        return page_sizes(pdf)[0]

    assert page_size_for("en-US,en;q=0.9") == LETTER
    assert page_size_for("de-DE") == LETTER
    player.client.cookies.pop("brikwars_paper")
    assert page_size_for("en-GB") == A4


def freeze(page):
    return page.follow("Share").press("Freeze").value_of("[aria-label='Frozen link']")


def test_a_frozen_link_stays_and_says_whether_the_army_has_changed(player, stranger):
    page = player.owning(army(minifig()))
    url = freeze(page)
    assert "It has not changed since" in stranger.get(url).text_of("#frozen")
    page.press("One more").follow("Edit").press("Save", {"name": "Renamed"})
    shown = stranger.get(url)
    assert shown.text_of("#total") == "4"
    assert "Renamed" in shown.soup.select_one("#since").extract().text
    assert "Renamed" not in shown.soup.text
    assert "has changed it since" in shown.text_of("#frozen")
    assert shown.soup.select_one("#frozen time")["datetime"]
    assert "Changed since" in page.follow("Share").text
    on_paper = text_of(shown.press("Download PDF").response.content)
    assert "TROOPER" in on_paper
    assert "Frozen" in on_paper


def test_a_frozen_link_keeps_its_prices_when_the_catalogue_changes(player, stranger, monkeypatch):
    url = freeze(player.owning(army(minifig(name="Agreed"))))
    monkeypatch.setitem(TEMPLATES, "minifig", replace(TEMPLATES["minifig"], cost=Fraction(9)))
    price_unit.cache_clear()
    try:
        assert priced(minifig()).total == 9
        assert stranger.get(url).text_of("#total") == "4"
    finally:
        price_unit.cache_clear()


def test_a_double_click_freezes_once(player):
    sharing = player.owning(army(minifig())).follow("Share")
    sharing.press("Freeze")
    assert len(sharing.press("Freeze").soup.select(".link-row")) == 1


def test_each_link_is_revoked_by_itself_and_undo_reopens_it(player, stranger):
    page = player.owning(army(minifig()))
    live = share(page)
    agreed = freeze(page)
    revoked = page.follow("Share").press("Revoke")
    assert stranger.get(live).status == 404
    assert stranger.get(agreed).status == 200
    revoked.press("Undo")
    assert stranger.get(live).status == 200


def test_a_link_has_a_chat_preview(player, stranger):
    shown = stranger.get(share(player.owning(army(minifig(), name='The "A" team'))))
    tags = {tag["property"]: tag["content"] for tag in shown.soup.select("meta[property]")}
    assert tags["og:title"] == 'The "A" team'
    assert tags["og:description"] == "BrikWars 2005, 4 CP, 1 model. See its stat cards."
    jpeg = stranger.get(tags["og:image"]).response.content
    assert Image.open(io.BytesIO(jpeg)).size == (1200, 630)


@pytest.mark.parametrize(
    ("public_url", "start", "warned"),
    [("", "http://localhost/s/", True), ("https://club.example", "https://club.example/s/", False)],
)
def test_says_when_a_link_is_useless_to_an_opponent(player, settings, public_url, start, warned):
    settings.PUBLIC_URL = public_url
    url = player.owning(army(minifig())).url + "share/"
    player.post(url, {"make": "live"})
    page = player.get(url, Host="localhost")
    assert page.value_of(".copy input").startswith(start)
    assert ("--lan" in page.text) == warned


def test_a_copied_army_has_the_same_total_and_links_and_is_independent(player, stranger):
    original = example("medieval-host").changed(house_rules=example("house-rules").house_rules)
    page = player.owning(original)
    shown = stranger.get(share(page))
    shown.press("Copy to my library")
    copy = shown.press("Copy to my library")
    assert SavedArmy.objects.count() == 2
    assert copy.text_of("#total") == page.text_of("#total")
    assert saved(copy).army == original
    copy.follow("Edit").press("Save", {"name": "Mine"})
    assert saved(page).army == original


def test_one_unit_can_be_copied(player, stranger):
    shown = stranger.get(share(player.owning(army(minifig(), minifig("shield", name="Guard")))))
    assert shown.press("Copy Guard").text_of(".designs") == "Guard 5 CP In no army"


def test_a_single_design_can_be_shared(player, stranger):
    library = player.owning(army(built(3, 1, move={"ground": 4}), minifig())).follow("Library")
    url = library.follow("Share Machine").press("Make a link").value_of(".copy input")
    shown = stranger.get(url)
    assert "By the book" in shown.text
    assert "Trooper" not in shown.text
    assert "Machine 5 CP" in shown.press("Copy to my library").text


def test_a_frozen_links_total_is_written_like_any_price(player):
    page = player.owning(army(minifig(adjustments=[{"label": "Hat", "cost": 0.5}])))
    stored = saved(page)
    new_link(stored.row, frozen(stored.priced))
    assert "at 4½ CP." in page.follow("Share").text
