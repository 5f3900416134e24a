"""From a spreadsheet to cards, and correcting one on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    audit,
    back,
    clicks_so_far,
    count_clicks,
    download,
    expect_total,
    follow,
    press,
    reload,
    slow_line,
    start,
)
from tests.paper import text_of

UNTIDY = "Unit\tHow much\tGear\tSize\nArcher\t4\tLnogbow\t\nCook\t1\tKumquat\t\nCart\t1\t\tbig"


def paste(page, text):
    follow(page, "Import it")
    page.get_by_label("Or paste").fill(text)
    press(page, "Preview")
    page.wait_for_url("**/import/sheet/*")
    return page


def test_a_sheet_of_40_rows_becomes_a_pdf_in_at_most_6_clicks(visitor, screen, tmp_path):
    rows = [f"Guard {number};2;spear and shield" for number in range(1, 40)]
    sheet = tmp_path / "guards.csv"
    sheet.write_text("\n".join(["Unit;Qty;Equipment", *rows, "Last archer;1;lnogbow"]))
    page = visitor(screen)
    count_clicks(page)

    follow(page, "Import it")
    with page.expect_file_chooser() as chooser:
        page.get_by_label("Upload").click()
    chooser.value.set_files(sheet)
    press(page, "Preview")
    expect(page.get_by_role("button", name="Add to my library")).to_be_in_viewport()
    start(page, "Add to my library")
    expect_total(page, "633")
    pdf = download(page, "Download PDF")

    assert "LASTARCHER" in text_of(pdf).upper()
    assert 5 <= clicks_so_far(page) <= 6


def test_corrections_show_at_once_and_outlive_back_and_reload(visitor, screen):
    page = paste(visitor(screen), UNTIDY)
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("2 to settle")
    slow_line(page)
    page.get_by_label("Kumquat").select_option("kind:hand-weapon")
    page.get_by_label("How much").select_option("count")
    page.get_by_label("D4").fill("")
    page.keyboard.type("4")
    expect(verdict).to_contain_text("44 CP")
    expect(page.get_by_label("D4")).to_be_focused()

    reload(page)
    expect(page.get_by_label("D4")).to_have_value("4")
    expect_total(start(page, "Add to my library"), "44")
    back(page)
    expect(verdict).to_contain_text("44 CP")
    back(page)
    expect(page.get_by_label("Or paste")).to_have_value(UNTIDY)


def test_it_works_without_javascript(visitor):
    page = paste(visitor(java_script_enabled=False), UNTIDY)
    page.get_by_label("Kumquat").select_option("leave out")
    page.get_by_label("Leave row 4 out").check()
    press(page, "Update the preview")
    expect(page.locator("#verdict")).to_contain_text("13 CP")
    expect(start(page, "Add to my library").locator("#total")).to_have_text("13")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_pass_axe(visitor, screen, scheme):
    page = paste(visitor(screen, color_scheme=scheme), UNTIDY)
    audit(page)
    back(page)
    page.get_by_text("What should a spreadsheet look like?").click()
    audit(page)
