"""Heights on paper, in ems of the body text. `reference.css` has the same lengths."""

from collections.abc import Sequence

from cards.layout.type import BOLD, TEXT, Run, line_count
from creations.rules.reference import Block, Rule, Scale, Table

HEADING = 3.0  # With the space under it and after its section.
_LINE = 1.2
_BLOCK_GAP = 0.3
_STEP_INDENT = 1.6
_CELL_SIDES, _ROW_PADDING = 0.8, 0.2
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
    runs = [Run(f"{rule.lead} ", BOLD, 1)]
    runs += [Run(text, BOLD if figure else TEXT, 1) for text, figure in rule.phrases]
    return _LINE * line_count(width - _STEP_INDENT * bool(rule.step), *runs)


def _table_height(table: Table, width: float) -> float:
    widths = [width * c.percent / 100 - _CELL_SIDES * (not c.figures) for c in table.columns]
    fonts = [BOLD if column.figures else TEXT for column in table.columns]
    heading = _row_height([column.title for column in table.columns], [BOLD] * len(fonts), widths)
    return heading + sum(_row_height(row, fonts, widths) for row in table.rows)


def _scale_height(scale: Scale, width: float) -> float:
    labels = [label for label, _ in scale.marks]
    each = width / len(labels)
    title = _row_height([scale.title], [BOLD], [width - _CELL_SIDES])
    return title + _row_height(labels, [TEXT] * len(labels), [each] * len(labels)) + _SCALE_FIGURE


def _row_height(texts: Sequence[str], fonts: Sequence[str], widths: Sequence[float]) -> float:
    cells = zip(texts, fonts, widths, strict=True)
    lines = max(line_count(width, Run(text, font, 1)) for text, font, width in cells)
    return _LINE * lines + _ROW_PADDING
