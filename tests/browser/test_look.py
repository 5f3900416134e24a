"""The choice of a look, with JavaScript."""

import re

from playwright.sync_api import expect

from tests.browser.steps import follow, press, reload, start
from tests.images import cut_out, encoded


def choose_file(page, data):
    file = {"name": "emblem.png", "mimeType": "image/png", "buffer": data}
    page.get_by_label("Or a picture of your own").set_input_files(file)


def test_an_upload_and_a_colour_show_at_once_and_outlive_a_reload(visitor):
    page = start(visitor(), "Redkeep Guard")
    follow(page, "Details")
    choose_file(page, b"words")
    expect(page.locator("#field-emblem-error")).to_contain_text("not a photo")
    choose_file(page, encoded(cut_out(), "PNG"))
    expect(page.get_by_role("radio", name="Your own emblem")).to_be_checked()
    page.get_by_label("The other colour").fill("#123456")
    page.get_by_role("radio", name="Desert").check()

    page.on("dialog", lambda dialog: dialog.accept())
    reload(page)
    expect(page.get_by_role("radio", name="Your own emblem")).to_be_checked()
    own = page.get_by_alt_text("Your own emblem")
    expect(own).to_have_attribute("src", re.compile("/emblem/123456.jpg"))
    expect(page.get_by_alt_text("Wolf")).to_have_attribute("src", re.compile("-123456.svg"))

    press(page, "Save", exact=True)
    expect(page.locator("#banner .emblem")).to_have_attribute("src", re.compile("/photos/"))
    expect(page.locator("#banner")).to_have_attribute("style", re.compile("desert.*-123456"))
