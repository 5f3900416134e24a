"""No text is lost: all that a card says is drawn, inside the card, and large enough to read."""

import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.printing.job import PrintOptions, print_job
from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from cards.markup import faces_html
from cards.pictures import FIGURES
from cards.printing.errors import TooManyCardsError
from cards.printing.press import print_pdf
from cards.sizes import SIZES, CardStyle
from creations.rulesets.brikwars2005.catalogue import GEAR, MINDS, SPECIALTIES, TEMPLATES, WEAPONS
from tests import strategies
from tests.builders import (
    AWKWARD_NAMES,
    built,
    example,
    example_names,
    hero,
    minifig,
    part,
    priced,
    weapon,
)
from tests.paper import faces_in, pdf_of, squeezed, text_of

pytestmark = pytest.mark.slow

POKER = CardStyle()
every_size = pytest.mark.parametrize(
    "style", [CardStyle(size) for size in SIZES.values()], ids=SIZES
)
NOTICE = "Unofficial,abridged.BrikWars©MikeRayhawk"


def printed_faces(army, style=POKER):
    """It checks on the way that all text is inside its face, and only the notice is tiny."""
    faces = faces_in(pdf_of(army, parts=("cards",), style=style))
    for face in faces:
        assert [c["text"] for c in face.chars if not face.holds(c, inset=4)] == []
        assert "".join(c["text"] for c in face.chars if c["size"] < 6.49) == NOTICE
    return faces


def assert_paper_shows_what_the_screen_does(army, style=POKER):
    html = [face for card in full_deck(army) for face in faces_html(card, style)]
    faces = printed_faces(army, style)
    assert len(faces) == len(html), "the first layout ran over"
    on_screen = squeezed(BeautifulSoup("".join(html), "html.parser").get_text())
    on_paper = "".join(face.text for face in faces)
    assert not letters(on_screen) - letters(on_paper)


def letters(text):
    return Counter(re.findall("[A-Z0-9]", text.upper()))


def crowded():
    weapons = [
        weapon("gun", 1, name=f"Weapon{n:02}".ljust(40, "w"), turret=True) for n in range(12)
    ]
    notes = " ".join(f"word{n:03}" for n in range(250)) + " " + "W" * 80
    return built(9, 2, name="M" * 80, move={"ground": 4}, weapons=weapons, notes=notes)


@every_size
def test_a_crowded_unit_continues_on_numbered_cards(style):
    design = crowded()
    faces = printed_faces(priced(design, name="N" * 80), style)
    text = "".join(face.text for face in faces)
    for gun in design["weapons"]:
        assert gun["name"] in text
    for word in design["notes"].split()[:-1]:
        assert word in text
    assert text.count("W") >= 80
    assert f"CARD2OF{(len(faces) + 1) // 2}" in faces[2].text


def long_rule(tag):
    return " ".join(f"{tag}x{n:02}" for n in range(40))


@every_size
def test_every_part_and_every_weapons_rule_is_printed(style):
    parts = [part(f"Part{n:02}".ljust(8 + n, "p"), "moving") for n in range(50)]
    weapons = [weapon(kind, 1, text=long_rule(f"w{n}")) for n, kind in enumerate(WEAPONS)]
    gear = [{"kind": kind, "text": long_rule(f"g{n}")} for n, kind in enumerate(GEAR)]
    design = built(9, 3, parts=parts, weapons=weapons, gear=gear)
    text = "".join(face.text for face in printed_faces(priced(design), style))
    for each in parts:
        assert squeezed(f"{each['name']}: moving part, Armor 1d10") in text
    for item in weapons + gear:
        assert [word for word in item["text"].split() if word not in text] == []


@every_size
def test_every_siege_weapons_rule_is_printed(style):
    weapons = [{"crew": crew, "text": long_rule(f"s{crew}")} for crew in range(1, 7)]
    fort = {"name": "Fort", "type": "construction", "siege_weapons": weapons}
    text = "".join(face.text for face in printed_faces(priced(fort, ruleset="quikwars"), style))
    for item in weapons:
        assert squeezed(f"Siege Weapon, crew of {item['crew']}.") in text
        assert [word for word in item["text"].split() if word not in text] == []


def test_an_extra_card_is_next_to_the_first():
    wordy = minifig(name="Wordy", notes="Word after word. " * 110)
    faces = [f for f in printed_faces(priced(minifig(), wordy)) if f.text.startswith("WORDY")]
    assert len(faces) in (3, 4)
    _, back, extra, *_ = faces
    assert extra.left == pytest.approx(back.right, abs=0.01)
    assert extra.bottom == pytest.approx(back.bottom, abs=0.01)


