"""Typing in one unit after another, and changing an item's kind."""

from playwright.sync_api import expect

from tests.browser.steps import (
    audit,
    back,
    expect_total,
    follow,
    hold_next_request,
    press,
    reload,
    save,
    start,
)

ANOTHER = "Save and add another"


def test_back_reload_and_a_double_click_make_no_second_unit(visitor, screen):
    page = start(visitor(screen))
    army_url = page.url
    follow(page, "New minifig")
    page.fill("#field-name", "Edda")
    page.get_by_role("button", name=ANOTHER).dblclick()
    expect(page.locator("#saved-note")).to_contain_text("Saved Edda.")
    expect(page.locator("#saved-note")).to_be_in_viewport()
    expect(page.locator("#field-name")).to_have_value("")
    audit(page)
    reload(page)
    expect(page.locator("#field-name")).to_have_value("")
    back(page)
    expect(page.locator("#field-name")).to_have_value("Edda")
    press(page, ANOTHER)
    expect(page.locator("#saved-note")).to_be_visible()
    page.fill("#field-name", "Finn")
    save(page)
    page.goto(army_url)
    expect_total(page, "8")


def test_typing_on_during_a_slow_save_still_leads_to_the_next_form(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.fill("#field-name", "Edd")
    held = hold_next_request(page, "**/units/new/")
    with page.expect_request("**/units/new/"):
        press(page, ANOTHER)
    page.fill("#field-name", "Edda")
    held[0].continue_()
    expect(page.locator("#saved-note")).to_contain_text("Saved Edda.")


def test_an_item_of_another_kind_loses_its_old_name_but_not_one_just_typed(visitor):
    page = start(visitor())
    press(page, "Add Spear guard")
    follow(page, "Edit Spear guard")
    kind = page.locator("[name='gear.0.kind']")
    name = page.locator("[name='gear.0.name']")
    kind.select_option("long-ranged-weapon")
    expect(name).to_have_value("")
    kind.select_option("heavy-weapon")
    expect(name).to_have_value("Spear")
    name.fill("Spear")
    kind.select_option("two-handed-weapon")
    expect(name).to_have_value("Spear")
    save(page)
    follow(page, "Edit Spear guard")
    expect(name).to_have_value("Spear")
