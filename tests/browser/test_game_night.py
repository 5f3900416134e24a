"""The match-up, the battle board and the calculator, as they are used at the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import (
    audit,
    drop_next_answer,
    follow,
    hold_next_request,
    press,
    slow_line,
    start,
)

PHONE = SCREENS["phone"]


def row(page, unit):
    return page.get_by_role("group", name=unit, exact=True)


def hit(page, unit, army=0):
    page.locator(f"#tab-{army}").click()
    row(page, unit).locator("> button").press("Enter")


def press_all(page, *buttons):
    for button in buttons:
        page.locator(f"#{button}").press("Enter")


def cut_off(page):
    page.context.set_offline(True)
    expect(page.locator("#waiting")).to_contain_text("No connection")


def expect_log(page, *lines):
    """The latest first."""
    expect(page.locator(".logged > span")).to_have_text(list(lines))
    expect(page.locator("[data-waiting]")).to_have_count(0)


@pytest.fixture
def red(visitor):
    """In a battle of one army."""
    page = start(visitor(PHONE), "Redkeep Guard")
    follow(page, "Play")
    follow(page, "Start a battle")
    press(page, "Start", exact=True)
    expect(page.locator("#turn")).to_contain_text("Round 1")
    return page


@pytest.fixture
def blue(visitor, red):
    page = visitor(PHONE)
    page.goto(red.url)
    return page


def test_two_phones_compare_their_armies_and_play_a_few_turns(visitor):
    red = start(visitor(PHONE), "Redkeep Guard")
    blue = start(visitor(PHONE), "Comet Company")
    follow(blue, "Share")
    press(blue, "Make a link")
    follow(red, "Play")
    red.get_by_label("share link").fill(blue.get_by_label("Share link").input_value())
    press(red, "Compare")
    expect(red.locator(".heat").first).to_contain_text("Battle tank")
    audit(red)
    follow(red, "Start a battle")
    audit(red)
    press(red, "Start", exact=True)
    blue.goto(red.get_by_label("Battle link").input_value() + "?army=1")

    held = hold_next_request(red, "**/tap/")
    hit(red, "Battle tank", army=1)
    expect(row(red, "Battle tank").locator(".going")).to_have_count(1)
    held[0].continue_()
    hit(red, "Star trooper", army=1)
    hit(blue, "Star trooper", army=1)
    press(red, "End turn")
    for phone in (red, blue):
        expect(phone.locator("#standing-1")).to_have_text("78 CP")
        expect(phone.locator("#turn")).to_contain_text("Comet Company")
    audit(blue)
    blue.get_by_role("link", name="Battle tank").click()
    expect(blue.get_by_role("dialog")).to_contain_text("Main gun")


def test_on_slow_lines_a_tap_shows_at_once_and_undo_takes_only_ones_own(red, blue):
    for phone in (red, blue):
        slow_line(phone)
    held = hold_next_request(red, "**/tap/")
    hit(red, "Spear guard")
    expect(row(red, "Spear guard").locator("> button")).to_have_attribute("data-waiting", "1")
    expect(red.locator("#undo-words")).to_have_text("Spear guard: Casualty")
    hit(blue, "Archer")
    held[0].continue_()
    hit(red, "Spear guard")
    expect(red.locator(".logged")).to_have_count(3)

    hit(blue, "Archer")
    hit(red, "Spear guard")
    press_all(red, "undo", "undo", "undo", "undo")
    expect(red.locator("#refused")).to_contain_text("You have no tap to undo")
    for phone in (red, blue):
        expect_log(phone, *[f"Redkeep Guard: Archer {number} fell." for number in (2, 1)])


def test_taps_outlast_a_reload_and_lost_answers_and_count_once_or_say_why(red, blue):
    red.route("**/tap/", lambda route: route.abort())
    red.route("**/poll/*", lambda route: route.abort())
    hit(red, "Archer")
    hit(red, "Sword guard")
    press_all(red, "undo", "end-turn")
    expect(red.locator("#waiting")).to_contain_text("2 taps will be sent")
    red.reload()
    expect(red.locator(".fighter[data-waiting] .name b")).to_have_text(["Archer"])
    expect(red.locator("#turn")).to_have_attribute("data-next", "Round 2 · Redkeep Guard")
    press(blue, "End turn")
    expect_log(blue, "Redkeep Guard ended its turn.")

    drop_next_answer(red, "**/tap/")
    red.unroute("**/poll/*")
    expect(red.locator(".logged")).to_have_count(2)
    expect(red.locator(".fighter[data-waiting]")).to_have_count(0)  # Unanswered, but on the board.
    red.unroute("**/tap/")
    expect(red.locator("#refused")).to_contain_text("End turn. That turn had already been ended.")
    for phone in (red, blue):
        expect_log(phone, "Redkeep Guard: Archer 1 fell.", "Redkeep Guard ended its turn.")
    expect(red.locator("#waiting")).to_be_hidden()


def test_three_quick_undos_with_a_thumb_undo_three(red):
    for unit in ("Archer", "Spear guard", "Spear guard", "Spear guard"):
        hit(red, unit)
    red.locator("#undo").click(click_count=3)
    expect_log(red, "Redkeep Guard: Archer 1 fell.")


def test_a_tap_on_a_refusal_dismisses_it_and_not_a_model_behind_it(red):
    press_all(red, "undo")
    notice = red.locator("#refused").bounding_box()
    red.mouse.click(notice["x"] + notice["width"] * 0.75, notice["y"] + notice["height"] / 2)
    expect(red.locator("#refused")).to_be_hidden()
    expect(red.locator("#undo-words")).to_be_empty()


def test_whoever_ends_a_battle_far_down_the_page_sees_the_result(red):
    red.locator("#end summary").click()
    held = hold_next_request(red, "**/tap/")
    press(red, "Redkeep Guard won")
    expect(red.locator("#undo-words")).to_have_text("Redkeep Guard won")
    held[0].continue_()
    expect(red.locator("#result")).to_be_in_viewport()


def test_every_end_turn_and_undo_counts_without_a_connection(red):
    cut_off(red)
    press_all(red, "end-turn", "end-turn", "undo", "end-turn", "end-turn")
    expect(red.locator("#end-turn")).to_have_attribute("data-waiting", "3")
    red.context.set_offline(False)
    expect(red.locator("#turn")).to_contain_text("Round 4")
    expect(red.locator("[data-waiting]")).to_have_count(0)
    cut_off(red)
    press_all(red, "undo", "undo", "end-turn")
    red.context.set_offline(False)
    expect(red.locator("#turn")).to_contain_text("Round 3")
    expect(red.locator("#refused")).to_be_hidden()


def test_an_older_pages_taps_go_through_a_lost_cookie_and_a_deletion_is_told(red, blue):
    blue.context.clear_cookies(name="brikwars_csrf")
    store = "(text) => (localStorage[`tap ${location.pathname} 1 000001 0.5`] = text)"
    blue.evaluate(store, json.dumps({"tap": "end-turn:0:0:0::0"}))
    expect_log(blue, "Redkeep Guard ended its turn.")
    expect(blue.locator("#waiting")).to_be_hidden()

    follow(red, "Library")
    press(red, "Delete the battle")
    expect(blue.locator("main")).to_contain_text("This battle was deleted")


def test_the_calculator_answers_as_you_type(visitor, screen):
    page = visitor(screen)
    follow(page, "Odds")
    page.get_by_label("Armor", exact=True).fill("3d10")
    page.get_by_label("Attackers").fill("6")
    expect(page.locator(".chief")).to_contain_text("58%")
    page.reload()
    expect(page.get_by_label("Attackers")).to_have_value("6")
    audit(page)
    follow(page, "Charges")
    page.get_by_label("Size", exact=True).fill("4")
    expect(page.locator(".chances")).to_contain_text("Momentum 4")
    audit(page)
