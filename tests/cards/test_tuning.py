"""Our tuning of WeasyPrint changes no page, whatever a worker has drawn before."""

import pytest
from PIL import ImageChops

from armies.printing.job import PARTS, PrintOptions, print_job
from armies.rules.pricing import price_army
from cards.markup import faces_html
from cards.pictures import FIGURES, INK, figure_url
from cards.printing.pool import Pool
from cards.printing.rendering import card_manuscript
from cards.printing.typeset import Manuscript, typeset
from cards.sizes import SIZES, CardStyle
from scripts.harness.plain_weasyprint import typeset_plainly
from tests.builders import example, minifig, priced
from tests.paper import pictures_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def assert_drawn_alike():
    tuned = Pool(1)
    plain = Pool(1)

    def check(manuscript):
        ours = tuned.run(typeset, manuscript)
        theirs = plain.run(typeset_plainly, manuscript)
        assert ours.complaints == theirs.complaints == ()
        for page, plain_page in zip(pictures_of(ours.pdf), pictures_of(theirs.pdf), strict=True):
            _, most = ImageChops.difference(page, plain_page).convert("L").getextrema()
            assert most <= 8  # Of 255. Art that is scaled has its edges rounded another way.

    yield check
    tuned.stop()
    plain.stop()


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
