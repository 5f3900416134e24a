"""Sets a checklist in columns. A long name takes several of them, and the longest wrap."""

from dataclasses import dataclass
from math import ceil

from cards.card import Checklist
from cards.layout.type import BOLD, TEXT, Run, line_count, width_of

# These are as in face/panel.css.
_COLUMNS = 3
_GUTTER = 4  # Before each cell.
_BOX_WITH_GAP = 10.5


@dataclass(frozen=True)
class ChecklistCell:
    text: str
    is_title: bool  # Then it is bold, and has no box.
    columns: int
    lines: int


@dataclass(frozen=True)
class ChecklistRow:
    cells: tuple[ChecklistCell, ...]

    @property
    def lines(self) -> int:
        return max(cell.lines for cell in self.cells)

    @property
    def spare_columns(self) -> int:
        return _COLUMNS - sum(cell.columns for cell in self.cells)


def checklist_rows(checklist: Checklist, width: float, text_size: float) -> list[ChecklistRow]:
    """Its title and its names. The title has a row of its own, unless all fit into one."""
    cells = [_cell(name, width, text_size, is_title=False) for name in checklist.names]
    if not checklist.title:
        return _filled(cells)
    title = _cell(checklist.title, width, text_size, is_title=True)
    together = _filled([title, *cells])
    if len(together) == 1:
        return together
    return _filled([title]) + _filled(cells)


def _filled(cells: list[ChecklistCell]) -> list[ChecklistRow]:
    """In order, with as many in each row as fit."""
    rows: list[ChecklistRow] = []
    for cell in cells:
        if rows and cell.columns <= rows[-1].spare_columns:
            rows[-1] = ChecklistRow((*rows[-1].cells, cell))
        else:
            rows.append(ChecklistRow((cell,)))
    return rows


def names_in(rows: list[ChecklistRow]) -> tuple[str, ...]:
    return tuple(cell.text for row in rows for cell in row.cells if not cell.is_title)


def _cell(text: str, width: float, text_size: float, is_title: bool) -> ChecklistCell:
    run = Run(text, BOLD if is_title else TEXT, text_size)
    before_text = _GUTTER if is_title else _GUTTER + _BOX_WITH_GAP
    columns = ceil((before_text + width_of(run)) / (width / _COLUMNS))
    lines = line_count(width - before_text, run)
    return ChecklistCell(text, is_title, min(columns, _COLUMNS), lines)
