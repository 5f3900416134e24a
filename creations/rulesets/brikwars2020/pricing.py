"""Prices a design: its bill, line by line, with its stats, attacks and warnings.

No line cites a section, since this edition's numbering is not known.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from creations.rules.crews import OUTSIDE_ANY_ARMY, Placing
from creations.rules.items import CUSTOM
from creations.rules.prices import Line, Source, total_of
from creations.rulesets.brikwars2020.arms import GEAR, WEAPONS
from creations.rulesets.brikwars2020.attacks import attacks_of
from creations.rulesets.brikwars2020.creation_rules import CHEAPER, DEARER, LEAST_VALUE
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.house_rules import BY_THE_BOOK, STOCK, HouseRules2020
from creations.rulesets.brikwars2020.parts import Gear2020, Weapon2020
from creations.rulesets.brikwars2020.stats import stats_of
from creations.rulesets.brikwars2020.unit import Unit2020
from creations.rulesets.brikwars2020.warnings import missing_operators, warnings_for
from creations.values.phrases import times
from creations.values.points import FREE, show_points


@lru_cache(maxsize=2048)
def price_unit(
    design: Design2020,
    house_rules: HouseRules2020 = BY_THE_BOOK,
    placing: Placing = OUTSIDE_ANY_ARMY,
    is_cranky: bool = False,
) -> Unit2020:
    """Its arguments are frozen and the catalogue never changes, so results can be remembered."""
    lines = _bare_lines(design, house_rules)
    lines += [_gear_line(item, house_rules) for item in design.gear]
    lines += [_weapon_line(weapon) for weapon in design.weapons]
    if design.overrides.value is not None:
        lines = [_own_value_line(design.overrides.value, usual=total_of(lines))]
    if not placing.counted:
        lines.append(_line("Not counted", -total_of(lines), "house"))
    return Unit2020(
        design=design,
        lines=tuple(lines),
        stats=stats_of(design),
        attacks=attacks_of(design),
        warnings=warnings_for(design, placing),
        missing_operators=missing_operators(design, placing),
        is_cranky=is_cranky,
    )


def _line(name: str, cost: Fraction, source: Source = "printed") -> Line:
    return Line(name, cost, rule="", source=source)


def _stock_line(key: str, house_rules: HouseRules2020, count: int = 1) -> Line:
    stock = STOCK[key]
    house_price = house_rules.price_of(key)
    name = times(stock.name, count)
    if house_price is None:
        return Line(name, stock.cost * count, rule="", source=stock.source, stock_key=key)
    return Line(name, house_price * count, rule="", source="house", stock_key=key)


def _bare_lines(design: Design2020, house_rules: HouseRules2020) -> list[Line]:
    """All but gear and weapons."""
    if design.template:
        lines = [_stock_line(design.template, house_rules)]
    else:
        lines = _creation_lines(design, house_rules)
    dice = design.supernatural.taken
    lines += [_stock_line(die, house_rules, count) for die, count in dice.items()]
    lines += _specialty_lines(design, house_rules)
    lines += [_line(item.label, item.cost, "house") for item in design.adjustments]
    bare = total_of(lines)
    if bare < 0:
        lines.append(_line("No price is below 0", -bare, "house"))
    return lines


def _creation_lines(design: Design2020, house_rules: HouseRules2020) -> list[Line]:
    """It is worth its Size. Value Enhancements take from that, but always leave something."""
    lines = [_line(f"Size {design.built_size}", Fraction(design.built_size))]
    if design.extra_value:
        lines.append(_stock_line(DEARER, house_rules, design.extra_value))
    if design.enhancements.value:
        cheaper = _stock_line(CHEAPER, house_rules, design.enhancements.value)
        down_to_the_least = LEAST_VALUE - total_of(lines)
        if cheaper.cost < down_to_the_least:
            detail = f"never below {show_points(LEAST_VALUE)}"
            cheaper = replace(cheaper, cost=down_to_the_least, detail=detail)
        lines.append(cheaper)
    return lines


def _specialty_lines(design: Design2020, house_rules: HouseRules2020) -> Iterator[Line]:
    for key in design.stock_specialties:
        if key not in design.included_specialties:
            yield _stock_line(key, house_rules)
    for specialty in design.specialties:
        if specialty.kind == CUSTOM:
            yield _line(specialty.name, specialty.cost or FREE, "house")


def _gear_line(item: Gear2020, house_rules: HouseRules2020) -> Line:
    name = times(item.title, item.count)
    if item.kind == CUSTOM:
        return _line(name, (item.cost or FREE) * item.count, "house")
    stock_name = GEAR[item.kind].name
    detail = stock_name if item.title != stock_name else ""
    return replace(_stock_line(item.kind, house_rules, item.count), name=name, detail=detail)


def _weapon_line(weapon: Weapon2020) -> Line:
    stock_name = WEAPONS[weapon.kind].name
    detail = f"Size {weapon.size}"
    if weapon.title != stock_name:
        detail += f" {stock_name}"
    return replace(_line(times(weapon.title, weapon.count), FREE), detail=detail)


def _own_value_line(value: Fraction, usual: Fraction) -> Line:
    """It stands for the whole bill. Its key keeps it marked as a house value even when it is 0."""
    detail = f"instead of {show_points(usual)}" if value != usual else ""
    return Line("Own Value", value, rule="", source="house", stock_key="value", detail=detail)
