"""The rules that only some units have, as their cards word them."""

from collections.abc import Iterator

from cards.card import Paragraph, Section
from cards.wording import isolated, lead_in, sentence
from creations.rules.items import CUSTOM
from creations.rulesets.brikwars2005.card.crankiness import cranky_paragraph
from creations.rulesets.brikwars2005.catalogue import GEAR, MINDS, SPECIALTIES, TEMPLATES
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon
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
    paragraphs += _gear_rules(design, house_rules)
    paragraphs += _weapon_rules(design)
    return Section("Special rules", tuple(paragraphs))


def teasers(design: Design) -> Iterator[Paragraph]:
    """Names on the front the Specialties, and the items that have a rule of their own."""
    names = [SPECIALTIES[key].name for key in design.stock_specialties]
    names += [isolated(own.name) for own in design.specialties if own.kind == CUSTOM]
    items: list[Gear | Weapon] = [*design.gear, *design.weapons]
    names += dict.fromkeys(isolated(item.title) for item in items if item.text)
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


def _gear_rules(design: Design, house_rules: HouseRules) -> Iterator[Paragraph]:
    """An item's own text follows what the book says of it, which is said once for each kind."""
    kinds_seen = set()
    for item in design.gear:
        lines = []
        if item.kind in GEAR and GEAR[item.kind].slows and item.kind not in kinds_seen:
            lines.append(_slowing_rule(item, design, house_rules))
        kinds_seen.add(item.kind)
        if item.text:
            lines.append(isolated(item.text))
        if lines or _is_named_nowhere_else(item):
            name = times(item.name, item.count) if item.kind == CUSTOM else item.title
            yield Paragraph(_lead(name), "\n".join(lines))


def _slowing_rule(item: Gear, design: Design, house_rules: HouseRules) -> str:
    """Says that the tiles have it counted already."""
    if item.kind == "armor":
        return f'+{worn_armor(design, house_rules)} Armor, −1" Move, both counted.'
    return '−1" Move, counted.'


def _is_named_nowhere_else(item: Gear) -> bool:
    is_in_the_table = item.use is not None or item.range or item.damage
    return item.kind == CUSTOM and not is_in_the_table


def _weapon_rules(design: Design) -> Iterator[Paragraph]:
    """Weapons that share a name are told apart by their Size."""
    titles = [weapon.title for weapon in design.weapons]
    for weapon in design.weapons:
        if not weapon.text:
            continue
        name = isolated(weapon.title)
        if titles.count(weapon.title) > 1:
            name += f", Size {weapon.size}"
        yield Paragraph(sentence(name), isolated(weapon.text))


def _lead(name: str) -> str:
    return sentence(isolated(name))
