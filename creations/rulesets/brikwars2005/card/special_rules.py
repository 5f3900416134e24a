"""The rules that only some units have, as their cards word them."""

from collections.abc import Iterator

from cards.card import Paragraph, Section
from cards.wording import isolated
from creations.rules.card.item_rules import gear_rules, specialty_rules, teasers_for, weapon_rules
from creations.rules.card.text import SPECIAL_RULES
from creations.rulesets.brikwars2005.card.crankiness import cranky_paragraph
from creations.rulesets.brikwars2005.catalogue import GEAR, MINDS, SPECIALTIES, TEMPLATES
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear
from creations.rulesets.brikwars2005.stats import worn_armor
from creations.rulesets.brikwars2005.unit import Unit


def special_rules(unit: Unit, house_rules: HouseRules) -> Section:
    design = unit.design
    paragraphs = list(_specialties(design))
    if design.template and TEMPLATES[design.template].note:
        paragraphs.append(Paragraph("Incompetent.", TEMPLATES[design.template].note))
    if unit.crankiness:
        paragraphs.append(cranky_paragraph(unit.crankiness))
    paragraphs += _mind(design)
    if design.space_only and "flight" in design.moves:
        paragraphs.append(Paragraph("Spacecraft.", "Flies only in space."))
    paragraphs += _gear_rules(design, house_rules)
    paragraphs += weapon_rules(design.weapons)
    return Section(SPECIAL_RULES, tuple(paragraphs))


def teasers(design: Design) -> Iterator[Paragraph]:
    names = [SPECIALTIES[key].name for key in design.stock_specialties]
    return teasers_for(names, design.specialties, [*design.gear, *design.weapons])


def _specialties(design: Design) -> Iterator[Paragraph]:
    stock = {
        key: Paragraph(SPECIALTIES[key].title, SPECIALTIES[key].card_text)
        for key in design.stock_specialties
    }
    return specialty_rules(stock, design.specialties)


def _mind(design: Design) -> Iterator[Paragraph]:
    if design.mind is None:
        return
    kind = MINDS[design.mind.kind]
    if kind.half:
        yield Paragraph(f"{kind.name}.", kind.text)
    if design.mind.behaviors:
        yield Paragraph("Behaviors:", isolated(design.mind.behaviors))


def _gear_rules(design: Design, house_rules: HouseRules) -> Iterator[Paragraph]:
    slowing = [item for item in design.gear if item.kind in GEAR and GEAR[item.kind].slows]
    stock = {item.kind: _slowing_rule(item, design, house_rules) for item in slowing}
    return gear_rules(design.gear, stock)


def _slowing_rule(item: Gear, design: Design, house_rules: HouseRules) -> str:
    """Says that the tiles have it counted already."""
    if item.kind == "armor":
        return f'+{worn_armor(design, house_rules)} Armor, −1" Move, both counted.'
    return '−1" Move, counted.'
