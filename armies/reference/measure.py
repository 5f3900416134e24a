"""Heights on paper, in ems of the body text. `reference.css` has the same lengths."""

from collections.abc import Sequence

from cards.layout.type import BOLD, TEXT, Run, line_count
from creations.rules.reference import Block, Column, Rule, Scale, Table

HEADING = 3.0  # With the space under it and after its section.
_EM = 1  # The size of the body text.
_LINE = 1.2
_BLOCK_GAP = 0.3
_STEP_INDENT = 1.6
_CELL_SIDES = 0.8
_ROW_PADDING = 0.2
_SCALE_FIGURE = 1.6


def height_of(block: Block, width: float) -> float:
    match block:
        case Rule():
            return _rule_height(block, width) + _BLOCK_GAP
        case Table():
            return _table_height(block, width) + _BLOCK_GAP
        case Scale():
            return _scale_height(block, width) + _BLOCK_GAP


def _rule_height(rule: Rule, width: float) -> float:
    if rule.step:
        width -= _STEP_INDENT
    runs = [Run(f"{rule.lead} ", BOLD, _EM)]
    for phrase in rule.phrases:
        runs.append(Run(phrase.text, BOLD if phrase.is_figure else TEXT, _EM))
    return _LINE * line_count(width, *runs)


def _table_height(table: Table, width: float) -> float:
    columns = table.columns
    widths = [_text_width(column, width) for column in columns]
    fonts = [BOLD if column.figures else TEXT for column in columns]
    titles = [column.title for column in columns]
    heading = _row_height(titles, [BOLD] * len(columns), widths)
    return heading + sum(_row_height(row, fonts, widths) for row in table.rows)


def _text_width(column: Column, table_width: float) -> float:
    """Figures are centred, so their cells have no padding at the sides."""
    width = table_width * column.percent / 100
    return width if column.figures else width - _CELL_SIDES


def _scale_height(scale: Scale, width: float) -> float:
    title = _row_height([scale.title], [BOLD], [width - _CELL_SIDES])
    count = len(scale.marks)
    labels = [mark.label for mark in scale.marks]
    return title + _row_height(labels, [TEXT] * count, [width / count] * count) + _SCALE_FIGURE


def _row_height(texts: Sequence[str], fonts: Sequence[str], widths: Sequence[float]) -> float:
    cells = zip(texts, fonts, widths, strict=True)
    lines = max(line_count(width, Run(text, font, _EM)) for text, font, width in cells)
    return _LINE * lines + _ROW_PADDING
