"""The picker's themes and its fold, while the army page refreshes itself."""

from playwright.sync_api import expect

from tests.browser.steps import audit, follow, press, start
from tests.builders import EXAMPLES


def test_a_theme_outlasts_a_change_and_combines_with_a_search(visitor, screen):
    page = start(visitor(screen))
    page.get_by_role("radio", name="Pirates").check()
    expect(page.get_by_role("button", name="Add Starfighter")).to_have_count(0)
    press(page, "Add Buccaneer")
    expect(page.locator(".entry")).to_have_count(1)
    expect(page.get_by_role("radio", name="Pirates")).to_be_checked()
    page.get_by_role("searchbox").fill("captian")
    expect(page.locator(".offer b")).to_have_text(["Pirate captain"])
    audit(page)


def test_older_designs_stay_unfolded_while_they_are_added(visitor):
    page = visitor()
    follow(page, "Import it")
    page.get_by_label("Upload").set_input_files(EXAMPLES / "medieval-host.json")
    press(page, "Preview")
    press(page, "Add to my library")
    page.wait_for_url("**/armies/*/")
    page.goto("/")
    start(page)
    older = page.locator("#older-designs .offer").first
    expect(older).to_be_hidden()
    page.get_by_text("More of your designs").click()
    older.click()
    expect(page.locator(".entry")).to_have_count(1)
    expect(older).to_be_visible()
