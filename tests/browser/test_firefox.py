"""The main journey in Firefox, which restores pages and forms in ways of its own."""

import os
import shutil

import pytest

from tests.browser.firefox import running_firefox
from tests.paper import faces_in

SAVE = ".button.primary:is(.price-bar *, .save-bar *)"


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program and not os.environ.get("CI"):
        pytest.skip("Firefox is not installed.")
    assert program, "CI must have Firefox."
    with running_firefox(program, tmp_path) as browser:
        yield browser


def start_twice(firefox):
    firefox.click(".hero .primary")
    firefox.expect_texts("#total", "0")
    first = firefox.marionette.get_url()
    firefox.marionette.go_back()
    firefox.click(".hero .primary")
    firefox.expect_texts("#total", "0")
    assert firefox.marionette.get_url() != first


def build_a_guard_with_a_reload_and_a_correction(firefox):
    firefox.click("a[href$='/units/new/']")
    firefox.fill("#field-name", "Gaurd")
    firefox.click("[value='add:gear:hand-weapon']")
    firefox.click("[value='add:gear:shield']")
    firefox.click(SAVE)
    firefox.expect_texts("#total", "7")
    firefox.marionette.go_back()
    firefox.expect_texts("h1", "Edit unit")
    firefox.fill("#field-name", "Guard")
    firefox.click("#field-gear-0-kind [value=heavy-weapon]")
    firefox.marionette.refresh()
    firefox.expect_texts("#price .stud", "8")
    assert firefox.read("#gear .item select", "value") == ["heavy-weapon", "shield"]
    firefox.click(SAVE)
    firefox.expect_texts(".entry h3", "Guard")
    firefox.expect_texts("#total", "8")


def tick_and_untick_a_house_rule(firefox):
    firefox.click(".tabs [href$='/details/']")
    firefox.click("#field-house_rules-round_up")
    firefox.click(SAVE)
    firefox.expect_texts("#army-notes b", "House rules.")
    firefox.marionette.go_back()
    firefox.click("#field-house_rules-round_up:checked")
    firefox.click(SAVE)
    firefox.find("#workbench")
    assert firefox.read("#army-notes b", "textContent") == []


def test_from_first_visit_to_the_opponents_screen_with_back_and_reload(firefox, site):
    firefox.marionette.navigate(site)
    start_twice(firefox)
    build_a_guard_with_a_reload_and_a_correction(firefox)
    tick_and_untick_a_house_rule(firefox)

    firefox.click("[value='armoury:archer']")
    firefox.click(".tabs [href$='/cards/']")
    firefox.find(".deck")
    firefox.marionette.go_back()
    firefox.expect_texts("#total", "17")

    firefox.click("[data-download]")
    names = {face.text[:5] for face in faces_in(firefox.downloaded_pdf())}
    assert names == {"GUARD", "ARCHE"}

    firefox.click(".tabs [href$='/share/']")
    firefox.click("[name=make][value=live]")
    link = firefox.find(".copy input").get_property("value")
    firefox.marionette.delete_all_cookies()
    firefox.marionette.navigate(link)
    firefox.expect_texts("#total", "17")
