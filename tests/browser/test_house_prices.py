"""The list of house prices on the Details page, with and without JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import add_price, audit, follow, press, reload, save, start


def listed(page):
    return page.locator(".house-price:visible label")


@pytest.mark.parametrize("java_script_enabled", [True, False])
def test_prices_are_added_and_removed(visitor, java_script_enabled):
    page = start(visitor(java_script_enabled=java_script_enabled))
    follow(page, "Details")
    expect(listed(page)).to_have_count(0)
    add_price(page, "shield", "Shield", "3")
    add_price(page, "officer", "Officer", "7")
    press(page, "Remove the house price of Shield")
    expect(listed(page)).to_have_text(["Officer"])
    save(page)
    follow(page, "Details")
    expect(listed(page)).to_have_text(["Officer"])
    expect(page.get_by_label("Officer", exact=True)).to_have_value("7")


@pytest.mark.parametrize("java_script_enabled", [True, False])
def test_a_link_leads_to_the_box_of_an_item_without_a_price(visitor, screen, java_script_enabled):
    page = start(visitor(screen, java_script_enabled=java_script_enabled))
    page.goto(f"{page.url}details/#field-house_rules-prices-officer")
    expect(listed(page)).to_have_text(["Officer"])
    expect(page.get_by_label("Officer", exact=True)).to_be_in_viewport()
    expect(page.get_by_label("Officer", exact=True)).to_be_focused()
    press(page, "Remove the house price of Officer")
    expect(listed(page)).to_have_count(0)


def test_a_new_price_is_kept_as_a_draft_and_a_bad_one_is_marked(visitor):
    page = start(visitor())
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "Details")
    add_price(page, "shield", "Shield", "lots")
    reload(page)
    expect(listed(page)).to_have_text(["Shield"])
    press(page, "Save", exact=True)
    expect(page.locator("#price-shield .error")).to_contain_text("not a number")
    audit(page)
    press(page, "Remove the house price of Shield")
    expect(page.locator("#refusal")).to_be_empty()
