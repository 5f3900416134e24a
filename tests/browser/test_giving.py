"""Giving one model other gear, without leaving the army page."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import audit, dismiss_dialogs, follow, imported, press, reload
from tests.builders import army_file, minifig

NAMED = {"count": 3, "names": ["Edda", "Finn", "Gwen"]}
ARMIES = {
    "2005": army_file(NAMED | {"design": minifig("hand-weapon", name="Guard")}),
    "quikwars": army_file(
        NAMED | {"design": {"name": "Guard", "type": "minifig", "gear": ["hand-weapon"]}},
        ruleset="quikwars",
    ),
}
SHIELDS = {"2005": "gear:shield:", "quikwars": "shield"}


def guards(page, game):
    imported(page, ARMIES[game])
    follow(page, "Squad, aboard and more for Guard")
    return page


def expect_names(page, *names):
    fields = page.locator(".names [name=names]")
    expect(fields).to_have_count(len(names))
    for index, text in enumerate(names):
        expect(fields.nth(index)).to_have_value(text)


@pytest.mark.parametrize("game", ARMIES)
def test_two_models_get_the_same_and_one_undo_takes_the_last_back(visitor, screen, game):
    page = guards(visitor(screen), game)
    page.evaluate("window.stayed = true")
    asked = dismiss_dialogs(page)
    page.get_by_label("Give one of them").select_option(SHIELDS[game])
    page.get_by_label("Instead of").select_option(label="Hand Weapon")
    page.get_by_label("Who").select_option("Finn")
    page.get_by_role("button", name="Give", exact=True).dblclick()
    expect_names(page, "Edda, Gwen", "Finn")
    expect(page.locator(".entry h3")).to_have_text(["Guard", "Guard with Shield"])
    audit(page)

    page.get_by_label("Give one of them").select_option(SHIELDS[game])
    page.get_by_label("Instead of").select_option(label="Hand Weapon")
    press(page, "Give", exact=True)
    expect_names(page, "Gwen", "Finn, Edda")
    press(page, "Undo")
    expect_names(page, "Edda, Gwen", "Finn")
    assert page.evaluate("window.stayed")
    reload(page)
    assert asked == []


def test_a_refusal_shows_in_the_form_and_keeps_the_choices(visitor):
    page = guards(visitor(), "2005")
    page.get_by_label("Who").select_option("Gwen")
    press(page, "Give", exact=True)
    expect(page.locator(".give .error")).to_have_text("Choose what to give first.")
    page.get_by_label("Give one of them").select_option(SHIELDS["2005"])
    press(page, "Give", exact=True)
    expect_names(page, "Edda, Finn", "Gwen")
