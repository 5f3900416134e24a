"""Players' words keep their direction, their lists hang, and their punctuation is not doubled."""

import io

import pdfplumber
import pytest
from bs4 import BeautifulSoup

from armies.rules.deck import full_deck
from cards.card import Card, Livery, Paragraph
from cards.markup import faces_html
from cards.sizes import CardStyle
from tests.builders import army, minifig, priced
from tests.paper import chars_of, pdf_of, text_of
from tests.player import share, words

BOW = "קשת ארוכה"
STEPS = "זז 5 צעדים."
LIST = "- Alpha " + "word " * 60 + "\n- Omega"
TOP_MARGIN = 4  # Points by which the tops of two fonts on one line may differ.


def custom(name, text=""):
    return {"kind": "custom", "name": name, "cost": 3, "text": text}


def characters(army, part, **options):
    """Those of the PDF as they lie on its pages, which hold the cards upright."""
    return chars_of(pdf_of(army, parts=(part,), duplex=True, **options))


def lines_with(letter, drawn):
    """Each line that has the letter, as the eye meets it from left to right."""
    lines = []
    for found in (char for char in drawn if char["text"] == letter):
        page = (char for char in drawn if char["page_number"] == found["page_number"])
        line = (char for char in page if abs(char["top"] - found["top"]) < TOP_MARGIN)
        lines.append("".join(char["text"] for char in sorted(line, key=lambda char: char["x0"])))
    return "\n".join(lines)


def backwards(text):
    return text.replace(" ", "")[::-1]


@pytest.mark.slow
def test_a_price_stays_to_the_right_of_its_hebrew_name():
    army = priced(minifig({"kind": "hand-weapon", "name": BOW}))
    drawn = characters(army, "cards", style=CardStyle(bills=True))
    assert f"Minifig(4)+{backwards(BOW)}(2)" in lines_with("ק", drawn)


@pytest.mark.slow
@pytest.mark.parametrize("part", ["cards", "reference"])
def test_a_hebrew_rule_runs_from_its_name_on_the_right_to_its_full_stop_on_the_left(part):
    drawn = characters(priced(minifig(specialties=[custom(BOW, STEPS)])), part)
    assert backwards(f"{BOW}. {STEPS}") in lines_with("צ", drawn)


@pytest.mark.slow
def test_the_roster_keeps_numbers_out_of_a_hebrew_name():
    drawn = characters(priced(minifig(), player="דני", notes=STEPS), "roster")
    assert f"roster·{backwards('דני')}·1model" in lines_with("נ", drawn)
    assert f"Notes.{backwards(STEPS)}" in lines_with("צ", drawn)


def test_a_hebrew_note_keeps_its_direction_on_every_face():
    [card] = full_deck(priced(minifig(notes=f"{STEPS} " * 300)))
    faces = BeautifulSoup("".join(faces_html(card, CardStyle())), "html.parser")
    notes = [p for p in faces.select(".paragraph") if "צ" in p.text]
    assert len(notes) > 2
    assert {note["dir"] for note in notes} == {"rtl"}


@pytest.mark.slow
def test_pages_isolate_every_hebrew_word(player, stranger):
    design = minifig(custom(BOW, STEPS), name=BOW, notes=STEPS, specialties=[custom(BOW, STEPS)])
    url = share(player.owning(army({"design": design, "squad": BOW}, notes=STEPS)))
    for page in (stranger.get(url), stranger.get(f"{url}reference/")):
        hebrew = page.soup.main.find_all(string=lambda text: "ק" in text or "צ" in text)
        assert {text.parent.name for text in hebrew} == {"bdi"}
        assert {text.parent.get("dir") for text in hebrew} == {"rtl"}


@pytest.mark.slow
@pytest.mark.parametrize("part", ["cards", "roster"])
def test_the_lines_of_a_list_item_hang_under_its_first_word(part):
    pdf = pdf_of(priced(minifig(notes=LIST), notes=LIST), parts=(part,), duplex=True)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        drawn = [word for page in document.pages for word in page.extract_words(x_tolerance=1)]
    [first] = [word for word in drawn if word["text"] == "Alpha"]
    left = min(word["x0"] for word in drawn if word["text"] == "word")
    assert left == pytest.approx(first["x0"], abs=0.1)


def test_a_list_that_runs_from_the_front_to_the_back_keeps_its_bullets():
    kit = Paragraph("Kit:", "- Rope\n" * 20)
    card = Card("Scout", Livery("Band", "#204080"), notes=(kit,))
    faces = BeautifulSoup("".join(faces_html(card, CardStyle())), "html.parser")
    assert faces.select(".back .paragraph")
    assert len(faces.select(".item")) == 20


@pytest.mark.slow
def test_the_shared_page_sets_a_list(player, stranger):
    page = stranger.get(share(player.owning(army(minifig(), notes="Bring:\n- dice\n- tape"))))
    assert [words(item) for item in page.soup.select(".story .item")] == ["dice", "tape"]


@pytest.mark.slow
def test_the_mark_of_a_house_value_is_no_bullet():
    design = minifig(custom("Lamp"), two_sided=True)
    assert "*housevalue" in text_of(pdf_of(priced(design), parts=("cards",)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Battle Cry!", "Who?", "Wait…", "“Charge!”", "Mk. Jr."])
def test_no_full_stop_follows_a_players_own_mark(name):
    design = minifig(custom(name), name=name, specialties=[custom(name, "Shout."), custom(name)])
    bare = minifig(specialties=[custom(f"Bare {name}")])
    host = priced({"design": design, "squad": name}, bare, player=name)
    text = text_of(pdf_of(host, parts=("roster", "cards", "reference")))
    name = name.replace(" ", "")
    assert f"Printedby{name}" in text
    assert f"{name}." not in text


@pytest.mark.slow
def test_no_colon_follows_an_exclamation_and_plain_names_keep_their_marks():
    crier = minifig(name="Crier!", specialties=[custom("Cry!", "Shout.")], two_sided=True)
    sneak = minifig(name="Sneak", specialties=[custom("Hide", "Crouch.")], two_sided=True)
    text = text_of(pdf_of(priced({"design": crier, "squad": "Go!"}, sneak)))
    assert "!:" not in text
    assert "Hide:seeback." in text
    assert "Hide.Crouch." in text


@pytest.mark.slow
def test_a_space_stands_before_the_name_of_who_printed():
    pdf = pdf_of(priced(minifig()), parts=("roster", "cards", "reference"), printed_by="Sam")
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        texts = [page.extract_text(x_tolerance=1) for page in document.pages]
    assert [text for text in texts if "abridged. Printed by Sam." not in text] == []
