"""On a phone, the top of an army's page leaves room for its units."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import assert_no_sideways_scrolling, start


def bottom_of_the_header(page):
    page.evaluate("document.fonts.ready")
    box = page.locator("#budget").bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize("sample", ["Redkeep Guard", "Green Meadow Gang"])
def test_the_header_ends_within_290_px_and_leaves_44_stuck_to_the_top(visitor, sample):
    page = visitor(SCREENS["phone"])
    page.get_by_text("Samples for the other games").click()
    start(page, sample)
    assert bottom_of_the_header(page) <= 290
    page.evaluate("scrollTo(0, 500)")
    assert 0 < bottom_of_the_header(page) <= 44


def test_a_long_name_and_long_figures_do_not_make_the_header_taller(visitor):
    page = start(visitor(SCREENS["phone"]), "Amber Corsairs")
    before = bottom_of_the_header(page)
    page.get_by_label("Army name").fill("The Most Honourable Company of Amber Corsairs")
    page.locator("#army-budget").fill("9999.5")
    page.keyboard.press("Enter")
    expect(page.locator("#remaining")).to_contain_text("left")
    expect(page.locator(".spent")).to_contain_text("999½")
    assert bottom_of_the_header(page) == before
    assert_no_sideways_scrolling(page)
