"""The editor's order, its named parts and its weapons' rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    audit,
    download,
    edit,
    expect_price,
    follow,
    press,
    reload,
    save,
    start,
)
from tests.paper import text_of


def headings(page):
    return [text.split()[0] for text in page.locator("#editor h2:visible").all_text_contents()]


def assert_gear_can_be_added_without_scrolling(page):
    page.evaluate("document.fonts.ready")
    chip = page.locator("#gear .chip").first.bounding_box()
    price_bar = page.locator(".price-bar").bounding_box()
    assert page.evaluate("scrollY") == 0
    assert chip["y"] + chip["height"] <= price_bar["y"]


@pytest.mark.parametrize("scripts", [True, False])
def test_a_minifigs_gear_is_on_a_phones_first_screen(visitor, scripts):
    page = start(visitor(SCREENS["phone"], java_script_enabled=scripts))
    follow(page, "New minifig")
    assert_gear_can_be_added_without_scrolling(page)


def test_a_specialist_is_named_and_its_gear_still_comes_first(visitor):
    page = start(visitor(SCREENS["phone"]))
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Doc")
    page.get_by_text("Or from a Specialist").click()
    page.get_by_role("radio", name="Medik").check()
    page.get_by_text("Or from a Specialist").click()
    expect(page.locator("#chosen-specialist")).to_have_text("Medik")
    save(page)
    edit(page, "Doc")
    expect(page.locator("#chosen-specialist")).to_be_visible()
    expect(page.locator("#chosen-specialist")).to_have_text("Medik")
    expect(page.locator("#gear h2")).to_be_in_viewport()


def test_gear_follows_the_body_of_a_unit_from_parts(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    assert headings(page)[:4] == ["Gear", "Move", "Mind", "Mounted"]
    page.get_by_role("radio", name="Parts").check()
    assert headings(page)[:6] == ["Structure", "Move", "Mind", "Gear", "Mounted", "Named"]
    page.get_by_role("radio", name="Hero 11").check()
    assert headings(page)[:4] == ["Gear", "Move", "Mind", "Mounted"]


def test_parts_and_a_weapons_rule_outlive_a_reload_and_reach_the_pdf(visitor, screen):
    page = start(visitor(screen))
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "New from parts")
    page.get_by_label("Name", exact=True).fill("Keep")
    page.get_by_label("Structure Level").select_option("3")
    press(page, "Drawbridge")
    press(page, "Another part")
    page.get_by_role("group", name="Part 2").get_by_label("Name").fill("Flagpole")
    press(page, "Gun")
    gun = page.get_by_role("group", name="Weapon 1")
    expect(gun.get_by_label("What it does")).to_be_hidden()
    gun.get_by_text("Its own rule").click()
    gun.get_by_label("What it does").fill("Fires custard pies.")

    reload(page)
    expect(gun.get_by_label("What it does")).to_be_visible()
    expect(page.locator("#preview")).to_contain_text("Flagpole: surface part, Armor 2d10")
    expect_price(page, "12")
    audit(page)
    save(page)
    text = text_of(download(page, "Download PDF"))
    assert "Drawbridge:movingpart,Armor1d10" in text
    assert "Gun.Firescustardpies." in text


def test_a_custom_item_shows_its_rule_at_once(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    press(page, "Custom item")
    expect(page.get_by_label("What it does")).to_be_visible()
