"""The browser's own Print gives clean paper, even in the dark scheme and without backgrounds."""

import io

import pdfplumber
import pytest
from PIL import ImageStat

from tests.browser.steps import imported, press, start
from tests.browser.tours import TOURS, open_tab
from tests.builders import army_file, hero, minifig
from tests.paper import pictures_of, text_of

CONTROLS = "button:not(h3 > *), .button, nav:not(.muster), .toast, #picker, [type=file]"
SCREEN_WORDS = ["DOWNLOADPDF", "LIBRARYODDS", "Skiptothecontent"]
GREEN = "#00cc00"


def whole_cards(pdf):
    """The fill of each shape that has a poker card's size, and is all inside the margins."""
    margin = 20
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [
            tuple(round(channel, 1) for channel in shape["non_stroking_color"])
            for page in document.pages
            for shape in page.rects
            if shape["fill"]
            and (shape["width"], shape["height"]) == pytest.approx((180, 252), abs=1)
            and margin < shape["top"] < shape["bottom"] < page.height - margin
        ]


def faults_on_paper(page):
    pdf = page.pdf(format="A4")
    page.emulate_media(media="print")
    faults = page.locator(CONTROLS).filter(visible=True).all_inner_texts()
    cards = page.locator(":is(.deck, #preview) .card").count()
    page.emulate_media(media="null")
    text = text_of(pdf)
    faults += [words for words in SCREEN_WORDS if words in text]
    if cards and len(whole_cards(pdf)) != cards:
        faults.append("a card is cut or scaled")
    if ImageStat.Stat(pictures_of(pdf, dpi=10)[0].convert("L")).mean[0] < 128:
        faults.append("it is dark")
    return faults


@pytest.mark.parametrize("tour", TOURS)
def test_every_kind_of_page_prints_clean(visitor, tour):
    page = visitor(color_scheme="dark")
    faults = {}
    for name in tour(page):
        page.wait_for_load_state()
        if found := faults_on_paper(page):
            faults[name] = found
    assert faults == {}


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_card_is_whole_in_its_colour_and_at_its_true_size(visitor, paper):
    long_winded = hero(name="Bard", notes="Verse\n" * 300)
    troops = [minifig(name=f"Unit {number}") for number in range(14)]
    page = imported(visitor(), army_file(hero(), long_winded, *troops, color=GREEN))
    open_tab(page, "Cards")
    faces = page.locator(".card").count()
    assert faces > 26
    assert whole_cards(page.pdf(format=paper)) == [(0, 0.8, 0)] * faces


def test_the_army_page_prints_its_units_without_the_picker_or_a_toast(visitor):
    page = start(visitor(), "Redkeep Guard")
    press(page, "Remove Archer")
    page.get_by_role("button", name="Undo").wait_for()
    text = text_of(page.pdf())
    assert "RedkeepGuard" in text
    assert "Spearguard" in text
    assert "Archer" not in text
    assert "YOURDESIGNS" not in text


def test_a_wide_match_up_loses_no_column(visitor):
    page = visitor()
    horde = army_file(*(minifig("hand-weapon", name=f"Orc{number}x") for number in range(30)))
    start(page, "Redkeep Guard")
    open_tab(page, "Play")
    upload = {"name": "horde.json", "mimeType": "application/json", "buffer": horde}
    page.get_by_label("their army file").set_input_files(upload)
    press(page, "Compare")
    page.locator(".heat").first.wait_for()
    assert text_of(page.pdf(format="A4")).count("Orc29x") == 2  # As a target, and as an attacker.
