"""The calculator shows only the chosen game's fields, and needs no script for that."""

from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.steps import follow, press


def test_a_switch_of_game_hides_fields_and_keeps_what_was_typed(visitor):
    page = visitor(java_script_enabled=False)
    follow(page, "Odds")
    skill = page.get_by_role("textbox", name="Skill", exact=True)
    studs_hint = page.get_by_text("For a Construction")
    expect(skill).to_be_visible()
    expect(studs_hint).to_be_hidden()

    page.get_by_label("The 1990s").check()
    expect(page.get_by_label("Target’s last move")).to_be_visible()
    expect(page.get_by_label("Sight")).to_be_hidden()

    page.get_by_role("textbox", name="Damage", exact=True).fill("2d6")
    page.get_by_role("textbox", name="Armor", exact=True).fill("3d6")
    page.get_by_label("QuikWars").check()
    expect(skill).to_be_hidden()
    expect(studs_hint).to_be_visible()

    page.get_by_role("button", name="Work it out").click()
    expect(page.locator(".chief dd")).to_have_text("23%")
    expect(skill).to_be_hidden()


def test_on_a_phone_a_half_typed_roll_moves_nothing_and_its_error_is_in_view(visitor):
    page = visitor(SCREENS["phone"])
    follow(page, "Odds")
    armor = page.get_by_role("textbox", name="Armor", exact=True)
    armor.evaluate("field => field.scrollIntoView({block: 'center'})")
    armor.focus()
    place_on_the_page = "field => field.getBoundingClientRect().top + scrollY"
    before = armor.evaluate(place_on_the_page)

    armor.fill("2d")
    expect(page.get_by_text("is not a roll")).to_be_in_viewport(ratio=1)
    assert armor.evaluate(place_on_the_page) == before
    page.keyboard.type("6")
    expect(page.locator(".chances")).to_be_in_viewport(ratio=1)
    assert armor.evaluate(place_on_the_page) == before


def test_what_a_game_lacks_is_not_offered(visitor):
    page = visitor(java_script_enabled=False)
    follow(page, "Odds")
    expect(page.get_by_role("link", name="Charges")).to_be_visible()
    page.get_by_label("BrikWars 2020").check()
    expect(page.get_by_role("link", name="Charges")).to_be_hidden()

    page.goto("/")
    press(page, "Start a QuikWars army")
    page.wait_for_url("**/armies/*/")
    page.goto("/battles/new/")
    expect(page.get_by_label("Track fire")).to_be_visible()
    page.get_by_label("One of yours").first.select_option(index=1)
    expect(page.get_by_label("Track fire")).to_be_hidden()
