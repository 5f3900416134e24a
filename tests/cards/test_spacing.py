"""Letters keep clear of their neighbours, and gaps are as wide as they should be."""

import pytest

from cards.card import BLANK, Card, Livery, Row, Table
from cards.markup import faces_html
from cards.sizes import CardStyle
from tests.builders import minifig, priced
from tests.paper import faces_in, pdf_of, pictures_of

PIXELS_A_POINT = 4
BLACK = "#000000"
# The subtitle's capitals end this far below the top of their characters' boxes, in points.
ABOVE_CAPITALS = 0.75


@pytest.mark.slow
@pytest.mark.parametrize("name", ["فارس عربي", "فارس عربي " * 4, "Çavuş"])
def test_the_tails_of_a_name_stay_above_the_subtitle(name):
    pdf = pdf_of(priced(minifig(name=name), color=BLACK), parts=("cards",))
    [face] = faces_in(pdf)
    [picture] = pictures_of(pdf, dpi=72 * PIXELS_A_POINT)
    subtitle = next(char for char in face.chars if char["text"] == "M")
    bottom = picture.height - (subtitle["y1"] - ABOVE_CAPITALS + 0.5) * PIXELS_A_POINT
    left = subtitle["x0"] * PIXELS_A_POINT
    gap = picture.crop((left, bottom - 2, left + 120 * PIXELS_A_POINT, bottom))
    assert gap.getbbox() is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["☠ ⚔️", "⚔️ ☠", "☠ ☠", "🐉 🐉"])
def test_a_space_between_pictographs_is_as_narrow_as_any(name):
    [face] = faces_in(pdf_of(priced(minifig(name=name)), parts=("cards",)))
    first, second = [char for char in face.chars if char["text"][0] in "☠⚔🐉"]
    assert (second["x0"] - first["x1"]) / first["size"] == pytest.approx(0.2, abs=0.03)


def test_a_row_to_fill_in_keeps_the_space_that_gives_it_a_height():
    table = Table("Spells", (Row(BLANK, ("",)),), "Spell", ("Mana",))
    [html] = faces_html(Card("Wizard", Livery("Coven", BLACK), table=table), CardStyle())
    assert f">{BLANK}</th>" in html
