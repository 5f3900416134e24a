"""The page says what it does: a refusal is in view, and goes when it is mended."""

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    add_price,
    audit,
    edit,
    expect_to_stay_in_view,
    expect_total,
    follow,
    press,
    save,
    start,
)

PHONE = SCREENS["phone"]


def test_a_missing_name_is_in_view_after_looking_at_the_card(visitor):
    page = start(visitor(PHONE))
    follow(page, "New minifig")
    page.locator("#price").click()
    press(page, "Save")
    expect_to_stay_in_view(page.get_by_text("Not saved yet.").last)
    audit(page)
    press(page, "Shield")
    expect(page.locator("#price .stud")).to_have_text("5")
    expect(page.locator("#field-name-error")).to_have_text("Fill this in.")
    page.locator("#field-name").fill("Guard")
    expect(page.locator("#refusal")).to_be_empty()
    expect(page.locator("#field-name-error")).to_be_empty()


def test_a_missing_name_is_in_view_without_scripts_too(visitor):
    page = start(visitor(PHONE, java_script_enabled=False))
    follow(page, "New minifig")
    page.locator("#price").click()
    press(page, "Save")
    expect(page.get_by_text("Not saved yet.").last).to_be_in_viewport()


def test_a_stale_tabs_refusal_is_in_view_after_looking_at_the_card(visitor):
    page = start(visitor(PHONE))
    press(page, "Add Archer")
    edit(page, "Archer")
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#field-name").fill("Theirs")
    save(other)
    page.locator("#field-name").fill("Mine")
    page.locator("#price").click()
    press(page, "Save")
    expect_to_stay_in_view(page.get_by_text("changed in another tab"))
    press(page, "Replace it with mine")
    expect(page.locator(".entry h3")).to_have_text(["Mine"])


def test_a_refused_row_leaves_the_refusal_when_it_is_removed(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.locator("#field-name").fill("Guard")
    press(page, "Custom item")
    press(page, "Save")
    expect(page.locator("#refusal")).to_contain_text("Gear 1 name")
    press(page, "Remove gear 1")
    expect(page.locator("#refusal")).to_be_empty()


def test_a_refused_house_price_is_in_view_and_goes_when_it_is_mended(visitor):
    page = start(visitor(PHONE))
    follow(page, "Details")
    add_price(page, "officer", "Officer", "many")
    press(page, "Save")
    expect_to_stay_in_view(page.get_by_text("Fix the marked fields"))
    expect(page.get_by_label("Officer", exact=True)).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Officer", exact=True).fill("7")
    expect(page.get_by_text("not a number")).to_have_count(0)


def test_a_refused_count_goes_when_it_is_mended(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    page.get_by_label("Count of Archer").fill("many")
    page.keyboard.press("Enter")
    expect(page.locator(".stepper .error")).to_contain_text("not a number")
    press(page, "One more Archer")
    expect_total(page, "18")
    expect(page.locator(".stepper .error")).to_be_empty()
    expect(page.get_by_label("Count of Archer")).to_have_value("2")


def test_the_arrow_keys_step_from_what_an_empty_field_means(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.get_by_label("Ground").press("ArrowUp")
    expect(page.get_by_label("Ground")).to_have_value("6")
    page.get_by_label("Ground").fill("")
    page.get_by_role("radio", name="Hero 11").check()
    page.get_by_label("Ground").press("ArrowDown")
    expect(page.get_by_label("Ground")).to_have_value("6")


def test_the_tab_takes_the_armys_new_name(visitor):
    page = start(visitor())
    page.get_by_label("Army name").fill("Rock & <Roll>")
    page.keyboard.press("Enter")
    expect(page).to_have_title("Rock & <Roll> · BrikWars Army Builder")
