"""The poster, the zip of cards and the back offset, with scripts running."""

import io
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.steps import assert_no_sideways_scrolling, download, start
from tests.browser.tours import open_tab
from tests.paper import text_of


def test_the_cards_page_gives_a_zip_and_a_poster(visitor, screen):
    page = start(visitor(screen), "Redkeep Guard")
    open_tab(page, "Cards")
    with page.expect_request("**/zip/progress/"):
        archive = zipfile.ZipFile(io.BytesIO(download(page, "All cards as PNGs")))
    assert len(archive.namelist()) == page.locator(".deck figure").count()
    assert Image.open(io.BytesIO(download(page, "Poster"))).size == (2400, 1260)
    assert_no_sideways_scrolling(page)


def test_the_back_offset_shows_only_with_duplex_and_is_remembered(visitor):
    page = start(visitor(), "Redkeep Guard")
    open_tab(page, "Print")
    fold = page.get_by_text("Line up the backs")
    expect(fold).to_be_hidden()
    page.get_by_label("Duplex").check()
    fold.click()
    assert "Holdituptoalight" in text_of(download(page, "Calibration sheet"))
    page.get_by_label("X: mm right").fill("-1.5")
    assert "Redkeep" in text_of(download(page, "Download PDF"))
    another_tab = page.context.new_page()
    another_tab.goto(page.url)
    expect(another_tab.get_by_label("X: mm right")).to_have_value("-1.5")
