"""Drafts and the queue of changes never cost the player other work."""

from playwright.sync_api import expect

from tests.browser.steps import expect_total, follow, press, reload, save, slow_line, start

PRESS_PLUS_AND_ADD_CREW_AT_ONCE = """() => {
  document.querySelector("[value=more]").click();
  document.querySelector("[value='armoury:crew']").click();
}"""


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def test_a_draft_taken_over_by_another_tab_is_a_unit_of_its_own(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.locator("#field-name").fill("Guard")
    other = second_tab(page)
    expect(other.locator("#draft")).to_contain_text("“Guard”")
    press(other, "Restore it")
    other.locator("#field-name").fill("Captain")
    save(other)
    save(page)
    expect(page.locator(".entry h3")).to_have_text(["Captain", "Guard"])


def test_a_draft_of_details_does_not_hide_what_another_tab_has_saved(visitor):
    page = start(visitor())
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "Details")
    page.get_by_label("Notes").fill("Mine")
    other = second_tab(page)
    other.get_by_label("Notes").fill("Theirs")
    save(other)
    reload(page)
    expect(page.get_by_label("Notes")).to_have_value("Theirs")
    expect(page.get_by_text("replaces something that was saved since")).to_be_visible()
    press(page, "Restore it")
    expect(page.get_by_label("Notes")).to_have_value("Mine")


def test_restoring_a_draft_can_be_undone(visitor):
    page = start(visitor())
    follow(page, "New minifig")
    page.locator("#field-name").fill("Old")
    other = second_tab(page)
    other.locator("#field-name").fill("New")
    press(other, "Shield")
    press(other, "Restore it")
    expect(other.locator("#gear .item")).to_have_count(0)
    press(other, "Undo")
    expect(other.locator("#field-name")).to_have_value("New")
    expect(other.locator("#gear .item")).to_have_count(1)


def test_a_reloaded_draft_says_in_view_that_it_is_not_saved(visitor):
    page = start(visitor())
    page.on("dialog", lambda dialog: dialog.accept())
    follow(page, "New minifig")
    press(page, "Shield")
    page.locator("#price").click()
    reload(page)
    expect(page.locator("#price .stud")).to_have_text("5")
    expect(page.locator("#draft")).to_be_in_viewport()


def test_a_refused_paste_outlives_a_reload(visitor):
    page = visitor()
    follow(page, "Import it")
    page.get_by_label("Or paste").fill('{"broken')
    press(page, "Preview")
    expect(page.get_by_text("Nothing was imported")).to_be_visible()
    page.wait_for_load_state()
    reload(page)
    expect(page.get_by_label("Or paste")).to_have_value('{"broken')


def test_a_count_that_has_the_focus_follows_another_tab(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    page.get_by_label("Count of Archer").fill("2")
    page.keyboard.press("Enter")
    expect_total(page, "18")
    other = second_tab(page)
    press(other, "One more Archer")
    expect_total(other, "27")
    # A headless tab never gets this event by itself.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_label("Count of Archer")).to_have_value("3")


def test_a_refusal_outlasts_the_change_that_was_waiting_behind_it(visitor):
    page = start(visitor())
    press(page, "Add Archer")
    expect_total(page, "9")
    other = second_tab(page)
    press(other, "Remove Archer")
    expect_total(other, "0")
    slow_line(page)
    page.evaluate(PRESS_PLUS_AND_ADD_CREW_AT_ONCE)
    expect_total(page, "4")
    expect(page.locator("#failure")).to_contain_text("removed in another tab")


def test_a_link_clicked_without_a_line_is_not_followed_later(visitor):
    page = start(visitor())
    page.context.set_offline(True)
    press(page, "Add Archer")
    page.get_by_role("link", name="Cards").click()
    press(page, "Add Crew")
    page.context.set_offline(False)
    expect(page.locator(".entry h3")).to_have_text(["Archer", "Crew"])


def test_the_sheets_are_drawn_once_the_line_is_back(visitor):
    page = start(visitor())
    page.route("**/progress/", lambda route: route.abort(), times=1)
    follow(page, "Print")
    expect(page.locator("#failure")).to_be_visible()
    expect(page.locator("#sheets img").first).to_be_visible(timeout=60_000)
    expect(page.locator("#failure")).to_be_hidden()
