"""The figures, as WeasyPrint draws them."""

import io

import pdfplumber
import pytest

from cards.sizes import INDEX, CardStyle
from tests.builders import minifig, priced
from tests.paper import faces_in, pdf_of

pytestmark = pytest.mark.slow


def test_the_spiders_legs_stay_on_its_card():
    """Some of them end in arcs that have no height."""
    army = priced(minifig(figure="spider"))
    pdf = pdf_of(army, parts=("cards",), style=CardStyle(ink_saver=True))
    [face] = faces_in(pdf)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        shapes = [curve for curve in document.pages[0].curves if curve["fill"]]
    assert len(shapes) > 50
    assert max(shape["x1"] for shape in shapes) <= face.right + 1


def gap_under(figure, style):
    """From its lowest part in the army's colour to the words under the window, in points."""
    pdf = pdf_of(priced(minifig(figure=figure), color="#00ff00"), parts=("cards",), style=style)
    [face] = faces_in(pdf)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        curves = document.pages[0].curves
    window = face.top - 40
    parts = [curve for curve in curves if curve["non_stroking_color"] == (0, 1, 0)]
    lowest = min(part["y0"] for part in parts if part["y1"] < window)
    return lowest - max(char["y1"] for char in face.chars if char["y1"] < lowest)


def test_a_figure_stands_on_the_ground_of_a_tall_window_but_a_flyer_does_not():
    tall = CardStyle(INDEX, simple=True)
    assert gap_under("tank", tall) < 50
    assert gap_under("flyer", tall) > 50
