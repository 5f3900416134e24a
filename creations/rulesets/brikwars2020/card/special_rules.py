"""The rules that only some units have, as their cards word them."""

from collections.abc import Iterator

from cards.card import Paragraph, Section
from creations.rules.card.item_rules import gear_rules, specialty_rules, teasers_for, weapon_rules
from creations.rules.card.text import SPECIAL_RULES
from creations.rulesets.brikwars2020.arms import HEAVY_ARMOR, LIGHT_ARMOR, LIGHT_ARMOR_BONUS
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.rulesets.brikwars2020.unit import Unit2020

# The penalty is not known, so neither of these has a figure.
CRANKY_BADGE = Paragraph("Cranky", "rival Heroes")
CRANKY_RULE = Paragraph("Cranky.", "It has a rival Hero. See the rulebook for the penalty.")

_WORN_ARMOR = {
    LIGHT_ARMOR: f"+{LIGHT_ARMOR_BONUS} Armor, counted. No swimming.",
    HEAVY_ARMOR: "Deflection, counted, and Half Speed. No swimming.",
}


def special_rules(unit: Unit2020) -> Section:
    design = unit.design
    stock = {
        key: Paragraph(SPECIALTIES[key].name, SPECIALTIES[key].text)
        for key in design.stock_specialties
    }
    paragraphs = list(specialty_rules(stock, design.specialties))
    if unit.is_cranky:
        paragraphs.append(CRANKY_RULE)
    if design.supernatural.taken:
        paragraphs.append(_supernatural_rule(design))
    if design.own_mind and design.own_mind.is_half:
        paragraphs.append(Paragraph(f"{design.own_mind.name}.", design.own_mind.text))
    paragraphs += gear_rules(design.gear, _WORN_ARMOR)
    if unit.stats.half_speed:
        paragraphs.append(Paragraph("Move", "is shown in full, before Half Speed."))
    paragraphs += weapon_rules(design.weapons)
    return Section(SPECIAL_RULES, tuple(paragraphs))


def teasers(design: Design2020) -> Iterator[Paragraph]:
    names = [SPECIALTIES[key].name for key in design.stock_specialties]
    if design.own_mind and design.own_mind.is_half:
        names.append(design.own_mind.name)
    return teasers_for(names, design.specialties, [*design.gear, *design.weapons])


def _supernatural_rule(design: Design2020) -> Paragraph:
    """The chips have the dice, and the Cliché is on the front already."""
    if design.cliche:
        return Paragraph("SuperNatural dice", "must suit its Cliché.")
    return Paragraph("SuperNatural dice", "need a Cliché: agree on one.")
