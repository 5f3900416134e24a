"""Sets blocks in the paper panel of a face: how tall each is, and where a long one breaks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from cards.card import BigRow, BillLine, Block, Checklist, Paragraph, Row, Track
from cards.layout.checklist import ChecklistRow, checklist_rows, names_in
from cards.layout.chips import ChipStrip
from cards.layout.simple import DiceRow, StatBand
from cards.layout.table import Cell, cells_of
from cards.layout.type import (
    BOLD,
    BOX,
    DISPLAY,
    TEXT,
    Run,
    fitted_size,
    line_count,
    line_starts,
    width_of,
)
from cards.sizes import TEXT_FLOOR

# These lengths are those of face/panel.css, face/bill.css and face/plain.css.
_LEADING = 1.15
_PADDING = 4  # Between text and either edge of the panel.
_HEADING = 18
_PARAGRAPH_GAP = 3
_ITEM_INDENT = 7
_CHECKLIST_ROW_GAP = 1.5
_COLUMN_TITLES = 9
_ROW_LINE = 11.5
_ROW_GAP = 1.5
_ROW_NOTE_LINE = 7
_TRACK_LINE = 12.5
_TRACK_GAP = 2
_BILL_GAP = 1.8
_BILL_RULE_WIDTH = 20
_BILL_TOTAL = 13
_LEAST_BIG_ROW = 22
_BIG_LINE = 13
_BIG_DETAIL_LINE = 8.5
_BIG_FIGURE_WIDTH = 76

_LEAST_BIG_NAME = 9  # A name that would be smaller on one line wraps at this size.
_ROOMY_TRACK_CHARACTERS = 21  # A strip with more is set in smaller type.
_SPACED_BOX = f" {BOX}"

PanelBlock = Block | Row | BigRow | ChipStrip | StatBand | DiceRow


@dataclass(frozen=True)
class Heading:
    kind: ClassVar[str] = "heading"
    title: str


@dataclass(frozen=True)
class Piece:
    """A block as it is set. The fields after `height` each serve one kind of block."""

    block: PanelBlock | Heading
    height: float
    rows: tuple[ChecklistRow, ...] = ()  # Checklist
    cells: tuple[Cell, ...] = ()  # Row
    notes_below: bool = False  # Row
    name_size: float = 0  # BigRow
    is_tight: bool = False  # Track
    cost_width: float = 0  # BillLine

    @property
    def kind(self) -> str:
        return self.block.kind


def heading(title: str) -> Piece:
    return Piece(Heading(title), _HEADING)


def height_of(pieces: Iterable[Piece]) -> float:
    return sum(piece.height for piece in pieces)


def line_by_line(blocks: Iterable[PanelBlock]) -> Iterator[PanelBlock]:
    """Makes each typed line a paragraph of its own, and drops the blank ones."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield from (line for line in block.lines() if not _is_blank(line))
        else:
            yield block


def _is_blank(line: Paragraph) -> bool:
    return not (line.lead or line.text.strip() or line.boxes)


