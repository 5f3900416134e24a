"""Whole errands of a player, each from the home page on."""

from playwright.sync_api import expect

from tests.browser.steps import (
    audit,
    clicks_so_far,
    count_clicks,
    dismiss_dialogs,
    download,
    edit,
    expect_total,
    follow,
    press,
    start,
)
from tests.builders import EXAMPLES
from tests.paper import text_of

TEN_UNITS = [
    "Sword guard",
    "Spear guard",
    "Archer",
    "Halberdier",
    "Buccaneer",
    "Wizard",
    "Warhorse",
    "Cave troll",
    "Giant rat",
    "Grenadier",
]


def test_ten_designs_and_100_points_take_at_most_25_clicks(visitor, screen):
    page = visitor(screen)
    count_clicks(page)
    start(page)
    for number, unit in enumerate(TEN_UNITS, 1):
        press(page, f"Add {unit}")
        expect(page.locator(".entry")).to_have_count(number)
    press(page, "One more Sword guard")
    expect_total(page, "100")
    text = text_of(download(page, "Download PDF"))
    for unit in TEN_UNITS:
        assert unit.upper().replace(" ", "") in text
    assert clicks_so_far(page) <= 25


def test_build_squads_and_house_rules_by_keyboard(visitor, screen):
    page = visitor(screen)
    audit(page)
    start(page)
    for unit, total in (("Warhorse", "9"), ("Lancer", "≈20")):
        page.get_by_role("button", name=f"Add {unit}").press("Enter")
        expect_total(page, total)
    for unit in ("Warhorse", "Lancer"):
        page.get_by_label(f"Squad, aboard and more for {unit}").press("Enter")
        entry = page.locator(f".entry:has(h3 a:text-is('{unit}'))")
        entry.get_by_label("Squad", exact=True).fill("Riders")
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".squad")).to_contain_text('Cavalry Squad · 2 models · Move 10"')
    expect(page.get_by_label("Aboard", exact=True)).to_be_focused()
    audit(page)

    page.get_by_role("link", name="set your own").first.press("Enter")
    page.get_by_label("Pilot", exact=True).fill("6")
    audit(page)
    page.keyboard.press("Enter")
    expect_total(page, "21")
    follow(page, "Cards")
    audit(page)
    follow(page, "Print")
    expect(page.locator("#sheets img").first).to_be_visible(timeout=60_000)
    audit(page)


def test_send_a_frozen_link_which_the_opponent_copies(visitor, screen):
    page = visitor(screen, permissions=["clipboard-read", "clipboard-write"])
    follow(page, "Import it")
    audit(page)
    page.get_by_label("Upload").set_input_files(EXAMPLES / "house-rules.json")
    press(page, "Preview")
    expect(page.get_by_role("heading", name="Graveyard Shift")).to_be_visible()
    audit(page)
    press(page, "Add to my library")
    follow(page, "Share")
    press(page, "Freeze")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    page.get_by_text("Markdown").click()
    audit(page)

    opponent = visitor(screen)
    opponent.goto(page.evaluate("navigator.clipboard.readText()"))
    audit(opponent)
    press(opponent, "Copy to my library", exact=True)
    opponent.wait_for_url("**/armies/*/")
    expect_total(opponent, "113")
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    opponent.go_back()
    assert opponent.reload().status == 404
    audit(opponent)


def test_keep_an_army_through_deletion_and_a_new_browser(visitor, screen):
    page = start(visitor(screen), "Comet Company")
    press(page, "Get my recovery link")
    link = page.get_by_label("Recovery link").input_value()
    audit(page)
    follow(page, "Library")
    press(page, "Delete Comet Company")
    expect(page.locator("#bin")).to_contain_text("Comet Company")
    audit(page)
    press(page, "Undo")
    page.get_by_role("searchbox").fill("nova")
    expect(page.locator(".design")).to_have_count(1)
    follow(page, "Share Captain Nova")
    audit(page)

    other = start(visitor(screen), "Redkeep Guard")
    other.goto(link)
    audit(other)
    press(other, "Merge the two")
    follow(other, "Library", exact=True)
    expect(other.locator(".army-tile")).to_have_count(2)


def test_leaving_an_editor_asks_only_when_something_is_unsaved(visitor, screen):
    page = start(visitor(screen), "Comet Company")
    asked = dismiss_dialogs(page)
    edit(page, "Battle tank")
    follow(page, "Comet Company")
    edit(page, "Battle tank")
    press(page, "Custom item")
    expect(page.locator("#problems")).to_contain_text("Gear 1 name")
    page.get_by_text("Choose the figure").click()
    audit(page)
    page.get_by_role("link", name="Library").click(no_wait_after=True)
    page.get_by_role("group", name="Gear 1").get_by_label("Name").fill("Winch")
    press(page, "Save")
    expect_total(page, "101")
    assert asked == ["beforeunload"]


def test_leaving_the_army_page_asks_while_a_typed_name_is_unsaved(visitor):
    page = start(visitor())
    asked = dismiss_dialogs(page)
    page.route("**/heading/", lambda route: route.abort())
    page.get_by_label("Army name").fill("Kept")
    page.keyboard.press("Enter")
    expect(page.locator("#failure")).to_contain_text("still here")
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.assign('/'))")
    page.unroute("**/heading/")
    page.get_by_label("Army name").fill("Kept on")
    page.get_by_role("link", name="Cards").click()
    expect(page.locator("h1:not(.unseen)")).to_have_text("Kept on")
    assert asked == ["beforeunload"]


def test_the_editor_takes_up_a_house_price_from_another_tab(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.get_by_role("radio", name="Officer").first.check()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="set your own").click()
    opened.value.locator("#field-house_rules-prices-officer").fill("6")
    press(opened.value, "Save")
    expect(opened.value.locator("#army-notes")).to_contain_text("House rules")
    page.evaluate("dispatchEvent(new Event('focus'))")  # Headless tabs never lose it.
    expect(page.locator("#price .stud")).to_have_text("6*")


def test_a_failed_save_stays_in_the_editor_and_a_removed_row_comes_back(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.get_by_label("Name", exact=True).fill("Kept")
    for button in ("Shield", "Hand Weapon", "Remove gear 1", "Undo"):
        press(page, button)
    page.context.set_offline(True)
    press(page, "Save")
    expect(page.locator("#failure")).to_contain_text("still here")
    page.context.set_offline(False)
    page.get_by_role("button", name="Save", exact=True).press("Enter")
    expect(page.locator(".entry")).to_contain_text("Shield, Hand Weapon")
    expect_total(page, "7")
