"""The match-up, the battle board and the calculator, as they are used at the table."""

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import audit, drop_next_answer, follow, hold_next_request, press, start

PHONE = SCREENS["phone"]


def tap(page, unit, label):
    fighter = page.get_by_role("group", name=unit, exact=True)
    fighter.get_by_role("button", name=label).press("Enter")


def press_offline(page, *buttons):
    page.context.set_offline(True)
    expect(page.locator("#waiting")).to_be_visible()
    for button in buttons:
        page.locator(f"#{button}").press("Enter")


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
    blue.goto(red.get_by_label("Battle link").input_value())

    tap(red, "Battle tank", "Size Damage")
    tap(red, "Star trooper", "Casualty")
    tap(blue, "Star trooper", "Casualty")
    press(red, "End turn")
    for phone in (red, blue):
        expect(phone.locator("#standing-1")).to_have_text("78 CP")
        expect(phone.locator("#turn")).to_have_text("Round 1 Comet Company")
    audit(blue)

    blue.route("**/tap/", lambda route: route.abort())
    tap(blue, "Archer", "Casualty")
    tap(blue, "Sword guard", "Casualty")
    expect(blue.locator("#waiting")).to_contain_text("2 taps will be sent")
    press(blue, "Undo", exact=True)
    expect(blue.locator("#waiting")).to_contain_text("1 tap will be sent")
    expect(blue.locator(".fighter:has([data-waiting='1']) b")).to_have_text(["Archer"])
    blue.reload()
    drop_next_answer(blue, "**/tap/")
    expect(red.locator("#standing-0")).to_have_text("90 CP")
    blue.unroute("**/tap/")
    press(blue, "End turn")
    expect(red.locator("#turn")).to_have_text("Round 2 Redkeep Guard")
    expect(red.locator("#standing-0")).to_have_text("90 CP")

    press(red, "Undo", exact=True)
    expect(blue.locator("#turn")).to_have_text("Round 1 Comet Company")
    blue.get_by_role("link", name="Battle tank").click()
    expect(blue.get_by_role("dialog")).to_contain_text("Main gun")


def test_every_end_turn_and_undo_counts_without_a_connection(visitor):
    page = start(visitor(PHONE), "Redkeep Guard")
    follow(page, "Play")
    follow(page, "Start a battle")
    press(page, "Start", exact=True)
    expect(page.locator("#turn")).to_contain_text("Round 1")
    press_offline(page, "end-turn", "end-turn", "undo", "end-turn", "end-turn")
    expect(page.locator("#end-turn")).to_have_attribute("data-waiting", "3")
    page.context.set_offline(False)
    expect(page.locator("#turn")).to_contain_text("Round 4")
    expect(page.locator("[data-waiting]")).to_have_count(0)
    press_offline(page, "undo", "undo", "end-turn")
    page.context.set_offline(False)
    expect(page.locator("#turn")).to_contain_text("Round 3")

    hanging = hold_next_request(page, "**/tap/")
    for count in ("1", "2"):
        page.locator("#end-turn").press("Enter")
        expect(page.locator("#end-turn")).to_have_attribute("data-waiting", count)
    hanging[0].abort()
    expect(page.locator("#turn")).to_contain_text("Round 5")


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