@dataclass(frozen=True)
class Panel:
    width: float
    text_size: float
    slack: float = 1  # Above 1, text is taken to be that much wider than it measures.

    def fill(
        self, blocks: Sequence[PanelBlock], room: float
    ) -> tuple[list[Piece], list[PanelBlock]]:
        """The pieces that fit into `room`, and the blocks that are left."""
        pieces: list[Piece] = []
        cost_width = self._cost_width(blocks)
        for index, block in enumerate(blocks):
            piece = self._set(block, pieces, cost_width)
            if piece.height <= room:
                pieces.append(piece)
                room -= piece.height
                continue
            halves = self._halves(block, room)
            if halves is None:
                return pieces, list(blocks[index:])
            start, rest = halves
            return [*pieces, self._set(start, pieces, cost_width)], [rest, *blocks[index + 1 :]]
        return pieces, []

    def _set(self, block: PanelBlock, above: list[Piece], cost_width: float) -> Piece:
        match block:
            case Paragraph():
                return self._paragraph(block)
            case Checklist():
                return self._checklist(block)
            case Row():
                return self._row(block, is_first=not above or above[-1].kind != Row.kind)
            case BigRow():
                return self._big_row(block)
            case ChipStrip() | StatBand() | DiceRow():
                return Piece(block, block.height)
            case Track():
                return self._track(block)
            case BillLine():
                return self._bill_line(block, cost_width)

    def _halves(self, block: PanelBlock, room: float) -> tuple[Block, Block] | None:
        """The part of a block that fits, and its rest. None if it cannot be broken there."""
        if isinstance(block, Paragraph):
            return self._broken(block, room)
        if isinstance(block, Checklist):
            return self._broken_checklist(block, room)
        return None

    @property
    def _line_height(self) -> float:
        return self.text_size * _LEADING

    def _width_beside(self, taken: float) -> float:
        """What is left for text."""
        return (self.width - taken) / self.slack

    def _line_starts(self, paragraph: Paragraph) -> tuple[int, ...]:
        lead = Run(f"{paragraph.lead} ", BOLD, self.text_size)
        text = Run(paragraph.text + _SPACED_BOX * paragraph.boxes, TEXT, self.text_size)
        indent = _ITEM_INDENT if paragraph.indent else 0
        return line_starts((lead, text), self._width_beside(2 * _PADDING + indent))

    def _paragraph(self, paragraph: Paragraph) -> Piece:
        lines = len(self._line_starts(paragraph))
        return Piece(paragraph, lines * self._line_height + _PARAGRAPH_GAP)

    def _broken(self, whole: Paragraph, room: float) -> tuple[Paragraph, Paragraph] | None:
        """The lines that fit, and the rest. None unless two lines and the whole lead fit."""
        lines_that_fit = int((room - _PARAGRAPH_GAP) / self._line_height)
        starts = self._line_starts(whole)
        if not 2 <= lines_that_fit < len(starts):
            return None
        cut = starts[lines_that_fit] - len(f"{whole.lead} ")  # A place in the text after the lead.
        if cut <= 0:
            return None
        boxes_before_cut = max(0, cut - len(whole.text)) // len(_SPACED_BOX)
        start = replace(whole, text=whole.text[:cut].rstrip(), boxes=boxes_before_cut)
        rest = Paragraph(
            lead="",
            text=whole.text[cut:],
            boxes=whole.boxes - boxes_before_cut,
            indent="item-rest" if whole.indent else "",
        )
        return start, rest

    def _checklist(self, checklist: Checklist) -> Piece:
        rows = checklist_rows(checklist, self._width_beside(_PADDING), self.text_size)
        height = sum(self._checklist_row_height(row) for row in rows) + _PARAGRAPH_GAP
        return Piece(checklist, height, rows=tuple(rows))

    def _checklist_row_height(self, row: ChecklistRow) -> float:
        return row.lines * self._line_height + _CHECKLIST_ROW_GAP

    def _broken_checklist(
        self, whole: Checklist, room: float
    ) -> tuple[Checklist, Checklist] | None:
        """The rest repeats the title, so that every face says whose names these are."""
        fitting = []
        room -= _PARAGRAPH_GAP
        for row in self._checklist(whole).rows:
            room -= self._checklist_row_height(row)
            if room < 0:
                break
            fitting.append(row)
        names = names_in(fitting)
        rest = whole.names[len(names) :]
        if not names or not rest:
            return None
        return replace(whole, names=names), replace(whole, names=rest)

    def _row(self, row: Row, is_first: bool) -> Piece:
        cells = cells_of(row.figures)
        name = Run(row.name + _SPACED_BOX * row.boxes, DISPLAY, 10)
        name_width = self._width_beside(sum(cell.column.width for cell in cells) + _PADDING)
        height = line_count(name_width, name) * _ROW_LINE + _ROW_GAP
        if is_first:
            height += _COLUMN_TITLES
        notes = Run(f"  {row.notes}", TEXT, TEXT_FLOOR)
        notes_below = bool(row.notes) and width_of(name, notes) > name_width
        if notes_below:
            height += line_count(self._width_beside(2 * _PADDING), notes) * _ROW_NOTE_LINE
        return Piece(row, height, cells=cells, notes_below=notes_below)

    def _big_row(self, row: BigRow) -> Piece:
        width = self._width_beside(_BIG_FIGURE_WIDTH + 5)
        name_size = fitted_size(row.name, width, largest=12)
        lines = 1
        if name_size is None or name_size < _LEAST_BIG_NAME:
            name_size = _LEAST_BIG_NAME
            lines = line_count(width, Run(row.name, DISPLAY, name_size))
        height: float = lines * _BIG_LINE + 2
        if row.detail:
            height += line_count(width, Run(row.detail, TEXT, 8)) * _BIG_DETAIL_LINE
        return Piece(row, max(_LEAST_BIG_ROW, height), name_size=name_size)

    def _track(self, track: Track) -> Piece:
        height = _TRACK_LINE * (1 + len(track.rows)) + _TRACK_GAP
        longest = max((len(value) for row in track.rows for value in row.values), default=0)
        return Piece(track, height, is_tight=longest * len(track.steps) > _ROOMY_TRACK_CHARACTERS)

    def _cost_width(self, blocks: Sequence[PanelBlock]) -> float:
        """All the lines of a bill share one column, as wide as the longest cost needs."""
        costs = [block.cost for block in blocks if isinstance(block, BillLine)]
        widths = [width_of(Run(cost, BOLD, self.text_size + 1)) for cost in costs]
        return round(max(widths, default=0)) + 10

    def _bill_line(self, line: BillLine, cost_width: float) -> Piece:
        if line.is_total:
            return Piece(line, _BILL_TOTAL, cost_width=cost_width)
        width = self._width_beside(_BILL_RULE_WIDTH + cost_width + _PADDING)
        lines = line_count(width, Run(line.label, TEXT, self.text_size))
        return Piece(line, lines * self._line_height + _BILL_GAP, cost_width=cost_width)
