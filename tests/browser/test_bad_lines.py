"""Journeys that save, with half a second of latency, with a dropped answer, and with no line."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    drop_next_answer,
    expect_price,
    expect_total,
    follow,
    press,
    reload,
    save,
    slow_line,
    start,
)


@pytest.mark.parametrize("pause", [0, 120])
def test_six_quick_clicks_add_six_before_a_link_is_followed(visitor, pause):
    page = start(visitor())
    slow_line(page)
    page.get_by_role("button", name="Add Crew").click(click_count=6, delay=pause)
    page.get_by_role("link", name="Cards").click()
    page.wait_for_url("**/cards/")
    expect_total(page, "24")


def test_each_click_counts_once_though_an_answer_is_dropped(visitor):
    page = start(visitor())
    drop_next_answer(page, "**/units/add/")
    page.get_by_role("button", name="Add Archer").click(click_count=2)
    expect(page.locator("#failure")).to_contain_text("will be sent again")
    expect_total(page, "18")
    expect(page.locator("#failure")).to_be_hidden()
    drop_next_answer(page, "**/count/")
    press(page, "One more Archer")
    press(page, "Add Crew")
    expect_total(page, "31")


def test_changes_made_without_a_line_outlive_a_reload(visitor):
    page = start(visitor())
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/units/add/", lambda route: route.abort())
    press(page, "Add Archer")
    press(page, "Add Crew")
    expect(page.locator("#total")).to_have_css("text-decoration-line", "line-through")
    reload(page)
    page.unroute("**/units/add/")
    expect(page.locator(".entry h3")).to_have_text(["Archer", "Crew"])
    expect(page.locator("#total")).to_have_css("text-decoration-line", "none")


def test_a_unit_whose_save_got_no_answer_is_corrected_and_not_made_twice(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    for typo, corrected in (("Gaurd", "Guard"), ("Gate gaurd", "Gate guard")):
        page.locator("#field-name").fill(typo)
        drop_next_answer(page, page.url)
        press(page, "Save")
        expect(page.locator("#failure")).to_contain_text("still here")
        page.locator("#field-name").fill(corrected)
        save(page)
        expect(page.locator(".entry h3")).to_have_text([corrected])
        follow(page, f"Edit {corrected}")


def test_a_house_rule_whose_save_got_no_answer_can_be_taken_back(visitor):
    page = start(visitor())
    follow(page, "Details")
    page.get_by_label("Whole points").check()
    drop_next_answer(page, page.url)
    press(page, "Save")
    expect(page.locator("#failure")).to_contain_text("still here")
    page.get_by_label("Whole points").uncheck()
    save(page)
    expect(page.locator("#army-notes")).not_to_contain_text("House rules")


def test_what_is_typed_while_a_slow_save_is_under_way_is_saved_too(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    slow_line(page)
    page.locator("#field-name").fill("Guard")
    page.keyboard.press("Enter")
    page.keyboard.type("s")
    expect(page.locator(".entry h3")).to_have_text(["Guards"])


def test_details_and_a_new_name_are_saved_on_a_slow_line(visitor):
    page = start(visitor())
    slow_line(page)
    page.get_by_label("Army name").fill("Slow")
    page.keyboard.press("Enter")
    page.keyboard.type(" and sure")
    page.get_by_role("link", name="Details").click()
    page.get_by_label("Whole points").check()
    save(page)
    expect(page.get_by_label("Army name")).to_have_value("Slow and sure")
    expect(page.locator("#army-notes")).to_contain_text("rounded up")


def test_a_price_that_could_not_be_fetched_is_marked_until_it_is(visitor, screen):
    page = start(visitor(screen))
    follow(page, "New minifig")
    page.context.set_offline(True)
    press(page, "Shield")
    expect(page.locator("#price .stud")).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("#failure")).to_be_in_viewport()
    page.context.set_offline(False)
    expect_price(page, "5")
    expect(page.locator("#price .stud")).to_have_css("text-decoration-line", "none")
    expect(page.locator("#failure")).to_be_hidden()


def test_odds_that_could_not_be_fetched_are_marked_until_they_are(visitor):
    page = visitor()
    follow(page, "Odds")
    page.context.set_offline(True)
    page.get_by_label("Armor", exact=True).fill("3d10")
    page.get_by_label("Attackers").fill("6")
    expect(page.locator(".chief dd")).to_have_css("text-decoration-line", "line-through")
    page.context.set_offline(False)
    expect(page.locator(".chief dd")).to_have_text("58%")
    expect(page.locator(".chief dd")).to_have_css("text-decoration-line", "none")


def test_a_failed_save_stays_in_view_though_a_preview_works(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.locator("#field-name").fill("Kept")
    page.route(page.url, lambda route: route.abort(), times=1)
    press(page, "Save")
    press(page, "Shield")
    expect_price(page, "5")
    expect(page.locator("#failure")).to_contain_text("Perhaps not saved")
