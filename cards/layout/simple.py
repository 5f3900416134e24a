"""The front of a simple card, for children: a band of stats and big rows, with their dice drawn.

It is made from any game's card. A figure that is too long to draw moves to a note.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from cards.card import BigRow, Card, Paragraph, Row, Section, Table
from cards.layout.dice import Die, Drawing, drawing_within, drawn_width, small_drawing_of
from cards.layout.type import BOX, DISPLAY, TEXT, Run, line_count, width_of
from cards.wording import isolated, lead_in

# These lengths are those of face/simple.css.
_BAND = 32
_STAT_EDGES = 7
_LABEL_SIZE = 8
_ROW_EDGES = 12
_LEAST_ROW = 23
_ROW_PADDING = 3
_NAME_SIZE = 12
_NAME_LINE = 12
_DETAIL_SIZE = 8
_DETAIL_LINE = 9

_WIDEST_DRAWING = 80
_TALLEST_ROW = 70
_MOST_BOXES_IN_A_ROW = 6
_TILE_TONES = ("blue", "red", "yellow", "green")


@dataclass(frozen=True)
class DrawnStat:
    label: str
    tone: str
    drawing: Drawing
    width: float


@dataclass(frozen=True)
class StatBand:
    kind: ClassVar[str] = "stat_band"
    height: ClassVar[float] = _BAND
    stats: tuple[DrawnStat, ...]

    def percent_for(self, stat: DrawnStat) -> float:
        return round(100 * stat.width / sum(each.width for each in self.stats), 2)


@dataclass(frozen=True)
class DiceRow:
    kind: ClassVar[str] = "dice_row"
    name: str
    boxes: int
    detail: Drawing
    drawing: Drawing
    drawing_width: float
    height: float

    @property
    def each_box(self) -> range:
        return range(self.boxes)


def with_notes_behind(card: Card) -> Card:
    """A card that has rules keeps its notes with them, which leaves the front to the picture."""
    if not card.has_rules:
        return card
    return replace(card, notes=(), sections=(Section("At the table", card.notes), *card.sections))


def simple_blocks(card: Card, width: float) -> list[StatBand | DiceRow | Paragraph]:
    """For the card's tiles and table, and after them a note for each thing without room."""
    notes: list[Paragraph] = []
    stats = [_drawn_stat(stat, notes) for stat in _stats(card)]
    rows = []
    for row in card.table.rows:
        if isinstance(row, BigRow) and row.tone != "plain":
            continue
        attack = _attack(row, card.table)
        if dice_row := _dice_row(attack, width):
            rows.append(dice_row)
        else:
            notes.append(_as_a_note(attack))
    return [*_bands([stat for stat in stats if stat], width), *rows, *notes]


@dataclass(frozen=True)
class _Stat:
    label: str
    tone: str
    figure: str
    detail: str = ""


@dataclass(frozen=True)
class _Attack:
    name: str
    detail: str
    figure: str
    boxes: int = 0


def _is_given(figure: str) -> bool:
    """A dash stands for a figure that a unit does not have."""
    return any(character.isalnum() for character in figure)


def _figure_of(row: BigRow) -> str:
    return row.figure or f"{row.dice}d6"


def _stats(card: Card) -> Iterator[_Stat]:
    for tile, tone in zip(card.tiles, _TILE_TONES, strict=False):
        for value in tile.values:
            if _is_given(value.figure):
                yield _Stat(value.word or tile.label, tone, value.figure)
    for chip in card.chips:
        yield _Stat(chip.label, chip.tone, chip.figure)
    for row in card.table.rows:
        if isinstance(row, BigRow) and row.tone != "plain":
            yield _Stat(row.name, row.tone, _figure_of(row), row.detail)


def _drawn_stat(stat: _Stat, notes: list[Paragraph]) -> DrawnStat | None:
    if stat.detail:
        notes.append(Paragraph(lead_in(stat.label), stat.detail))
    drawing = drawing_within(stat.figure, _WIDEST_DRAWING)
    if drawing is None:
        notes.append(Paragraph(lead_in(stat.label), stat.figure))
        return None
    label_width = width_of(Run(stat.label.upper(), DISPLAY, _LABEL_SIZE))
    width = max(label_width, drawn_width(drawing)) + _STAT_EDGES
    return DrawnStat(stat.label, stat.tone, drawing, width)


def _bands(stats: list[DrawnStat], width: float) -> list[StatBand]:
    """One band if they fit side by side, or else each half of them in the same way."""
    if not stats:
        return []
    if len(stats) == 1 or sum(stat.width for stat in stats) <= width:
        return [StatBand(tuple(stats))]
    half = len(stats) // 2
    return [*_bands(stats[:half], width), *_bands(stats[half:], width)]


def _attack(row: Row | BigRow, table: Table) -> _Attack:
    """The row's last figure is the one to draw, and its others are said under its name."""
    if isinstance(row, BigRow):
        return _Attack(row.name, row.detail, _figure_of(row))
    figure = row.figures[-1] if _is_given(row.figures[-1]) else ""
    return _Attack(row.name, _detail(row, table), figure, row.boxes)


def _dice_row(attack: _Attack, width: float) -> DiceRow | None:
    """None if it has more words, dice or boxes than a row can hold."""
    drawing = drawing_within(attack.figure, _WIDEST_DRAWING)
    if drawing is None or attack.boxes > _MOST_BOXES_IN_A_ROW:
        return None
    drawing_width = round(drawn_width(drawing)) + 1
    room = width - drawing_width - _ROW_EDGES
    name = Run(attack.name + f" {BOX}" * attack.boxes, DISPLAY, _NAME_SIZE)
    height = line_count(room, name) * _NAME_LINE + _ROW_PADDING
    detail = small_drawing_of(attack.detail)
    if detail:
        text = "".join(BOX if isinstance(part, Die) else part.text for part in detail)
        height += line_count(room, Run(text, TEXT, _DETAIL_SIZE)) * _DETAIL_LINE
    if height > _TALLEST_ROW:
        return None
    return DiceRow(
        attack.name, attack.boxes, detail, drawing, drawing_width, max(_LEAST_ROW, height)
    )


def _as_a_note(attack: _Attack) -> Paragraph:
    text = "; ".join(part for part in (isolated(attack.figure), attack.detail) if part)
    return Paragraph(lead_in(isolated(attack.name)), text, attack.boxes)


def _detail(row: Row, table: Table) -> str:
    titled = zip(table.figure_titles[:-1], row.figures[:-1], strict=True)
    figures = [f"{title} {isolated(figure)}" for title, figure in titled if _is_given(figure)]
    return ", ".join(part for part in (row.in_words or ", ".join(figures), row.notes) if part)
