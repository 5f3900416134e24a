"""What the cards of the 2020 edition say."""

import re

import pytest
from bs4 import BeautifulSoup

from armies.rules.deck import deck_of, full_deck
from cards.card import Livery, Track
from cards.markup import faces_html
from cards.sizes import SIZES, CardStyle
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from tests.creations.rulesets.brikwars2020.paper_builders import (
    GAME,
    TANK,
    army_of,
    card_of,
    stock,
    whole_armoury,
)
from tests.player import words


def said_by(card, **style):
    return words(BeautifulSoup("".join(faces_html(card, CardStyle(**style))), "html.parser"))


def tiles_of(card):
    return {tile.label: str(tile.values[0]) for tile in card.tiles}


def chips_of(card):
    return {chip.label: chip.figure for chip in card.chips}


def tracks_of(card):
    blocks = [block for section in card.sections for block in section.blocks]
    return [block for block in blocks if isinstance(block, Track)]


def rows_of(track):
    return {row.label: row.values for row in track.rows}


def test_a_plain_minifig_has_four_tiles_and_nothing_else():
    card = card_of(stock("minifig"))
    assert tiles_of(card) == {"Size": '1"', "Armor": "4", "Move": '5"', "Action": "1d6"}
    assert card.chips == ()
    assert card.notes == ()
    assert not card.has_rules


def test_what_only_some_units_have_is_on_chips():
    enhancements = {"deflection": 1, "minds": 1, "move": 1}
    design = TANK | {"mind": "full", "enhancements": enhancements, "impairments": ["speed"]}
    assert chips_of(card_of(design | {"supernatural": {"d4": 2}})) == {
        "Power": "8",
        "Deflection": "1",
        "Half": "Speed",
        "Extra Action": "1d6",
        "Fire": "2d4",
    }


@pytest.mark.parametrize("simple", [False, True])
def test_chips_are_printed_in_either_style(simple):
    assert re.search(
        r"Deflection ?1", said_by(card_of(stock("minifig", "heavy-armor")), simple=simple)
    )


def test_a_weapon_says_its_power_unless_it_is_stowed():
    weapons = [{"kind": "launcher", "size": 2}, {"kind": "explosive", "size": 2, "stowed": True}]
    card = card_of(TANK | {"weapons": weapons, "gear": [{"kind": "hand-weapon"}]})
    assert ["2 Power" in row.notes for row in card.table.rows] == [False, True, False]


def test_cannon_fodder_does_1_damage_with_any_weapon():
    card = card_of(stock("cannon-fodder", "heavy-weapon", "shield"))
    assert [row.figures[-1] for row in card.table.rows] == ["1", "–"]


def test_the_track_has_armor_and_power_at_each_effective_size():
    [track] = tracks_of(card_of(TANK))
    assert track.steps == (0, 1, 2, 3, 4)
    assert rows_of(track) == {
        "Effective Size": ('4"', '3"', '2"', '1"'),
        "Armor": ("3d10", "3d10", "2d10", "1d10"),
        "Power": ("8", "6", "4", "2"),
    }


def test_the_track_of_a_horse_has_no_power():
    [track] = tracks_of(card_of(stock("horse")))
    assert rows_of(track) == {"Effective Size": ('2"', '1"'), "Armor": ("1d6", "1d6")}


def test_a_huge_unit_has_a_box_for_every_few_points():
    card = card_of(TANK | {"size": 200})
    assert tracks_of(card)[-1].steps[-1] == 200
    assert "One box for every" in said_by(card)


def test_house_values_are_marked_and_explained():
    overrides = {"size": 5, "armor": "7", "move": 3, "skill": "1d8", "power": 9, "deflection": 0}
    card = card_of(TANK | {"mind": "full", "overrides": overrides})
    assert tiles_of(card) == {"Size": '5"*', "Armor": "7*", "Move": '3"*', "Action": "1d8*"}
    assert chips_of(card) == {"Power": "9*", "Deflection": "0*"}
    assert "* house value" in said_by(card)


def test_only_the_overridden_figure_of_a_weapon_is_marked():
    card = card_of(TANK | {"weapons": [{"kind": "gun", "size": 1, "damage": "1d8"}]})
    assert card.table.rows[0].figures == ("3", '6"', "1d8*")
    assert "* house value" in said_by(card)


@pytest.mark.parametrize(
    ("design", "phrase"),
    [
        (stock("scout"), SPECIALTIES["tracking"].text),
        (stock("horse"), "Submissive."),
        (stock("minifig", "heavy-armor"), "Move is shown in full"),
        (stock("minifig", supernatural={"d8": 1}, cliche="Storms"), "Minifig · Storms"),
    ],
)
def test_a_card_explains_its_special_rules(design, phrase):
    assert phrase in said_by(card_of(design))


def test_only_rival_heroes_are_cranky_and_without_a_figure():
    [card] = deck_of(army_of({"design": stock("hero"), "count": 2}))
    assert card.badge.lead == "Cranky"
    assert "See the rulebook for the penalty." in said_by(card)
    assert "Cranky" not in said_by(card_of(stock("hero")))


def test_a_bill_names_the_enhancements():
    text = said_by(card_of(TANK), bills=True)
    assert "Enhanced: Armor ×3, Move" in text
    assert "Total Ü 4" in text


def test_a_squad_has_its_slowest_pace_and_pools_no_damage():
    rifles = {"design": stock("minifig", "long-ranged-weapon"), "count": 3, "squad": "First"}
    card = full_deck(army_of(rifles, {"design": stock("heavy"), "squad": "First"}))[-1]
    assert tiles_of(card) == {"Figs": "4", "Armor": "Mixed", "Move": '4"', "Action": "1d6"}
    assert [(row.name, row.figures[-1]) for row in card.table.rows] == [
        ("Long-Ranged Weapon ×3", "1d6+1")
    ]


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_a_blank_card_has_a_place_for_power_and_needs_no_back(size):
    [face] = faces_html(GAME.blank_card(Livery("Army", "#123456")), CardStyle(size))
    assert "Power" in face


def test_no_card_speaks_of_2005():
    text = " ".join(said_by(card, bills=True) for card in full_deck(whole_armoury()))
    assert re.findall(r"\bCP\b|§|Skill|Momentum|Structure Level", text) == []
