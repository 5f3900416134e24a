"""A unit has one figure wherever it shows, and keeps it."""

import pytest
from django.urls import reverse

from tests.builders import army, minifig
from tests.player import saved, share_without_preview, words

GUARD = minifig("hand-weapon", name="Guard")
BANDIT = minifig("hand-weapon", name="Bandit")
AS_CAST = {"Guard": "swordsman", "Bandit": "soldier"}


def figure_in(element):
    return element.select_one("img[src^='/figures/']")["src"].split("/")[2]


def listed(page):
    return {words(entry.h3.a): figure_in(entry) for entry in page.soup.select(".entry, .benched")}


def on_cards(page):
    cards = page.soup.select(".card.front")
    return {words(card.select_one(".unit-name")): figure_in(card) for card in cards}


@pytest.fixture
def page(player):
    """The later unit has been moved above the earlier."""
    page = player.owning(army(GUARD, BANDIT))
    row = saved(page).entry_rows[1]
    player.post(reverse("move-entry", args=[row.army_id, row.pk]), {"way": "up"})
    return player.get(page.url)


def test_reordering_changes_no_figure(page):
    assert list(listed(page).items()) == [("Bandit", "soldier"), ("Guard", "swordsman")]


def test_the_cards_the_editor_and_the_links_agree(page, stranger):
    assert on_cards(page.follow("Cards")) == AS_CAST
    assert on_cards(page.follow("Edit Bandit")) == {"Bandit": "soldier"}
    assert on_cards(stranger.get(share_without_preview(page))) == AS_CAST


def test_the_tracker_agrees(page):
    both_sides = dict.fromkeys(("army0", "army1"), saved(page).row.pk)
    board = page.follow("Play").follow("Start a battle").press("Start", both_sides)
    fighters = board.soup.select("#army-0 .fighter")
    assert {fighter["aria-label"]: figure_in(fighter) for fighter in fighters} == AS_CAST


def test_benching_changes_no_figure(page, stranger):
    page = page.press("Leave Guard at home")
    assert listed(page) == AS_CAST
    assert on_cards(stranger.get(share_without_preview(page))) == {"Bandit": "soldier"}


def test_a_newcomer_changes_no_figure_even_if_it_asks_for_one_in_use(page):
    page = page.follow("New minifig").press("Save", {"name": "Twin", "figure": "soldier"})
    assert listed(page) == AS_CAST | {"Twin": "soldier"}


def test_a_model_that_is_given_other_gear_keeps_the_figure_that_it_had(page):
    page = page.follow("Squad, aboard and more for Bandit")
    shield = next(o for o in page.soup.select(".give option") if words(o).startswith("Shield"))
    assert listed(page.submit(".give", given=shield["value"]))["Bandit with Shield"] == "soldier"
