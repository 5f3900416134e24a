"""Measures text with the fonts' own widths, so that screen and paper get the same layout.

Kerning and breaks after hyphens are ignored. Both only make real text shorter.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from fontTools.ttLib import TTFont

from cards.folders import STATIC
from cards.sizes import TEXT_FLOOR

DISPLAY = "BarlowCondensed-Bold"
TEXT = "SourceSans3-Regular"
BOLD = "SourceSans3-Bold"
BOX = "\x00"  # Stands for a tick box. Players' text never holds it.

_ROUNDING = 1.01  # Text is drawn a little wider than its letters add up to.
_BOX_EMS = 1.1
# Guesses for characters that some other font draws.
_RIGHT_TO_LEFT_EMS = 0.7
_EMOJI_EMS = 1.3
_OTHER_EMS = 1.0
_MARKS_BELOW = (202, 220)  # Unicode's combining classes, as of the cedilla and the dot below.


@dataclass(frozen=True)
class Run:
    """A stretch of text in one font and size."""

    text: str
    font: str
    size: float
    tracking: float = 0  # Added after each letter.


@cache
def _advances(font: str) -> dict[str, float]:
    """The width of each character that a font has, in ems."""
    with TTFont(STATIC / "cards" / "fonts" / f"{font}.ttf", lazy=True) as file:
        units_an_em = file["head"].unitsPerEm
        advances = {}
        for code, glyph in file.getBestCmap().items():
            advance, _ = file["hmtx"][glyph]
            advances[chr(code)] = advance / units_an_em
        return advances


@lru_cache(maxsize=4096)
def _ems(character: str, font: str) -> float:
    category = unicodedata.category(character)
    if character == BOX:
        return _BOX_EMS
    if category == "Cf":  # Invisible, such as the isolates around a name.
        return 0
    for candidate in (font, BOLD):
        if character in _advances(candidate):
            return _advances(candidate)[character]
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return _RIGHT_TO_LEFT_EMS
    if category in ("So", "Cn"):  # A symbol, or a character that is newer than Python.
        return _EMOJI_EMS
    return _OTHER_EMS


def has_tails(capitals: str) -> bool:
    """Whether any letter may reach well below the line, as Ç and those of Arabic do."""
    return any(_has_tail(character) for character in unicodedata.normalize("NFD", capitals))


def _has_tail(character: str) -> bool:
    if unicodedata.combining(character) in _MARKS_BELOW:
        return True
    is_square = unicodedata.east_asian_width(character) in ("W", "F")
    is_caseless_letter = unicodedata.category(character) == "Lo"
    return is_caseless_letter and not is_square


def _widths(runs: Sequence[Run]) -> list[float]:
    """That of each character in turn."""
    widths: list[float] = []
    for run in runs:
        width_by_character = {
            character: _ems(character, run.font) * run.size * _ROUNDING + run.tracking
            for character in set(run.text)
        }
        widths += [width_by_character[character] for character in run.text]
    return widths


def width_of(*runs: Run) -> float:
    return sum(_widths(runs))


@lru_cache(maxsize=64)
def line_starts(runs: tuple[Run, ...], width: float) -> tuple[int, ...]:
    """Where each line starts in the runs' joined text, under `overflow-wrap: anywhere`."""
    text = "".join(run.text for run in runs).rstrip(" ")
    left_edges = list(accumulate(_widths(runs), initial=0.0))
    starts = [0]
    while True:
        start = starts[-1]
        first_outside = bisect_right(left_edges, left_edges[start] + width) - 1
        if first_outside >= len(text):
            return tuple(starts)
        starts.append(_next_start(text, start, first_outside))


def _next_start(text: str, start: int, first_outside: int) -> int:
    """After the line's last space or, in a word that fills the line, where that runs out."""
    position = text.rfind(" ", start + 1, first_outside + 1)
    if position < 0:
        position = max(first_outside, start + 1)
    while text.startswith(" ", position):
        position += 1
    return position


def line_count(width: float, *runs: Run) -> int:
    return len(line_starts(runs, width))


def fitted_size(text: str, width: float, largest: float) -> float | None:
    """The largest size of the display font that keeps `text` on one line, if any is legible."""
    size = largest
    width_at_one_point = width_of(Run(text, DISPLAY, 1))
    if width_at_one_point:
        half_points = int(2 * width / width_at_one_point)
        size = min(largest, half_points / 2)
    return size if size >= TEXT_FLOOR else None
