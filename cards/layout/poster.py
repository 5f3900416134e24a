"""Lays out a whole army as one picture: a heading, and a portrait of each design.

Lengths are points of `poster.css`. The shape is the one that chat apps show beside a link.
"""

from dataclasses import dataclass, replace
from math import ceil

from cards.card import Cost, Livery
from cards.layout.type import DISPLAY, Run, line_count, width_of
from cards.pictures import Picture

WIDTH = 1200
HEIGHT = 630
_MOST_IN_A_PREVIEW = 24  # A chat app shows it so small that more portraits would be specks.

# The area of the portraits.
_LEFT = 28
_TOP = 144
_ACROSS = WIDTH - 2 * _LEFT
_DOWN = 456
_GAP = 0.07  # Of a portrait's height.
# A portrait's height over its width.
_FLATTEST = 0.85
_TALLEST = 1.3
# These three are shares of a portrait's height.
_NAME_ON_ONE_LINE = 0.125
_NAME_ON_TWO_LINES = 0.085
_BESIDE_A_NAME = 0.1

_TITLE_ON_ONE_LINE = 70
_TITLE_ON_TWO_LINES = 36
_TITLE_WIDTH = 790
_TOTAL_SIZE = 62
_TOTAL_WIDTH = 170


@dataclass(frozen=True)
class Portrait:
    name: str
    count: int
    picture: Picture
    price: str = ""  # Of all its models.


@dataclass(frozen=True)
class Poster:
    livery: Livery
    facts: str  # Under the army's name.
    total: Cost | None
    portraits: tuple[Portrait, ...]

    def for_a_preview(self) -> "Poster":
        shown = self.portraits[:_MOST_IN_A_PREVIEW]
        if len(shown) == len(self.portraits):
            return self
        facts = f"{len(shown)} of {len(self.portraits)} designs shown · {self.facts}"
        return replace(self, facts=facts, portraits=shown)

    @property
    def title_size(self) -> float:
        name = self.livery.army_name
        return _fitted(name, _TITLE_WIDTH, _TITLE_ON_ONE_LINE, _TITLE_ON_TWO_LINES)

    @property
    def total_size(self) -> float:
        assert self.total
        return min(_TOTAL_SIZE, _TOTAL_WIDTH / width_of(Run(self.total.amount, DISPLAY, 1)))


@dataclass(frozen=True)
class Grid:
    rows: int
    width: float  # Of one portrait.
    height: float

    @property
    def gap(self) -> float:
        return self.height * _GAP


@dataclass(frozen=True)
class Hung:
    """A portrait in its place."""

    portrait: Portrait
    left: float
    top: float
    name_size: float


def grid_for(count: int) -> Grid:
    """The one with the largest portraits."""
    grids = (_grid(rows, columns=ceil(count / rows)) for rows in range(1, count + 1))
    return max(grids, key=lambda grid: grid.width * grid.height)


def _grid(rows: int, columns: int) -> Grid:
    most_height = _DOWN / (rows + (rows - 1) * _GAP)
    height = min(most_height, _ACROSS / (columns / _TALLEST + (columns - 1) * _GAP))
    most_width = (_ACROSS - (columns - 1) * height * _GAP) / columns
    return Grid(rows, min(most_width, height / _FLATTEST), height)


def hang(portraits: tuple[Portrait, ...], grid: Grid) -> list[Hung]:
    """In centred rows, whose lengths differ by one at most."""
    across = grid.width + grid.gap
    down = grid.height + grid.gap
    top = _TOP + (_DOWN - grid.rows * down + grid.gap) / 2
    hung: list[Hung] = []
    for row in range(grid.rows):
        waiting = portraits[len(hung) :]
        length = ceil(len(waiting) / (grid.rows - row))
        left = _LEFT + (_ACROSS - length * across + grid.gap) / 2
        for column, portrait in enumerate(waiting[:length]):
            size = _name_size(portrait.name, grid)
            hung.append(Hung(portrait, left + column * across, top + row * down, size))
    return hung


def _name_size(name: str, grid: Grid) -> float:
    width = grid.width - grid.height * _BESIDE_A_NAME
    return _fitted(name, width, grid.height * _NAME_ON_ONE_LINE, grid.height * _NAME_ON_TWO_LINES)


def _fitted(name: str, width: float, on_one_line: float, on_two_lines: float) -> float:
    """A size for capitals. What needs a third line even when small ends in an ellipsis."""
    capitals = name.upper()
    ems = max(1, width_of(Run(capitals, DISPLAY, 1)))
    if width / ems >= on_two_lines:
        return min(on_one_line, width / ems)
    if line_count(width, Run(capitals, DISPLAY, on_two_lines)) <= 2:
        return on_two_lines
    return on_two_lines * 0.75
