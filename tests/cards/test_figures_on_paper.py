"""The figures, as WeasyPrint draws them."""

import io

import pdfplumber
import pytest

from cards.sizes import CardStyle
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
