"""Chooses the largest type that keeps a play sheet on one page, by measuring its text.

These lengths are those of play-sheet.css. One layout serves both papers, since it uses A4's width
and Letter's height.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil

from armies.printing.play_sheet.strips import AttackRow, StatColumn, Strip
from armies.printing.play_sheet.tallies import Tally
from cards.card import Paragraph, Section
from cards.layout.type import BOLD, DISPLAY, TEXT, Run, fitted_size, line_count
from cards.sizes import TEXT_FLOOR
from creations.rules.card.text import NONE

_TEXT_SIZES = (9, 8.5, 8, 7.5, 7, TEXT_FLOOR)
_SIZE_FOR_MANY_PAGES = 7
_MOST_STRIPS_ON_A_PAGE = 30

_WIDTH = 544
_HEIGHT = 652  # Under the header and the column titles.
_PADDING = 6  # Both sides of a cell together.
_NAME_WIDTH = 92
_STAT_WIDTH = 31
_TALLY_WIDTH = 116
_ENDNOTE_TITLE_WIDTH = 66
_STRIP_EDGES = 4
_ENDNOTE_EDGES = 7
_MOST_AIR = 4
_MOST_TALLY_LINES = 6  # More than these run under the strip, across the page.

# These are in ems of the text.
_PICTURE = 4
_TEXT_LINE = 1.15
_NAME = 1.5
_STAT = 1.8
_STAT_OF_SEVERAL = 1.1
_ATTACK = 1.2
_ATTACK_LINE = 1.35
_BOX = 2.1
_TALLY_LINE = 1.4


@dataclass(frozen=True)
class FittedStat:
    column: StatColumn
    lines: list[str]
    size: float


@dataclass(frozen=True)
class FittedStrip:
    strip: Strip
    stats: list[FittedStat]
    has_wide_tallies: bool
    height: float


@dataclass(frozen=True)
class Layout:
    """The sheet in one size of type."""

    size: float
    columns: Sequence[StatColumn]
    air: float = 0  # Room to spare, which goes above and below the figures of each strip.

    def fit(self, strip: Strip) -> FittedStrip:
        stats = [self._stat(column, strip.stats.get(column, NONE)) for column in self.columns]
        tally_lines = self._tally_lines(strip.tallies, _TALLY_WIDTH)
        has_wide_tallies = tally_lines > max(_MOST_TALLY_LINES, len(strip.attacks))
        beside = [
            self._name_height(strip),
            sum(self._attack_height(row) for row in strip.attacks),
            *(_stat_height(stat) for stat in stats),
        ]
        text = (Paragraph("", strip.facts), *strip.rules)
        below = self._text_height(text, self._beside_the_picture)
        if has_wide_tallies:
            wide_lines = self._tally_lines(strip.tallies, self._beside_the_picture)
            below += wide_lines * _TALLY_LINE * self.size
        else:
            beside.append(tally_lines * _TALLY_LINE * self.size)
        height = max(_PICTURE * self.size, max(beside) + below + _STRIP_EDGES)
        return FittedStrip(strip, stats, has_wide_tallies, height + 1)

    def height_of(self, strips: Iterable[Strip], endnotes: Iterable[Section]) -> float:
        height = sum(self.fit(strip).height for strip in strips)
        for section in endnotes:
            paragraphs = [block for block in section.blocks if isinstance(block, Paragraph)]
            height += _ENDNOTE_EDGES + self._text_height(paragraphs, _WIDTH - _ENDNOTE_TITLE_WIDTH)
        return height

    @property
    def _beside_the_picture(self) -> float:
        return _WIDTH - _PICTURE * self.size

    def _stat(self, column: StatColumn, value: str) -> FittedStat:
        lines = value.split("\n")
        largest = self.size * (_STAT if len(lines) == 1 else _STAT_OF_SEVERAL)
        sizes = [fitted_size(line, _STAT_WIDTH - 3, largest) or TEXT_FLOOR for line in lines]
        return FittedStat(column, lines, min(sizes))

    def _name_height(self, strip: Strip) -> float:
        width = _NAME_WIDTH - _PADDING
        name = Run(strip.title.upper(), DISPLAY, _NAME * self.size)
        return line_count(width, name) * name.size

    def _attack_height(self, row: AttackRow) -> float:
        figures = sum(cell.column.width for cell in row.cells)
        taken = _NAME_WIDTH + _STAT_WIDTH * len(self.columns) + _TALLY_WIDTH + figures
        size = _ATTACK * self.size
        name = (Run(f"{row.name} ", DISPLAY, size), Run(row.notes, TEXT, TEXT_FLOOR))
        lines = [line_count(self._beside_the_picture - taken - _PADDING, *name)]
        for cell in row.cells:
            lines.append(line_count(cell.column.width, Run(cell.text, DISPLAY, size)))
        return max(lines) * _ATTACK_LINE * self.size

    def _tally_lines(self, tallies: Iterable[Tally], width: float) -> int:
        lines = 0
        for tally in tallies:
            runs = [Run(f"{tally.label} ", BOLD, self.size)]
            for group in tally.groups:
                runs.append(Run(str(group.number or ""), TEXT, TEXT_FLOOR))
                runs.append(Run(group.drawn, TEXT, _BOX * self.size))
                runs.append(Run(f"{group.joined_words} ", TEXT, self.size))
            lines += line_count(width - _PADDING, *runs)
        return lines

    def _text_height(self, paragraphs: Sequence[Paragraph], width: float) -> float:
        runs = []
        for paragraph in paragraphs:
            runs.append(Run(f"{paragraph.lead} ", BOLD, self.size))
            runs.append(Run(f"{paragraph.text} ", TEXT, self.size))
        return ceil(line_count(width - _PADDING, *runs) * _TEXT_LINE * self.size)


def _stat_height(stat: FittedStat) -> float:
    lines = sum(line_count(_STAT_WIDTH, Run(line, DISPLAY, stat.size)) for line in stat.lines)
    return lines * stat.size * _TEXT_LINE


def one_page_layout(strips: Sequence[Strip], endnotes: Sequence[Section]) -> Layout | None:
    """In the largest type that fits. None if even the smallest does not."""
    if not 0 < len(strips) <= _MOST_STRIPS_ON_A_PAGE:
        return None
    columns = _stat_columns(strips)
    for size in _TEXT_SIZES:
        spare = _HEIGHT - Layout(size, columns).height_of(strips, endnotes)
        if spare >= 0:
            return Layout(size, columns, air=min(_MOST_AIR, spare / len(strips) / 2))
    return None


def running_layout(strips: Sequence[Strip]) -> Layout:
    return Layout(_SIZE_FOR_MANY_PAGES, _stat_columns(strips))


def _stat_columns(strips: Sequence[Strip]) -> list[StatColumn]:
    """One for each stat that any unit has. Those of one colour stand together."""
    columns = dict.fromkeys(column for strip in strips for column in strip.stats)
    colors = [column.color for column in columns]
    return sorted(columns, key=lambda column: colors.index(column.color))
