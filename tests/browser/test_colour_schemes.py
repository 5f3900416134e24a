"""The site follows the system's light or dark scheme, and paper stays paper."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.steps import assert_no_sideways_scrolling, audit, serious_faults, start
from tests.browser.tours import TOURS, open_tab

COLOURS_WITHIN = """element => [element, ...element.querySelectorAll("*")].map((part) => {
  const style = getComputedStyle(part);
  return [style.color, style.backgroundColor, style.borderColor, style.filter];
})"""


def brightness(page):
    """Of what is in view, from 0 to 255."""
    return ImageStat.Stat(Image.open(BytesIO(page.screenshot())).convert("L")).mean[0]


@pytest.mark.parametrize("tour", TOURS)
def test_every_kind_of_page_is_clean_in_both_schemes(visitor, screen, tour):
    page = visitor(screen)
    faults = {}
    for name in tour(page):
        page.wait_for_load_state()
        if found := serious_faults(page, "light") + serious_faults(page, "dark"):
            faults[name] = found
        assert_no_sideways_scrolling(page)
    assert faults == {}


def test_a_page_follows_the_system_but_prints_light(visitor):
    page = visitor()
    page.goto("/odds/")
    assert brightness(page) > 190
    page.emulate_media(color_scheme="dark")
    assert brightness(page) < 64
    page.emulate_media(media="print")
    assert brightness(page) > 190


@pytest.mark.parametrize(("tab", "paper"), [("Cards", ".card"), ("Rules", ".reference")])
def test_cards_and_the_reference_sheet_keep_their_colours_in_the_dark(visitor, tab, paper):
    page = start(visitor(), "Redkeep Guard")
    open_tab(page, tab)
    in_the_light = page.locator(paper).first.evaluate(COLOURS_WITHIN)
    page.emulate_media(color_scheme="dark")
    assert page.locator(paper).first.evaluate(COLOURS_WITHIN) == in_the_light


# The grey is as far from white as from ink, so it is the hardest to write on.
@pytest.mark.parametrize("color", ["#000000", "#7b7b7b", "#ffffff"])
def test_text_on_an_armys_colour_is_readable(visitor, color):
    page = start(visitor(), "Redkeep Guard")
    page.get_by_label("Colour").fill(color)
    expect(page.locator("#banner")).to_have_attribute("style", re.compile(color))
    open_tab(page, "Play")
    page.get_by_role("link", name="Start a battle").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".front header")).to_be_visible()
    audit(page)
