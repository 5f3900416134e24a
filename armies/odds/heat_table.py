"""A heat map as the table on the match-up page."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from django.utils.html import format_html
from django.utils.safestring import SafeString

from armies.odds.heat_map import Row, Target, heat_map
from armies.odds.untouchables import ONE_IN_TWENTY, Untouchable, untouchables
from armies.rules.pricing import PricedArmy
from creations.rules.odds import percent

# Letters, since a raised digit would read as part of the chance. A design has at most 100 attacks.
_MARKS = [letter * length for length in range(1, 5) for letter in ascii_lowercase]
# The chances at which a cell takes the next colour.
_HEAT_STEPS = (ONE_IN_TWENTY, 0.15, 0.3, 0.5, 0.7)


@dataclass(frozen=True)
class Weapon:
    name: str
    mark: str  # Blank if it is the only one in its row.


@dataclass(frozen=True)
class TableRow:
    attacker: str
    weapons: list[Weapon]  # Those that are best against some target.
    cells: SafeString


@dataclass(frozen=True)
class HeatTable:
    attacking: str  # The army's name.
    targets: list[Target]
    rows: list[TableRow]
    untouchables: list[Untouchable]


def heat_table(attacking: PricedArmy, defending: PricedArmy) -> HeatTable:
    heat = heat_map(attacking, defending)
    rows = [_table_row(row) for row in heat.rows]
    return HeatTable(attacking.army.name, heat.targets, rows, untouchables(heat))


def _table_row(row: Row) -> TableRow:
    """The cells are joined here: a template loop over 1,800 takes longer than the odds do."""
    names = list(dict.fromkeys(cell.weapon for cell in row.cells if cell))
    letters = _MARKS if len(names) > 1 else [""]  # A lone weapon needs no mark.
    marks = dict(zip(names, letters, strict=False))
    cells = [
        _cell_html(cell.chance, marks[cell.weapon]) if cell else "<td>–</td>" for cell in row.cells
    ]
    weapons = [Weapon(name, mark) for name, mark in marks.items()]
    return TableRow(row.attacker.name, weapons, SafeString("".join(cells)))


def _cell_html(chance: float, mark: str) -> str:
    heat = bisect_right(_HEAT_STEPS, chance)
    shown = percent(chance).removesuffix("%")
    if shown == "5" and chance < ONE_IN_TWENTY:  # Rounded up, it would belie its colour.
        shown = "<5"
    return _table_cell(heat, shown, mark)


@lru_cache(maxsize=1024)
def _table_cell(heat: int, shown: str, mark: str) -> str:
    if mark:
        return format_html('<td class="heat-{}">{}<sup>{}</sup></td>', heat, shown, mark)
    return format_html('<td class="heat-{}">{}</td>', heat, shown)
