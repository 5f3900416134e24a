"""Comparing an army with its frozen link, as its owner and as an opponent."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import audit, back, follow, press, reload, start


@pytest.mark.parametrize("color_scheme", ["light", "dark"])
def test_both_players_see_what_changed_since_the_freezing(visitor, screen, color_scheme):
    owner = start(visitor(screen, color_scheme=color_scheme), "Redkeep Guard")
    army_url = owner.url
    follow(owner, "Share")
    press(owner, "Freeze")
    link = owner.get_by_label("Frozen link").input_value()
    owner.goto(army_url)
    total = owner.locator("#total").inner_text()
    press(owner, "One more Archer")
    expect(owner.locator("#total")).not_to_have_text(total)

    follow(owner, "Share")
    follow(owner, "See what changed")
    expect(owner.locator("#differences")).to_contain_text("up from")
    audit(owner)

    owner.get_by_text("Or paste a share link").click()
    owner.get_by_label("Share link", exact=True).fill("nonsense")
    press(owner, "Compare with this link")
    expect(owner.get_by_role("alert").first).to_contain_text("no share link")
    back(owner)
    reload(owner)
    expect(owner.locator("#differences")).to_contain_text("up from")

    opponent = visitor(screen, color_scheme=color_scheme)
    opponent.goto(link)
    expect(opponent.locator("#since").get_by_text("up from")).to_be_visible()
    audit(opponent)
