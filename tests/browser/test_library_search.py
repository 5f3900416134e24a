"""The library's search field and its results stay in step."""

from playwright.sync_api import expect

from tests.browser.steps import audit, back, follow, start


def test_a_library_search_survives_back_and_reload(visitor, screen):
    page = start(visitor(screen))
    page.goto("/")
    start(page, "Start a QuikWars army")
    follow(page, "Library", exact=True)
    search = page.get_by_role("searchbox")
    expect(page.locator(".army-tile")).to_have_count(2)
    search.fill("nobody")
    expect(page.locator(".army-tile")).to_have_count(0)

    follow(page, "Odds", exact=True)
    back(page)
    expect(search).to_have_value("nobody")
    expect(page.locator(".army-tile")).to_have_count(0)

    page.reload()
    expect(search).to_have_value("nobody")
    expect(page.locator(".army-tile")).to_have_count(0)
    audit(page)
