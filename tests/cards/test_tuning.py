"""Our tuning of WeasyPrint changes no page, whatever a worker has drawn before."""

import io
import re

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops

from armies.printing.job import PARTS, PrintOptions, print_job
from armies.rules.pricing import price_army
from cards.folders import PACKAGE, STATIC
from cards.markup import faces_html
from cards.pictures import FIGURES, INK, figure_url
from cards.printing.calibration import calibration_job
from cards.printing.pool import Pool
from cards.printing.rendering import card_manuscript
from cards.printing.typeset import Manuscript, typeset
from cards.sizes import SIZES, CardStyle
from scripts.harness.plain_weasyprint import typeset_plainly
from tests.builders import example, minifig, priced
from tests.paper import pictures_of, squeezed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def assert_drawn_alike():
    tuned = Pool(1)
    plain = Pool(1)

    def check(manuscript):
        ours = tuned.run(typeset, manuscript)
        theirs = plain.run(typeset_plainly, manuscript)
        assert ours.complaints == theirs.complaints == ()
        assert ours.missing_characters == theirs.missing_characters
        assert words_of(ours.pdf) == words_of(theirs.pdf)
        for page, plain_page in zip(pictures_of(ours.pdf), pictures_of(theirs.pdf), strict=True):
            _, most = ImageChops.difference(page, plain_page).convert("L").getextrema()
            assert most <= 8  # Of 255. Art that is scaled has its edges rounded another way.
        return ours

    yield check
    tuned.stop()
    plain.stop()


def words_of(pdf):
    """What a reader would find or copy on each page."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [squeezed(page.get_textpage().get_text_range()) for page in document]


def face(*blocks):
    """One page of 100 by 100 pt, as the HTML of a card."""
    return Manuscript(f'<article class="card">{"".join(blocks)}</article>', (), (100, 100))


def gap(height):
    return f'<div style="height:{height}pt"></div>'


def stamp(words):
    return f'<p data-stamp style="margin:0;font:10pt/15pt sans-serif;background:tan">{words}</p>'


def manuscripts_of(army, style):
    job = print_job(army, PrintOptions(parts=PARTS, style=style, blanks=1))
    cards = [card_manuscript(faces_html(copies.card, style), style) for copies in job.cards]
    return [*job.documents, *cards]


@pytest.mark.parametrize(
    ("name", "size", "ink_saver"),
    [
        ("medieval-host", "poker", False),
        ("house-rules", "classic", True),
        ("quikwars", "index", False),
    ],
)
def test_every_part_of_an_army(assert_drawn_alike, name, size, ink_saver):
    style = CardStyle(size=SIZES[size], ink_saver=ink_saver)
    for manuscript in manuscripts_of(price_army(example(name)), style):
        assert_drawn_alike(manuscript)


@pytest.mark.parametrize("color", [INK, "#1f5fbf"])
def test_every_figure_in_a_colour_that_it_has_too_and_in_another(assert_drawn_alike, color):
    html = "".join(f'<img src="{figure_url(name, color)}" style="width:90pt">' for name in FIGURES)
    assert_drawn_alike(Manuscript(html, (), (600, 800)))


def test_lists_and_text_that_runs_from_the_right(assert_drawn_alike):
    notes = "Orders:\n- Hold the gate\n- שמור על השער"
    for manuscript in manuscripts_of(priced(minifig(name="שומר", notes=notes)), CardStyle()):
        assert_drawn_alike(manuscript)


def test_documents_that_differ_only_in_what_a_child_inherits(assert_drawn_alike):
    for style in ("line-height:2", "line-height:3", "color:red;height:20pt", "height:40pt"):
        html = f'<div style="{style}"><p style="height:50%;background:tan">Text</p></div>'
        assert_drawn_alike(Manuscript(html, (), (100, 100)))


@pytest.mark.parametrize("style", [CardStyle(duplex=True), CardStyle(simple=True, duplex=True)])
def test_cards_that_were_all_set_before(assert_drawn_alike, style):
    job = print_job(price_army(example("unit-inches")), PrintOptions(parts=("cards",), style=style))
    for copies in job.cards * 2:
        assert_drawn_alike(card_manuscript(faces_html(copies.card, style), style))


def test_drawings_in_the_html(assert_drawn_alike):
    assert_drawn_alike(calibration_job("a4").documents[0])


def test_a_stamp_goes_where_its_block_would_and_leaves_it_room(assert_drawn_alike):
    for height in (0, 30):
        assert_drawn_alike(face(gap(height), stamp("Moved<br>down"), "After"))


def test_equal_words_in_another_style_or_width_get_a_stamp_of_their_own(assert_drawn_alike):
    for style in ("width:90pt", "width:30pt", "width:30pt;color:red"):
        assert_drawn_alike(face(f'<div style="{style}">{stamp("One two three")}</div>'))


def test_a_block_that_ran_over_its_face_makes_no_stamp(assert_drawn_alike):
    lines = stamp("One<br>Two<br>Three<br>Four")
    assert assert_drawn_alike(face(gap(60), lines)).pages == 2
    assert assert_drawn_alike(face(lines)).pages == 1


def test_a_stamp_that_runs_over_makes_a_second_page(assert_drawn_alike):
    assert assert_drawn_alike(face(stamp("Last line"))).pages == 1
    assert assert_drawn_alike(face(gap(90), stamp("Last line"))).pages == 2


def test_a_missing_character_is_reported_on_every_card(assert_drawn_alike):
    for _ in range(2):
        assert assert_drawn_alike(face(stamp("Odd \U000f0123"))).missing_characters == "\U000f0123"


def test_unusual_letters_after_a_card_without_them(assert_drawn_alike):
    for words in ("Usual", "Zoë Ærø", "Łódź"):
        assert_drawn_alike(face(stamp(words)))


def test_two_characters_with_one_glyph_are_copied_as_the_first(assert_drawn_alike):
    pdf = assert_drawn_alike(face(stamp("Rifle trooper"), stamp("Kept\N{NBSP}whole"))).pdf
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert "Rifle trooper" in "".join(char["text"] for char in document.chars)


def test_rows_that_differ_only_in_their_places(assert_drawn_alike):
    for count in (1, 3, 2):
        gear = [{"kind": "hand-weapon", "name": f"Sword {number}"} for number in range(count)]
        for manuscript in manuscripts_of(priced(minifig(*gear)), CardStyle()):
            assert_drawn_alike(manuscript)


def printed_stylesheets():
    """Those that the source names, since a manuscript names its own."""
    source = "".join(
        path.read_text(encoding="utf-8")
        for package in ("armies", "cards")
        for path in (PACKAGE.parent / package).rglob("*.py")
    )
    return set(re.findall(r'"((?:armies|cards)/[\w/-]+\.css)"', source))


def test_printed_stylesheets_do_without_what_the_tuning_cannot_follow():
    forbidden = r":has\(|:empty|-last-|last-of-type|only-|\[style|\[src|@layer|\dv[wh]|\spage:"
    assert "cards/face/frame.css" in printed_stylesheets()
    for path in printed_stylesheets():
        assert re.findall(forbidden, (STATIC / path).read_text(encoding="utf-8")) == [], path
