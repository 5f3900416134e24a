"""The Values and stats that players keep in their sheets. They are compared with ours.

They never become house values unasked, since opponents are told of those.
"""

from collections.abc import Callable
from dataclasses import dataclass

from creations.rules.items import MAX_INCHES
from creations.rules.spreadsheet.built_units import MOVE_TITLES
from creations.rules.spreadsheet.layout import stated_column
from creations.rules.spreadsheet.row import SheetRow
from creations.rulesets.brikwars2020.currency import PRICE, UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.values.dice import parse_dice
from creations.values.faults import RefusedError, quoted
from creations.values.fields import NO_WORDS, Whole, WholeInches
from creations.values.measures import PLAIN
from creations.values.points import show_points

# A sheet of another game may well have a Value, an Armor or a Power column too.
_VALUE = stated_column("Value", ("Cost", "Price", "Points", "Pts"), tells_the_game=False)
_UNIT_INCHES = stated_column("Ü", ("Unit Inches",))
_ACTION = stated_column("Action", ("Action Die", "Action Dice"))
_ARMOR = stated_column("Armor", ("Armour",), tells_the_game=False)
_MOVE = stated_column("Move", MOVE_TITLES)
_POWER = stated_column("Power", tells_the_game=False)
_DEFLECTION = stated_column("Deflection")
STATED_COLUMNS = (_VALUE, _UNIT_INCHES, _ACTION, _ARMOR, _MOVE, _POWER, _DEFLECTION)

_WHOLE = Whole(0, 9999, PLAIN)
_TICKS = ("yes", "y", "x", "true", "✓", "✔")


@dataclass(frozen=True)
class _Figure:
    label: str
    ours: object  # None where the unit has no such stat.
    shown: str
    read: Callable[[str], object]


def compare_figures(row: SheetRow, design: Design2020) -> None:
    """Tells of each that differs, and how to keep it."""
    stated = [cell for cell in row.cells if cell.column in {each.key for each in STATED_COLUMNS}]
    figures = _figures_of(design) if stated else {}
    for cell in stated:
        figure = figures[cell.column]
        if not _agrees(figure, cell.text):
            differs = f"{quoted(cell.text)} is not used: by the rules it has {figure.shown}."
            row.tell(cell, f'{differs} To keep yours, put it in a column "Own {figure.label}".')


def _figures_of(design: Design2020) -> dict[str, _Figure]:
    """By the keys of their columns."""
    unit = price_unit(design)
    stats = unit.stats
    price = f"a Value of {show_points(unit.each)} {UNIT_INCHES} each"
    value = _Figure("Value", unit.each, price, PRICE.read)
    inches = WholeInches(0, MAX_INCHES).read
    return {
        _VALUE.key: value,
        _UNIT_INCHES.key: value,
        _ACTION.key: _stat("Action", stats.action, parse_dice),
        _ARMOR.key: _stat("Armor", stats.armor, parse_dice),
        _MOVE.key: _Figure("Move", stats.pace, f'Move {stats.pace}"', inches),
        _POWER.key: _stat("Power", stats.power, _WHOLE.read),
        _DEFLECTION.key: _stat("Deflection", stats.deflection or None, _count_or_tick),
    }


def _stat(label: str, ours: object, read: Callable[[str], object]) -> _Figure:
    return _Figure(label, ours, f"no {label}" if ours is None else f"{label} {ours}", read)


def _count_or_tick(typed: str) -> int:
    return 1 if typed.lower() in _TICKS else _WHOLE.read(typed)


def _agrees(figure: _Figure, typed: str) -> bool:
    if figure.ours is None:
        return typed.lower() in (*NO_WORDS, "n", "0")
    try:
        return figure.read(typed) == figure.ours
    except (RefusedError, ValueError):
        return False