def test_every_catalogue_item_prints():
    designs = [minifig(template=key, name=key) for key in TEMPLATES]
    designs += [minifig(key, name=key) for key in GEAR]
    designs += [minifig(specialties=[{"kind": key}], name=key) for key in SPECIALTIES]
    designs += [built(3, 1, weapons=[weapon(key, 2, count=2)], name=key) for key in WEAPONS]
    designs += [built(0, mind={"kind": key}, name=key) for key in MINDS]
    assert_paper_shows_what_the_screen_does(priced(*designs))


@every_size
def test_the_largest_figures_print(style):
    dice = "+".join(f"5d{sides}" for sides in range(2, 101))
    relic = {"kind": "custom", "name": "R" * 80, "cost": 10**6, "count": 99, "damage": dice}
    design = built(
        200,
        5,
        move=dict.fromkeys(("ground", "water", "underwater", "flight"), 200),
        weapons=[weapon("rocket", 20, count=99), weapon("armor-plate", 20, area="A" * 80)],
        gear=[relic | {"range": "far " * 20, "use": 999}],
        overrides={"armor": dice},
    )
    assert_paper_shows_what_the_screen_does(
        priced({"design": design, "count": 999, "squad": "S" * 80}), style
    )


@settings(max_examples=25)
@given(
    strategies.designs, strategies.names, st.sampled_from(list(SIZES)), st.booleans(), st.booleans()
)
def test_any_design_fits_its_faces_at_the_first_try(design, army_name, size, ink_saver, bills):
    assert_paper_shows_what_the_screen_does(
        priced(design, name=army_name), CardStyle(SIZES[size], ink_saver, bills=bills)
    )


@settings(max_examples=15)
@given(strategies.quik_designs, st.sampled_from(list(SIZES)), st.booleans())
def test_any_quikwars_design_fits_too(design, size, ink_saver):
    army = priced(design, ruleset="quikwars")
    assert_paper_shows_what_the_screen_does(army, CardStyle(SIZES[size], ink_saver))


def test_every_figure_prints():
    assert len(FIGURES) >= 20
    designs = [minifig(figure=figure) for figure in FIGURES]
    assert len(printed_faces(priced(*designs))) == len(FIGURES)


def test_a_short_bill_saves_a_nearly_empty_extra_card():
    knight = hero("heavy-weapon", "shield", "armor", notes="Sworn to the crown.\nAfraid of geese.")
    assert len(printed_faces(priced({"design": knight, "count": 2}), CardStyle(bills=True))) == 2


def test_text_that_is_wider_than_it_measures_is_laid_out_again(monkeypatch):
    monkeypatch.setattr("cards.layout.type._ROUNDING", 0.8)
    notes = [f"wide{n:03}" for n in range(200)]
    text = "".join(face.text for face in printed_faces(priced(minifig(notes=" ".join(notes)))))
    assert all(word in text for word in notes)


def test_names_are_printed_as_typed():
    text = text_of(pdf_of(priced(*(minifig(name=name) for name in AWKWARD_NAMES))))
    for name in AWKWARD_NAMES:
        assert squeezed(name) in text
        assert squeezed(name.upper()) in text


def test_a_roster_row_longer_than_a_page_loses_nothing():
    gear = [{"kind": "shield", "name": f"Item{n:02}".ljust(80, "W")} for n in range(50)]
    text = text_of(pdf_of(priced(minifig(*gear), notes="Plan " * 800), parts=("roster",)))
    assert all(f"Item{n:02}" in text for n in range(50))
    assert text.count("Plan") == 800


def test_says_which_characters_no_font_has():
    job = print_job(priced(minifig(name="Odd \U000f0123")), PrintOptions())
    assert print_pdf(job).missing_characters == "\U000f0123"


def test_refuses_more_than_a_thousand_cards_before_rendering_any():
    books = [minifig(name=f"Book {n}", notes="Line\n" * 200) for n in range(200)]
    with pytest.raises(TooManyCardsError, match="limit for one PDF is 1,000"):
        pdf_of(priced(*books))


@every_size
@pytest.mark.parametrize("name", example_names())
def test_no_example_needs_an_extra_card(name, style):
    deck = full_deck(price_army(example(name)))
    assert [card.name for card in deck if len(faces_html(card, style)) > 2] == []
