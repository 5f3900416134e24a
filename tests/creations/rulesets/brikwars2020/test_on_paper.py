"""The 2020 edition in real PDFs."""

import io

import pdfplumber
import pytest

from armies.rules.deck import full_deck
from armies.samples import samples
from cards.markup import faces_html
from cards.sizes import CLASSIC, SIZES, CardStyle
from creations.rulesets.brikwars2020.sources import RULEBOOK_URL
from tests.creations.rulesets.brikwars2020.paper_builders import EVERY_DIE, TANK, army_of, stock
from tests.paper import faces_in, page_sizes, pdf_of, text_of

pytestmark = pytest.mark.slow

STYLES = {key: CardStyle(size, bills=True) for key, size in SIZES.items()}
STYLES["simple"] = CardStyle(CLASSIC, simple=True)


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_crowded_cards_fit_as_they_were_laid_out(style):
    enhancements = {"armor": 5, "deflection": 1, "minds": 3, "power": 2}
    moon = TANK | {"size": 200, "mind": "full", "enhancements": enhancements}
    army = army_of(moon, stock("hero", "heavy-armor", supernatural=EVERY_DIE))
    faces = faces_in(pdf_of(army, parts=("cards",), style=style))
    assert len(faces) == sum(len(faces_html(card, style)) for card in full_deck(army))
    for face in faces:
        assert [char["text"] for char in face.chars if not face.holds(char, inset=4)] == []


def test_the_play_sheet_has_power_deflection_dice_and_the_track():
    army = army_of(TANK, stock("minifig", "heavy-armor", supernatural={"d4": 2}))
    text = text_of(pdf_of(army, parts=("play",)))
    assert "Power8." in text
    assert "Deflection1." in text
    assert "Fire2d4." in text
    assert "SizeDamage□□□□" in text
    assert "Armor3d10,2d10,1d10;Power6,4,2" in text


def test_the_reference_is_one_page_with_a_link_that_can_be_read_and_followed():
    pdf = pdf_of(samples()["storm-court"], parts=("reference",))
    assert len(page_sizes(pdf)) == 1
    assert RULEBOOK_URL in text_of(pdf)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert RULEBOOK_URL in {link["uri"] for link in document.hyperlinks}
