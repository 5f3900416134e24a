"""A card shows the words that its game gives it, and those of no other game."""

import re

import pytest
from bs4 import BeautifulSoup

from cards.card import Card, Cost, Livery, Row, Section, Table, Tile, Track, TrackRow
from cards.markup import faces_html
from cards.sizes import CardStyle
from tests.player import words

LIVERY = Livery("Coven", "#204080")


def said_by(card):
    return words(BeautifulSoup("".join(faces_html(card, CardStyle())), "html.parser"))


@pytest.fixture
def text():
    spells = [Row(f"Spell {number}", ("2", "near")) for number in range(12)]
    spells.append(Row("Wish", ("9", "as far as the eye can see")))
    track = Track("Wounds", (0, 1, 2), (TrackRow("Wits", ("3", "2")),), ending="Asleep")
    card = Card(
        name="Witch",
        livery=LIVERY,
        cost=Cost("7", "Gold"),
        tiles=(Tile.of("Wits", "3"), Tile.of("Luck", "5"), Tile.of("Pace", "4")),
        table=Table("Spells", tuple(spells), "Spell", ("Mana", "Reach")),
        sections=(Section("Harm", (track,)),),
    )
    return said_by(card)


@pytest.mark.parametrize(
    "phrase",
    [
        "7 Gold",
        "Wits 3 Luck 5 Pace 4",
        "Spell Mana Reach Spell 0 2 near",
        "More spells on the back.",
        "Spells Spell Mana Reach",
        "Wish, reach: as far as the eye can see",
        "Wounds 0 1 2 Wits 3 2 Asleep",
    ],
)
def test_a_card_is_in_its_games_words(text, phrase):
    assert phrase in text


def test_a_card_has_no_word_of_another_game(text):
    assert re.findall(r"(?i)\b(?:CP|weapons?|use|range|damage|size|armor|out)\b", text) == []


def test_a_fifth_tile_is_refused():
    with pytest.raises(ValueError, match="room for 4 tiles"):
        Card("Witch", LIVERY, tiles=(Tile.of("Wits", "3"),) * 5)


def test_a_fourth_column_of_figures_is_refused():
    with pytest.raises(ValueError, match="room for 3 columns"):
        Table("Spells", (), "Spell", ("Mana", "Reach", "Time", "Risk"))
