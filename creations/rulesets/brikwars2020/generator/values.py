"""A unit's typed Value, and what the generator adds up for it.

It counts the typed Value, each piece of equipment and each Magik die, for every model. It shows a
price beside some Specialties, but never adds that.
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from creations.rules.other_tools import TheirPrice, show_theirs
from creations.rulesets.brikwars2020.creation_rules import SUPERNATURAL_DICE
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.generator.draft import Draft
from creations.rulesets.brikwars2020.generator.record import Record
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.values.faults import quoted
from creations.values.fields import MAX_PRICE
from creations.values.phrases import counted
from creations.values.points import FREE, HALF, as_number, down_to_half, show_points

# The generator takes only plain digits for a number. Of a count it reads the leading ones.
_PLAIN_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9])?")
_LEADING_DIGITS = re.compile(r"[+-]?[0-9]+")


def keep_typed_value(draft: Draft) -> None:
    """A house Value is the whole price of a model, and the typed one leaves out its dice."""
    value = _typed_value(draft.unit)
    if value is None:
        if draft.unit.has("value"):
            draft.keep_as_note("Value", draft.unit.line("value"))
        return
    rounded = down_to_half(value + HALF / 2)
    if rounded != value:
        draft.notices.append(f"Value {show_theirs(value)} is taken as {show_points(rounded)}.")
    price = rounded + _price_of_dice(draft)
    if price != price_unit(draft.design()).each:
        draft.override("value", as_number(price))


def their_price(draft: Draft, count: int) -> TheirPrice:
    unit = draft.unit
    each = _as_they_read(unit, "value") + _cost_of(unit, "equipment") + _cost_of(unit, "magik")
    digits = _LEADING_DIGITS.match(unit.line("unit_number"))
    their_count = (int(digits[0]) if digits else 0) or 1
    reasons = list(_reasons(draft))
    if their_count != count:
        reasons.append(f"It counts {counted(their_count, 'model')}, and we count {count}.")
    return TheirPrice(each * their_count, tuple(reasons))


def _reasons(draft: Draft) -> Iterator[str]:
    unit = draft.unit
    for item in unit.records("equipment", naming="type"):
        if cost := _as_they_read(item, "cost"):
            added = f"The generator adds {show_theirs(cost)} a model for {item.line('type')}"
            yield f"{added}, a price in older points. In this edition it is free."

    value = _typed_value(unit)
    theirs = _as_they_read(unit, "value")
    if value is None:
        yield "It has no Value that we can use, so it costs what the rules say for it."
    elif value != theirs:
        typed = quoted(unit.line("value"))
        yield f"The generator reads the Value {typed} as {show_theirs(theirs)}."
    elif value % HALF:
        yield f"Values go in halves, so {show_theirs(value)} is rounded."

    their_dice = _cost_of(unit, "magik")
    our_dice = _price_of_dice(draft)
    if their_dice != our_dice:
        yield f"Its Magik costs {show_theirs(their_dice)} there, and {show_points(our_dice)} here."


def _typed_value(unit: Record) -> Fraction | None:
    return unit.number("value", UNIT_INCHES.measure, MAX_PRICE)


def _price_of_dice(draft: Draft) -> Fraction:
    dice = draft.design().supernatural.taken
    return sum((SUPERNATURAL_DICE[die].cost * count for die, count in dice.items()), FREE)


def _cost_of(unit: Record, list_name: str) -> Fraction:
    items = unit.records(list_name, naming="type")
    return sum((_as_they_read(item, "cost") for item in items), FREE)


def _as_they_read(record: Record, key: str) -> Fraction:
    typed = record.line(key)
    return Fraction(typed) if _PLAIN_NUMBER.fullmatch(typed) else FREE
