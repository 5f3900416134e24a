"""Fits the stats into their tiles. What cannot fit moves to a note."""

from dataclasses import dataclass

from cards.card import Paragraph, Tile, TileValue
from cards.layout.type import DISPLAY, Run, fitted_size, width_of
from cards.sizes import TEXT_FLOOR

_LARGEST_SIZE_BY_LINES = {1: 20, 2: 10.5, 3: 7.5}
_GAP_BEFORE_WORD = 1.2
_SEE_NOTE = (TileValue("see note"),)
_SEE_NOTE_SIZE = 9


@dataclass(frozen=True)
class Brick:
    """A place for a tile, as art/tiles-left.svg and art/tiles-right.svg draw them."""

    number: int
    side: str
    room: float


_BRICKS = (
    Brick(1, "left", room=25),
    Brick(2, "left", room=47),
    Brick(3, "right", room=37),
    Brick(4, "right", room=34),
)


@dataclass(frozen=True)
class FittedTile:
    brick: Brick
    label: str
    values: tuple[TileValue, ...]
    size: float
    note: Paragraph | None = None  # Says what found no room.


def fit_tiles(tiles: tuple[Tile, ...]) -> tuple[FittedTile, ...]:
    return tuple(_fit(tile, brick) for tile, brick in zip(tiles, _BRICKS, strict=False))


def _fit(tile: Tile, brick: Brick) -> FittedTile:
    size = _size_that_fits(tile.values, brick.room)
    if size:
        return FittedTile(brick, tile.label, tile.values, size)
    note = Paragraph(f"{tile.label}:", ", ".join(str(value) for value in tile.values))
    return FittedTile(brick, tile.label, _SEE_NOTE, _SEE_NOTE_SIZE, note)


def _size_that_fits(values: tuple[TileValue, ...], room: float) -> float | None:
    """One size for all the values, which stand on a line each."""
    size = _LARGEST_SIZE_BY_LINES.get(len(values))
    for value in values:
        if size is None:
            break
        size = fitted_size(value.figure, room - _width_of_word(value), size)
    return size


def _width_of_word(value: TileValue) -> float:
    if not value.word:
        return 0
    return width_of(Run(value.word.upper(), DISPLAY, TEXT_FLOOR)) + _GAP_BEFORE_WORD
