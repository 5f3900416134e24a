"""The names of an entry's models, on cards, on the roster and in text."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armies.files.text_export import MARKUPS, as_text
from armies.printing.job import PrintOptions, print_job
from armies.rules.deck import deck_of, full_deck
from armies.rules.snapshot import frozen, thawed
from cards.card import Checklist, Paragraph
from cards.markup import faces_html
from cards.sizes import SIZES, CardStyle
from tests import strategies
from tests.builders import AWKWARD_NAMES, army, minifig, priced
from tests.cards.test_text_on_paper import (
    assert_paper_shows_what_the_screen_does,
    every_size,
    printed_faces,
)
from tests.paper import pdf_of, squeezed, text_of
from tests.player import share_without_preview

ARCHER = minifig("long-ranged-weapon", name="Archer")
HUNDRED = [f"Name{number:03}" + "x" * (number % 7) ** 2 for number in range(100)]


def archers(*names, **fields):
    return {"design": ARCHER, "count": len(names), "names": list(names), **fields}


def one_per_model(army):
    job = print_job(army, PrintOptions(parts=("cards",), per_model=True))
    return [(copies.card.name, copies.count) for copies in job.cards]


def test_a_few_names_get_boxes_on_the_front_and_the_unnamed_get_theirs():
    [card] = deck_of(priced(archers("Edda", "Finn", count=5)))
    assert card.notes[-2:] == (Checklist(("Edda", "Finn")), Paragraph("", "and 3 more", boxes=3))
    assert faces_html(card, CardStyle())[0].count('class="box"') == 5


def test_entries_that_share_a_card_bring_all_their_names():
    [card] = deck_of(priced(archers("Edda"), archers(count=1), archers("Finn", "Edda")))
    assert Checklist(("Edda", "Finn", "Edda")) in card.notes
    assert Paragraph("", "and 1 more", boxes=1) in card.notes


def test_a_lone_models_name_heads_its_card():
    [card] = deck_of(priced(archers("Edda")))
    assert card.name == "Edda"
    assert card.subtitle == "Archer · Minifig"


def test_a_subtitle_does_not_say_the_same_twice():
    [card] = deck_of(priced({"design": minifig(name="Minifig"), "names": ["Edda"]}))
    assert card.subtitle == "Minifig"


def test_one_card_a_model_names_each_that_has_a_name():
    army = priced(archers("Edda", "Finn", count=5), archers("Gwen"))
    assert one_per_model(army) == [("Edda", 1), ("Finn", 1), ("Archer", 3), ("Gwen", 1)]


def test_a_squad_card_names_its_casualties():
    pikemen = {"design": minifig(name="Pikeman"), "count": 2, "squad": "Watch"}
    squad_card = full_deck(priced(archers("Edda", "Finn", squad="Watch"), pikemen))[-1]
    assert squad_card.sections[0].blocks == (
        Checklist(("Edda", "Finn"), title="Archer"),
        Paragraph("Pikeman", "", boxes=2),
    )


def test_every_game_gets_them():
    kids = {"design": {"name": "Kid", "type": "minifig"}, "count": 2, "names": ["Ann", "Bo"]}
    [card] = deck_of(priced(kids, ruleset="quikwars"))
    assert Checklist(("Ann", "Bo")) in card.notes


def test_a_frozen_army_keeps_them():
    army = priced(archers("Edda", "Finn", count=3, squad="Watch"), archers("Gwen"))
    kept = thawed(json.loads(json.dumps(frozen(army))))
    assert full_deck(kept) == full_deck(army)
    assert one_per_model(kept) == one_per_model(army)


def test_the_opponents_page_lists_them_as_text(player, stranger):
    page = player.owning(army(archers(*AWKWARD_NAMES, count=7)))
    shown = stranger.get(share_without_preview(page))
    assert shown.text_of(".model-names") == f"{', '.join(AWKWARD_NAMES)} and 2 more"
    assert all(name in shown.text_of(".deck") for name in AWKWARD_NAMES)


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("text", "  - Names: Edda, [b]*Finn* and 1 more"),
        ("markdown", r"- Names: Edda, \[b\]\*Finn\* and 1 more"),
        ("bbcode", "[*]Names: Edda, [\N{ZERO WIDTH SPACE}b]*Finn* and 1 more"),
    ],
)
def test_text_exports_list_them(kind, line):
    text = as_text(priced(archers("Edda", "[b]*Finn*", count=3)), MARKUPS[kind])
    assert line in text.splitlines()


@pytest.mark.slow
@every_size
def test_a_hundred_names_are_all_on_the_unit_card_and_the_squad_card(style):
    army = priced(archers(*HUNDRED, count=120, squad="Horde"))
    assert_paper_shows_what_the_screen_does(army, style)
    text = "".join(face.text for face in printed_faces(army, style))
    assert [name for name in HUNDRED if text.count(name) != 2] == []
    html = "".join(face for card in full_deck(army) for face in faces_html(card, style))
    assert html.count('class="box"') == 2 * 120


@pytest.mark.slow
def test_the_roster_has_them_all_even_over_several_pages():
    names = [f"Name{number:03}".ljust(80, "W") for number in range(100)]
    text = text_of(pdf_of(priced(archers(*names, count=102)), parts=("roster",)))
    assert [name for name in names if name[:8] not in text] == []
    assert text.count("W") >= 100 * 73
    assert "and2more" in text


@pytest.mark.slow
def test_they_are_printed_as_typed():
    army = priced(archers(*AWKWARD_NAMES))
    together = text_of(pdf_of(army))
    singly = text_of(pdf_of(army, parts=("cards",), per_model=True))
    for name in AWKWARD_NAMES:
        assert together.count(squeezed(name)) == 2  # On the roster and on the card.
        assert squeezed(name.upper()) in singly


@pytest.mark.slow
def test_a_renamed_model_is_not_printed_from_the_cache():
    pdf_of(priced(archers("Edda", "Finn")), parts=("cards",))
    assert "Fynn" in text_of(pdf_of(priced(archers("Edda", "Fynn")), parts=("cards",)))


@pytest.mark.slow
@every_size
def test_the_longest_names_fit(style):
    design = minifig("shield", name="M" * 80)
    alone = {"design": design, "names": ["W" * 80], "squad": "S" * 80}
    six = archers(*["W" * 80] * 6, squad="S" * 80)
    assert_paper_shows_what_the_screen_does(priced(alone, six, name="N" * 80), style)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.lists(strategies.names, min_size=1, max_size=12), st.sampled_from(list(SIZES)))
def test_any_names_fit_their_faces_at_the_first_try(names, size):
    army = priced(archers(*names, squad="Watch"))
    assert_paper_shows_what_the_screen_does(army, CardStyle(SIZES[size]))
