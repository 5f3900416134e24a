"""The rules that only some units have, as their cards word them."""

from collections.abc import Iterator

from cards.card import Paragraph, Section
from cards.wording import isolated, lead_in, sentence
from creations.rulesets.brikwars2005.card.crankiness import cranky_paragraph
from creations.rulesets.brikwars2005.catalogue import CUSTOM, GEAR, MINDS, SPECIALTIES, TEMPLATES
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.stats import worn_armor
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.phrases import times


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
    paragraphs += _slowing_gear(design, house_rules)
    paragraphs += _custom_gear(design)
    return Section("Special rules", tuple(paragraphs))


def teasers(design: Design) -> Iterator[Paragraph]:
    """Names the Specialties on the front."""
    names = [SPECIALTIES[key].name for key in design.stock_specialties]
    names += [isolated(own.name) for own in design.specialties if own.kind == CUSTOM]
    if names:
        yield Paragraph(lead_in(", ".join(names)), "see back.")


def _specialties(design: Design) -> Iterator[Paragraph]:
    for key in design.stock_specialties:
        stock = SPECIALTIES[key]
        additions = [isolated(own.text) for own in design.specialties if own.kind == key]
        yield Paragraph(sentence(stock.title), " ".join([stock.card_text, *additions]))
    for own in design.specialties:
        if own.kind == CUSTOM:
            yield Paragraph(_lead(own.name), isolated(own.text))


def _mind(design: Design) -> Iterator[Paragraph]:
    if design.mind is None:
        return
    kind = MINDS[design.mind.kind]
    if kind.half:
        yield Paragraph(f"{kind.name}.", kind.text)
    if design.mind.behaviors:
        yield Paragraph("Behaviors:", isolated(design.mind.behaviors))


def _slowing_gear(design: Design, house_rules: HouseRules) -> Iterator[Paragraph]:
    """Says, once for each kind, that the tiles have it counted already."""
    by_kind = {item.kind: item for item in design.gear if item.kind in GEAR}
    if "armor" in by_kind:
        suit = by_kind.pop("armor")
        bonus = worn_armor(design, house_rules)
        yield Paragraph(_lead(suit.title), f'+{bonus} Armor, −1" Move, both counted.')
    for kind, item in by_kind.items():
        if GEAR[kind].slows:
            yield Paragraph(_lead(item.title), '−1" Move, counted.')


def _custom_gear(design: Design) -> Iterator[Paragraph]:
    for item in design.gear:
        is_in_the_table = item.use is not None or item.range or item.damage
        if item.kind == CUSTOM and (item.text or not is_in_the_table):
            yield Paragraph(_lead(times(item.name, item.count)), isolated(item.text))


def _lead(name: str) -> str:
    return sentence(isolated(name))
