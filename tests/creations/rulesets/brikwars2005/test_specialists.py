from fractions import Fraction

import pytest

from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.catalogue import SPECIALTIES
from creations.rulesets.brikwars2005.specialists import SPECIALISTS
from tests.builders import army, minifig, unit
from tests.player import saved, share


def test_each_estimate_follows_its_method():
    assert len(SPECIALISTS) == 19
    for key, template in SPECIALISTS.items():
        [(sides, _count)] = template.skill.pool
        die_sizes = (sides - 6) // 2
        stats = Fraction(template.move - 5 + template.armor.constant - 4, 2) + die_sizes
        specialties = sum(SPECIALTIES[kind].cost for kind in template.specialties)
        estimate = 4 + stats + specialties
        assert template.cost == (0 if key in ("civilian", "professional") else estimate), key


def test_all_are_in_the_armoury():
    assert {item.design.template for item in RULESETS["2005"].armoury.values()} >= set(SPECIALISTS)


@pytest.mark.parametrize(
    ("template", "added", "price"),
    [
        ("officer-2010", "leadership", 7),
        ("officer-2010", "leadership-2010", 6),
        ("minifig", "stealth", 6),
    ],
)
def test_specialties_of_the_two_editions_are_different_rules(template, added, price):
    assert unit(minifig(template=template, specialties=[{"kind": added}]))["each"] == price


def test_cards_label_unofficial_effects_and_invent_none(player):
    designs = (minifig(template=key, name=key) for key in ("scout", "marksman", "civilian"))
    text = player.owning(army(*designs)).follow("Cards").text
    assert "Stealth. Unofficial:" in text
    assert "Marksmanship (1d8). Test army" in text  # The footer follows its bare name.
    assert "2010 edition’s Incompetence" in text


@pytest.mark.slow
@pytest.mark.parametrize(("design", "mixed"), [(minifig("shield"), False), (minifig("tool"), True)])
def test_an_army_that_mixes_editions_says_so(player, design, mixed):
    page = player.owning(army(design))
    assert ("Mixed editions" in page.text) == mixed
    assert ("Mixed editions" in player.get(share(page)).text) == mixed


def test_the_editor_offers_a_signature_item(player):
    editor = player.start().follow("New minifig")
    editor = editor.press(
        "Add the Signature Item of the Medik", {"template": "medik", "name": "Doc"}
    )
    assert saved(editor.press("Save")).army.entries[0].design.equipment == ["Medikal kit"]


def test_the_army_page_offers_a_rider_a_horse(player):
    page = (
        player.start().press("Add Rider").press("One more").press("Add its Signature Item: a horse")
    )
    rider, horse = saved(page).army.entries
    assert rider.aboard == horse.id
    assert horse.count == 2
    assert horse.design.name == "Warhorse"
    assert "Add its Signature" not in page.text


def test_the_heavys_weapon_is_oversized_and_its_estimate_is_marked_wherever_it_shows(player):
    page = player.start()
    assert page.text_of("#offer-armouryheavy i").startswith("+≈11")
    editor = page.follow("New minifig").press(
        "Add the Signature Item of the Heavy.", {"template": "heavy"}
    )
    assert editor.text_of("#price") == "≈11 CP Army: ≈11 CP, 89 left"
    assert "≈ estimated" in editor.text
