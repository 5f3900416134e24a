"""Fits the four stats into their tiles. What cannot fit moves to a note."""

from dataclasses import dataclass

from cards.card import Paragraph, Tile
from cards.layout.type import DISPLAY, Run, fitted_size, width_of
from cards.sizes import TEXT_FLOOR

# The bricks of art/tiles-*.svg, and the room inside each.
_SLOTS = (("size", 25), ("armor", 47), ("move", 37), ("skill", 34))
_LARGEST_FOR_LINES = {1: 20, 2: 10.5, 3: 7.5}


@dataclass(frozen=True)
class FittedTile:
    slot: str
    label: str
    values: tuple[tuple[str, str], ...]
    size: float


def fit_tiles(tiles: tuple[Tile, ...]) -> tuple[list[FittedTile], list[Paragraph]]:
    fitted, notes = [], []
    for tile, (slot, width) in zip(tiles, _SLOTS[: len(tiles)], strict=True):
        if size := _size(tile, width):
            fitted.append(FittedTile(slot, tile.label, tile.values, size))
        else:
            fitted.append(FittedTile(slot, tile.label, (("see note", ""),), 9))
            spelled = ", ".join(" ".join(filter(None, value)) for value in tile.values)
            notes.append(Paragraph(f"{tile.label}:", spelled))
    return fitted, notes


def _size(tile: Tile, width: float) -> float | None:
    largest = _LARGEST_FOR_LINES.get(len(tile.values))
    if largest is None:
        return None
    sizes = [
        fitted_size(figure, width - _small_word_width(word), largest) or 0
        for figure, word in tile.values
    ]
    return min(sizes) or None


def _small_word_width(word: str) -> float:
    return width_of(Run(word.upper(), DISPLAY, TEXT_FLOOR)) + 1.2 if word else 0
