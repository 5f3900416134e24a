"""The itemised price is on a card only when it is asked for."""

import json

import pytest
from django.core.management import call_command

from armies.printing.form import PrintForm
from armies.rules.deck import full_deck
from armies.rules.snapshot import thawed
from cards.layout.faces import faces_of
from cards.markup import faces_html
from cards.sizes import SIZES, CardStyle
from tests.builders import EXAMPLES, army_file, hero, minifig, priced
from tests.paper import faces_in, pdf_of, text_of

WITH_BILLS = CardStyle(bills=True)


def html_of(army, style):
    return "".join(face for card in full_deck(army) for face in faces_html(card, style))


def test_a_front_has_the_sum_only_if_asked():
    army = priced(minifig("shield"))
    assert "Minifig (4)" not in html_of(army, CardStyle())
    assert "Minifig (4)" in html_of(army, WITH_BILLS)


def test_no_back_exists_only_for_a_bill():
    fees = [{"label": f"A fee for thing number {n}", "cost": 1} for n in range(20)]
    [card] = full_deck(priced(minifig(adjustments=fees)))
    assert len(faces_html(card, CardStyle())) == 1
    assert len(faces_html(card, WITH_BILLS)) == 2


@pytest.mark.parametrize("weapons", range(12))
def test_no_back_is_empty_unless_it_was_asked_for(weapons):
    gear = [{"kind": "hand-weapon", "name": f"Knife {n}"} for n in range(weapons)]
    [card] = full_deck(priced({"design": minifig(*gear), "counted": False}))
    for size in SIZES.values():
        assert all(face.pieces for face in faces_of(card, CardStyle(size)))


def test_a_frozen_card_loses_its_bill_too():
    army = thawed(json.loads((EXAMPLES / "snapshots" / "with-cards.json").read_text("utf-8")))
    assert "Total CP" not in html_of(army, CardStyle())
    assert "Total CP" in html_of(army, WITH_BILLS)


def test_a_card_still_says_what_its_marks_mean():
    assert "* house value" in html_of(priced(minifig(overrides={"armor": 9})), CardStyle())


def test_a_closing_that_is_no_bill_stays():
    army = priced({"name": "Kid", "type": "minifig", "two_sided": True}, ruleset="quikwars")
    assert "How to play" in html_of(army, CardStyle())


def test_the_print_page_asks_for_bills():
    form = PrintForm({"bills": "true"})
    assert form.is_valid()
    assert form.options("a4", frozenset()).style == WITH_BILLS


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "has_bill"), [((), False), (("--bills",), True)])
def test_the_command_asks_for_bills(tmp_path, flags, has_bill):
    file = tmp_path / "army.json"
    file.write_bytes(army_file(hero("shield", two_sided=True)))
    pdf = tmp_path / "cards.pdf"
    call_command("print", str(file), "-o", str(pdf), "--parts", "cards", *flags)
    assert ("TOTALCP" in text_of(pdf.read_bytes())) == has_bill


@pytest.mark.slow
def test_a_bill_is_copied_after_its_heading():
    pdf = pdf_of(priced(hero("shield")), style=CardStyle(bills=True), parts=("cards",))
    _, back = faces_in(pdf)
    assert "TOTAL" in back.text.partition("COST")[2]
