"""A host and a guest on a phone, from the invitation to the battle. Neither reloads a page."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import follow, press, start


def test_a_night_from_the_invitation_to_the_battle(visitor):
    host = start(visitor(), "Redkeep Guard")
    follow(host, "Play", exact=True)
    follow(host, "Host a game night")
    host.get_by_label("Name of the night").fill("Friday")
    host.get_by_label("Budget for each army").fill("90")
    press(host, "Make the invitation")
    press(host, "Hand in")
    expect(host.locator("#count")).to_have_text("1 of 1 handed in")
    host.get_by_text("1 warning").click()

    guest = visitor(SCREENS["phone"])
    guest.goto(host.get_by_label("Invitation link").input_value())
    guest.get_by_label("Your name").fill("Ada")
    guest.get_by_text("Take a sample").click()
    start(guest, "Bring Comet Company")
    expect(host.locator(".seats")).to_contain_text("Ada")
    press(guest, "Hand in")
    expect(host.locator(".seats")).to_contain_text("Comet Company")
    expect(host.locator(".remarks").first).to_have_attribute("open", "")
    guest.goto("/library/")
    follow(guest, "Friday")

    press(host, "Start the battle")
    expect(host.locator(".fighter").first).to_be_visible()
    link = guest.get_by_role("link", name="Go to the battle")
    expect(link).to_have_attribute("href", re.compile(r"/b/.+\?army=1"))
    link.click()
    expect(guest.get_by_role("link", name="Battle tank")).to_be_visible()

    # Players send one another whatever is in the address bar.
    latecomer = visitor(SCREENS["phone"])
    latecomer.goto(host.url)
    expect(latecomer.get_by_role("heading", name="Which army is yours?")).to_be_visible()
    guest.reload()
    expect(guest.locator("#army-1 .you")).to_be_visible()


def test_a_page_that_is_open_says_when_the_night_has_gone(visitor):
    host = visitor()
    host.goto("/nights/new/")
    press(host, "Make the invitation")
    guest = visitor(SCREENS["phone"])
    guest.goto(host.get_by_label("Invitation link").input_value())
    press(host, "Revoke")
    expect(guest.get_by_role("alert").first).to_contain_text("no longer open to you")
    expect(guest.get_by_role("button", name="Start a new army")).to_have_count(0)
    expect(guest.locator("#failure")).to_be_hidden()
