"""Sets blocks in the paper panel of a face: how tall each is, and where a long one breaks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from cards.card import BigRow, BillLine, Block, Paragraph, Track, WeaponRow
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
from cards.wording import isolated, lead_in

# These lengths are those of card.css.
LEADING = 1.15
_PARAGRAPH_GAP, _PARAGRAPH_SIDES = 3, 8
_ITEM_INDENT = 7
_WEAPON_HEAD, _WEAPON_LINE, _WEAPON_NOTE_LINE = 9, 11.5, 7
_FIGURE_COLUMNS = {"use": 19, "range": 29, "damage": 35}
_TRACK_LINE, _BILL_GAP, _BILL_RULE, _TOTAL = 12.5, 1.8, 20, 13
_BIG_ROW, _BIG_LINE, _BIG_END = 22, 13, 76
_BOXES_IN_A_ROW = 6


@dataclass(frozen=True)
class Heading:
    kind: ClassVar[str] = "heading"
    title: str


@dataclass(frozen=True)
class Piece:
    """A block as it is set. The other fields hold what fitting it decided."""

    block: Block | Heading
    height: float
    figures: tuple[tuple[str, str, float], ...] = ()  # A weapon's (column, text, size).
    notes_below: bool = False
    cost_width: float = 0

    @property
    def kind(self) -> str:
        return self.block.kind


def heading(title: str) -> Piece:
    return Piece(Heading(title), 18)


def settable(blocks: tuple[Block, ...]) -> Iterator[Block]:
    """The same content, in blocks that each fit a face or can be broken."""
    afterwords: list[Paragraph] = []
    for block in blocks:
        if isinstance(block, WeaponRow):
            yield _row_that_fits(block, afterwords)
        elif isinstance(block, Paragraph):
            yield from _one_per_line(block)
        else:
            yield block
    yield from afterwords


def _one_per_line(paragraph: Paragraph) -> Iterator[Paragraph]:
    for line in paragraph.lines():
        if line.lead or line.text.strip() or line.boxes:
            yield line


def _row_that_fits(row: WeaponRow, afterwords: list[Paragraph]) -> WeaponRow:
    if row.boxes > _BOXES_IN_A_ROW:
        afterwords.append(Paragraph(lead_in(isolated(row.name)), "", row.boxes))
        row = replace(row, name=f"{row.name} ×{row.boxes}", boxes=0)
    for column, width in _FIGURE_COLUMNS.items():
        if not fitted_size(getattr(row, column), width - 2, 11.5):
            lead = f"{isolated(row.name)}, {column}:"
            afterwords.append(Paragraph(lead, isolated(getattr(row, column))))
            row = replace(row, **{column: "note"})  # type: ignore[arg-type]
    return row


@dataclass(frozen=True)
class Column:
    width: float
    text_size: float
    slack: float = 1  # Above 1, text is taken to be that much wider than it measures.

    def fill(self, blocks: list[Block], room: float) -> tuple[list[Piece], list[Block]]:
        """The pieces that fit into `room`, and the blocks that are left."""
        pieces: list[Piece] = []
        cost_width = self._cost_width(blocks)
        for index, block in enumerate(blocks):
            piece = self._set(block, pieces, cost_width)
            if piece.height <= room:
                pieces.append(piece)
                room -= piece.height
            elif isinstance(block, Paragraph) and (halves := self._broken(block, room)):
                return [*pieces, self._paragraph(halves[0])], [halves[1], *blocks[index + 1 :]]
            else:
                return pieces, blocks[index:]
        return pieces, []

    def _set(self, block: Block, above: list[Piece], cost_width: float) -> Piece:
        match block:
            case Paragraph():
                return self._paragraph(block)
            case WeaponRow():
                return self._weapon(block, first=not above or above[-1].kind != block.kind)
            case BigRow():
                return self._big_row(block)
            case Track():
                return Piece(block, _TRACK_LINE * (1 + len(block.rows)) + 2)
            case BillLine():
                return self._bill_line(block, cost_width)

    def _lines(self, paragraph: Paragraph) -> tuple[int, ...]:
        lead = Run(f"{paragraph.lead} ", BOLD, self.text_size)
        text = Run(paragraph.text + f" {BOX}" * paragraph.boxes, TEXT, self.text_size)
        width = self.width - _PARAGRAPH_SIDES
        if paragraph.indent:
            width -= _ITEM_INDENT
        return line_starts((lead, text), width / self.slack)

    def _paragraph(self, paragraph: Paragraph) -> Piece:
        lines = len(self._lines(paragraph))
        return Piece(paragraph, lines * self.text_size * LEADING + _PARAGRAPH_GAP)

    def _broken(self, whole: Paragraph, room: float) -> tuple[Paragraph, Paragraph] | None:
        lines = int((room - _PARAGRAPH_GAP) / (self.text_size * LEADING))
        starts = self._lines(whole)
        cut = starts[lines] - len(whole.lead) - 1 if 2 <= lines < len(starts) else 0
        if cut <= 0:
            return None
        boxes = max(0, cut - len(whole.text)) // 2
        first = replace(whole, text=whole.text[:cut].rstrip(), boxes=boxes)
        rest = Paragraph("", whole.text[cut:], whole.boxes - boxes)
        return first, replace(rest, indent="item-rest") if whole.indent else rest

    def _weapon(self, row: WeaponRow, first: bool) -> Piece:
        name = Run(row.name + f" {BOX}" * row.boxes, DISPLAY, 10)
        notes = Run(f"  {row.notes}" if row.notes else "", TEXT, TEXT_FLOOR)
        width = (self.width - sum(_FIGURE_COLUMNS.values()) - 4) / self.slack
        below = bool(row.notes) and width_of(name, notes) > width
        height = first * _WEAPON_HEAD + line_count(width, name) * _WEAPON_LINE + 1.5
        if below:
            height += line_count((self.width - 8) / self.slack, notes) * _WEAPON_NOTE_LINE
        figures = tuple(
            (column, text, fitted_size(text, room - 2, 11.5) or TEXT_FLOOR)
            for column, room in _FIGURE_COLUMNS.items()
            for text in [getattr(row, column)]
        )
        return Piece(row, height, figures, below)

    def _big_row(self, row: BigRow) -> Piece:
        width = (self.width - _BIG_END - 5) / self.slack
        size = fitted_size(row.name, width, 12) or 0
        size, lines = (size, 1) if size >= 9 else (9, line_count(width, Run(row.name, DISPLAY, 9)))
        details = line_count(width, Run(row.detail, TEXT, 8)) if row.detail else 0
        height = max(_BIG_ROW, lines * _BIG_LINE + details * 8.5 + 2)
        return Piece(row, height, figures=(("name", row.name, size),))

    def _cost_width(self, blocks: list[Block]) -> float:
        costs = (Run(b.cost, BOLD, self.text_size + 1) for b in blocks if isinstance(b, BillLine))
        return round(max(map(width_of, costs), default=0)) + 10

    def _bill_line(self, line: BillLine, cost_width: float) -> Piece:
        width = (self.width - _BILL_RULE - cost_width - 4) / self.slack
        lines = line_count(width, Run(line.label, TEXT, self.text_size))
        height = _TOTAL if line.is_total else lines * self.text_size * LEADING + _BILL_GAP
        return Piece(line, height, cost_width=cost_width)
