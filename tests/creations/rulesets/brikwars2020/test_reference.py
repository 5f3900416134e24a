"""What the reference sheet of a 2020 army holds."""

import re

import pytest

from armies.reference.sheet import sheet_context
from creations.rulesets.brikwars2020.sources import RULEBOOK_URL
from tests.creations.rulesets.brikwars2020.paper_builders import TANK, army_of, stock, whole_armoury

ALWAYS = {"An attack", "Dice", "Look these up"}


def sections_of(army):
    [part] = sheet_context(army)["parts"]
    return {section.title: section for section in part.sections}


@pytest.mark.parametrize(
    ("entry", "titles"),
    [
        (stock("minifig"), set()),
        (stock("minifig", "shield"), {"Gear"}),
        (stock("hero"), {"Heroes"}),
        (stock("medik"), {"Specialties"}),
        (stock("horse"), {"Size Damage", "Half Minds"}),
        (stock("minifig", supernatural={"d6": 1}), {"SuperNatural dice"}),
        ({"design": stock("minifig"), "squad": "First"}, {"Squads"}),
        (TANK, {"Size Damage", "On the cards", "Weapons by Size"}),
    ],
)
def test_it_holds_only_what_the_army_needs(entry, titles):
    assert set(sections_of(army_of(entry))) == ALWAYS | titles


def test_its_tables_have_the_weapons_of_the_army():
    sections = sections_of(army_of(TANK, stock("minifig", "heavy-weapon")))
    assert sections["Gear"].blocks[0].rows == (("Heavy Weapon", "3", "CC", "1A+2"),)
    assert sections["Weapons by Size"].blocks[0].rows == (("Size 3 Gun", "5", '14"', "3d6"),)


def test_it_says_that_it_is_a_reconstruction_and_where_the_rest_is():
    [part] = sheet_context(army_of())["parts"]
    assert "reconstruction" in part.note
    assert part.link == RULEBOOK_URL


def test_a_varied_army_gets_two_pages():
    [part] = sheet_context(whole_armoury())["parts"]
    assert part.pages == 2


def test_no_rule_of_2005_is_on_it():
    text = str(sections_of(whole_armoury()))
    assert re.findall(r"\bCP\b|§|Skill|Momentum|Structure Level|Critical|Stupid", text) == []
