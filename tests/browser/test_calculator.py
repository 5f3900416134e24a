"""The calculator shows only the chosen game's fields, and needs no script for that."""

from playwright.sync_api import expect

from tests.browser.steps import follow


def test_a_switch_of_game_hides_fields_and_keeps_what_was_typed(visitor):
    page = visitor(java_script_enabled=False)
    follow(page, "Odds")
    skill = page.get_by_label("Skill", exact=True)
    studs_hint = page.get_by_text("For a Construction")
    expect(skill).to_be_visible()
    expect(studs_hint).to_be_hidden()

    page.get_by_label("The 1990s").check()
    expect(page.get_by_label("Target’s last move")).to_be_visible()
    expect(page.get_by_label("Sight")).to_be_hidden()

    page.get_by_label("Damage", exact=True).fill("2d6")
    page.get_by_label("Armor", exact=True).fill("3d6")
    page.get_by_label("QuikWars").check()
    expect(skill).to_be_hidden()
    expect(studs_hint).to_be_visible()

    page.get_by_role("button", name="Work it out").click()
    expect(page.locator(".chief dd")).to_have_text("23%")
    expect(skill).to_be_hidden()
