"""The scenario picker's script: rolling, and writing one from one of ours."""

from playwright.sync_api import expect

from armies.rules.scenario import our_scenarios
from tests.browser.steps import audit, press, reload


def test_a_rolled_scenario_is_reworded_and_outlasts_a_reload(visitor, site):
    page = visitor()
    page.goto(f"{site}/nights/new/")
    page.get_by_text("Pick, roll or write one").click()
    press(page, "Roll one")
    rolled = our_scenarios()[page.locator("[name=scenario_choice]:checked").input_value()]
    expect(page.locator(".scenario-picker output")).to_have_text(rolled.name)
    press(page, "Write my own from this one")
    page.get_by_label("Scenario’s name").fill("Ours")
    reload(page)
    expect(page.locator(".scenario-picker output")).to_have_text("Ours")
    expect(page.get_by_label("Set-up")).to_have_value(rolled.setup)
    expect(page.get_by_label("Deed 2")).to_have_value(rolled.deeds[1].text)
    audit(page)
