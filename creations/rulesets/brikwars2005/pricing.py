"""Prices a design: its bill, line by line, with its stats, attacks and warnings."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import ceil

from creations.rules.items import CUSTOM
from creations.rules.prices import Line, Source, total_of
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.attacks import attacks_of
from creations.rulesets.brikwars2005.catalogue import (
    GEAR,
    INCOMPETENT,
    MINDS,
    SPECIALTIES,
    TEMPLATES,
    WEAPONS,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import BY_THE_BOOK, HOUSE_RULE, HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Mind, Weapon
from creations.rulesets.brikwars2005.stats import armored_parts, stats_of
from creations.rulesets.brikwars2005.stock import StockSpecialty, Template
from creations.rulesets.brikwars2005.unit import ALONE, ArmyEffects, Unit
from creations.rulesets.brikwars2005.warnings import missing_operators, warnings_for
from creations.values.phrases import times
from creations.values.points import FREE, HALF, down_to_half


@lru_cache(maxsize=2048)
def price_unit(
    design: Design, house_rules: HouseRules = BY_THE_BOOK, effects: ArmyEffects = ALONE
) -> Unit:
    """Its arguments are frozen and the catalogue never changes, so results can be remembered."""
    lines = _bare_lines(design, house_rules)
    bare = total_of(lines)
    crankiness = effects.crankiness if design.has_heroic_ego and effects.placing.counted else 0
    discount = min(Fraction(crankiness), down_to_half(bare / 2))  # At most half (6.2).
    if discount:
        lines.append(Line("Crankiness", -discount, "6.2"))
    lines += [_gear_line(item, house_rules) for item in design.gear]
    lines += [_weapon_line(weapon) for weapon in design.weapons]
    lines += _closing_lines(total_of(lines), house_rules, effects)
    return Unit(
        design=design,
        lines=tuple(lines),
        stats=stats_of(design, house_rules),
        attacks=attacks_of(design, house_rules),
        warnings=warnings_for(design, effects.placing),
        bare=bare,
        crankiness=crankiness,
        army_has_hero=effects.army_has_hero or design.has_heroic_ego,
        missing_operators=missing_operators(design, effects.placing),
        minifig_skill=TEMPLATES["minifig"].skill,
        parts=armored_parts(design),
    )


def _bare_lines(design: Design, house_rules: HouseRules) -> list[Line]:
    """All but gear and weapons, which is what the rules call its bare price."""
    lines = [_body_line(design, house_rules), *_move_lines(design)]
    if design.mind:
        lines += _mind_lines(design, design.mind, house_rules)
    lines += _specialty_lines(design, house_rules)
    lines += [Line(item.label, item.cost, HOUSE_RULE, "house") for item in design.adjustments]
    bare = total_of(lines)
    if bare < 0:
        lines.append(Line("No bare price is below 0", -bare, HOUSE_RULE, "house"))
    return lines


def _stock_line(key: str, stock: Template | StockSpecialty, house_rules: HouseRules) -> Line:
    price = house_rules.price_of(key)
    if price is None:
        return Line(stock.name, stock.cost, stock.rule, stock.source, key)
    return Line(stock.name, price, stock.rule, "house", key)


def _body_line(design: Design, house_rules: HouseRules) -> Line:
    if design.template:
        return _stock_line(design.template, TEMPLATES[design.template], house_rules)
    if design.is_vermin:
        return Line(f"Vermin: Armor {design.vermin_armor}", design.vermin_armor * HALF, "7.1")
    label = f"Structure: Size {design.inches} × level {design.level}"
    per_inch = Fraction(design.level) if design.level else HALF
    return Line(label, design.inches * per_inch, "7.1")


def _move_lines(design: Design) -> Iterator[Line]:
    moves = dict(design.moves)
    if design.template:
        # Its own ground Move is in its price, so only a difference from that counts.
        ground = moves.pop("ground", 0)
        usual = TEMPLATES[design.template].move
        if ground != usual:
            yield Line(f'Ground Move {ground}", not {usual}"', (ground - usual) * HALF, "7.2")
    for medium, inches in moves.items():
        rate = (2 + design.level) * HALF if medium == "flight" else HALF
        yield Line(f'{MEDIA[medium]} Move {inches}"', inches * rate, "7.2")


def _mind_lines(design: Design, mind: Mind, house_rules: HouseRules) -> Iterator[Line]:
    """A Mind costs the unit's Size, and a Half Mind half of that (7.4)."""
    kind = MINDS[mind.kind]
    full_price = Fraction(max(1, design.inches))
    book_price = full_price / 2 if kind.half else full_price
    mind_price = max(book_price, Fraction(1)) if house_rules.half_mind_floor else book_price
    if not design.template:
        label = f"Half Mind: {kind.name}" if kind.half else "Mind"
        yield Line(label, mind_price, "7.4", _source(mind_price, book_price))
    if mind.skill_boosts and mind.kind != INCOMPETENT:
        yield Line(f"Skill +{mind.skill_boosts}", mind.skill_boosts * full_price, "7.4")
    level_price = full_price if house_rules.full_price_extras else mind_price
    extras = {"Multidexterity": mind.multidexterity, "Multitasking": mind.multitasking}
    for name, levels in extras.items():
        if levels:
            yield Line(
                times(name, levels), levels * level_price, "7.4", _source(level_price, book_price)
            )


def _source(price: Fraction, printed: Fraction) -> Source:
    return "printed" if price == printed else "house"


def _specialty_lines(design: Design, house_rules: HouseRules) -> Iterator[Line]:
    for key in design.stock_specialties:
        if key not in design.included_specialties:
            yield _stock_line(key, SPECIALTIES[key], house_rules)
    for specialty in design.specialties:
        if specialty.kind == CUSTOM:
            yield Line(specialty.name, specialty.cost or FREE, "6.2", "house")


def _gear_line(item: Gear, house_rules: HouseRules) -> Line:
    label = times(item.title, item.count)
    if item.kind == CUSTOM:
        return Line(label, (item.cost or FREE) * item.count, "3", "house")
    stock = house_rules.gear[item.kind]
    house_price = house_rules.price_of(item.kind)
    if house_price is None:
        price = stock.cost
        source = _source(price, printed=GEAR[item.kind].cost)  # Revised gear is a house rule.
    else:
        price = house_price
        source = "house"
    detail = stock.name if item.title != stock.name else ""
    return Line(label, price * item.count, stock.rule, source, item.kind, detail)


def _weapon_line(weapon: Weapon) -> Line:
    stock = WEAPONS[weapon.kind]
    detail = f"Size {weapon.size}"
    if weapon.title != stock.name:
        detail += f" {stock.name}"
    cost = Fraction(stock.cost * weapon.size * weapon.count)
    return Line(times(weapon.title, weapon.count), cost, "7.3", detail=detail)


def _closing_lines(
    price: Fraction, house_rules: HouseRules, effects: ArmyEffects
) -> Iterator[Line]:
    if house_rules.round_up and price != ceil(price):
        yield Line("Rounded up", ceil(price) - price, HOUSE_RULE, "house")
        price = Fraction(ceil(price))
    if not effects.placing.counted:
        yield Line("Not counted", -price, "1.1", "house")
