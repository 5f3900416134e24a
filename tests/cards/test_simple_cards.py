"""Simple cards for children: dice are drawn, and nothing that the unit needs is lost."""

import json

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from armies.rules.snapshot import thawed
from cards.layout.faces import faces_of
from cards.markup import faces_html
from cards.sizes import SIZES, CardStyle
from tests import strategies
from tests.builders import EXAMPLES, army, army_file, built, example, hero, minifig, priced, weapon
from tests.cards.test_text_on_paper import assert_paper_shows_what_the_screen_does, crowded
from tests.paper import faces_in, pdf_of, pictures_of, text_of
from tests.player import words

SIMPLE = CardStyle(simple=True)
every_size = pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)


def said(priced_army):
    """The words of each face of its first card, with a drawn die as [d6]."""
    faces = [
        BeautifulSoup(html, "html.parser") for html in faces_html(card_of(priced_army), SIMPLE)
    ]
    for face in faces:
        for die in face.select(".drawn-die"):
            die.replace_with(f"[{die['aria-label']}]")
    return [words(face) for face in faces]


def card_of(priced_army):
    return full_deck(priced_army)[0]


@pytest.mark.parametrize(
    ("armor", "drawn"),
    [
        ("4", "4*"),
        ("2d6+1", "[d6] [d6] +1*"),
        ("1d6-2", "[d6] -2*"),
        ("3d10", "[d10] [d10] [d10] *"),
        ("12d6", "12× [d6] *"),
        ("4d6+100", "4× [d6] +100*"),
        ("1d6+1d10", "[d6] + [d10] *"),
        ("1d7", "[d7] *"),
    ],
)
def test_dice_are_drawn(armor, drawn):
    [front] = said(priced(minifig(overrides={"armor": armor})))
    assert f"Armor {drawn} Move" in front


def test_dice_too_many_to_draw_are_written():
    roll = "2d4+2d6+2d8+2d10+2d12"
    relic = {"kind": "custom", "name": "Relic", "cost": 1, "use": 3, "damage": roll}
    [front] = said(priced(minifig(relic, overrides={"armor": roll})))
    assert f"Armor: {roll}*" in front
    assert f"Relic: {roll}; Roll 3+" in front


def test_a_weapon_says_what_to_roll_how_far_it_reaches_and_what_it_does():
    [front] = said(priced(minifig("hand-weapon", "long-ranged-weapon")))
    assert 'Hand Weapon Roll 2+, by touch, thrown [d6] " [d6]' in front
    assert 'Roll 3+, up to 12", two hands [d6] +1' in front


def test_each_way_to_move_has_its_own_place():
    front, _ = said(priced(built(2, move={"ground": 5, "flight": 12})))
    assert 'ground 5" fly 12"' in front


def test_rules_are_on_the_back_and_the_front_says_so():
    front, back = said(priced(hero("shield")))
    assert "Heroic Ego: see back." in front
    assert "RedShirt" in back
    assert "Bare price 11" in back
    front, back = said(priced(built(5, 2, weapons=[weapon("gun", 2)])))
    assert "More on the back." in front
    assert "Size Damage" in back


def test_an_old_frozen_card_gives_its_figures_by_their_titles():
    frozen = thawed(json.loads((EXAMPLES / "snapshots" / "with-cards.json").read_text("utf-8")))
    row = card_of(frozen).table.rows[0]
    assert f"{row.name} Use {row.figures[0]}, Range {row.figures[1]}" in said(frozen)[0]


@every_size
def test_the_picture_has_over_half_of_a_minifigs_card(size):
    [front] = faces_of(card_of(priced(minifig("hand-weapon"))), CardStyle(size, simple=True))
    assert front.stage_height > front.panel_height


@pytest.mark.slow
@every_size
@pytest.mark.parametrize("name", ["space-marines", "quikwars"])
def test_every_example_prints_whole(name, size):
    assert_paper_shows_what_the_screen_does(price_army(example(name)), CardStyle(size, simple=True))


@pytest.mark.slow
@every_size
def test_a_crowded_unit_loses_no_weapon(size):
    design = crowded()
    design["weapons"].append(weapon("rocket", 20, name="Ж" * 80, count=99))
    pdf = pdf_of(priced(design), parts=("cards",), style=CardStyle(size, simple=True))
    assert [gun for gun in design["weapons"] if gun["name"] not in text_of(pdf)] == []


@pytest.mark.slow
@settings(max_examples=15)
@given(strategies.designs, st.sampled_from(list(SIZES.values())), st.booleans())
def test_any_design_fits_at_the_first_try(design, size, ink_saver):
    assert_paper_shows_what_the_screen_does(priced(design), CardStyle(size, ink_saver, simple=True))


@pytest.mark.slow
def test_a_d6_and_a_d10_differ_on_paper_by_more_than_a_number():
    def printed(armor):
        pdf = pdf_of(priced(minifig(overrides={"armor": armor})), parts=("cards",), style=SIMPLE)
        [face] = faces_in(pdf)
        return face.text, pictures_of(pdf)[0]

    d6_text, d6_picture = printed("1d6")
    d10_text, d10_picture = printed("1d10")
    assert "ARMOR*" in d6_text
    assert "ARMOR10*" in d10_text
    changed = sum(ImageChops.difference(d6_picture, d10_picture).convert("L").histogram()[1:])
    assert changed > 400  # Of a die's 36 × 36 pixels. The number alone has under 150.


@pytest.mark.slow
def test_the_print_page_remembers_the_choice(player):
    page = player.owning(army(minifig("hand-weapon")))
    assert "bytouch" not in text_of(page.press("Download PDF").response.content)
    page.follow("Print").press("Download PDF", {"simple": "true"})
    assert page.follow("Print").soup.select("[name=simple][checked]")
    assert "bytouch" in text_of(page.press("Download PDF").response.content)


@pytest.mark.slow
def test_the_command_prints_them(tmp_path):
    file = tmp_path / "army.json"
    file.write_bytes(army_file(minifig("hand-weapon")))
    call_command("print", str(file), "-o", str(tmp_path / "out.pdf"), "--simple")
    assert "Roll2+,bytouch" in text_of((tmp_path / "out.pdf").read_bytes())
