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

DISPLAY, TEXT, BOLD = "BarlowCondensed-Bold", "SourceSans3-Regular", "SourceSans3-Bold"
BOX = "\x00"  # Stands for a tick box. Players' text never holds it.
_BOX_EMS = 1.1
_ROUNDING = 1.01


@dataclass(frozen=True)
class Run:
    text: str
    font: str
    size: float
    tracking: float = 0


@cache
def _advances(font: str) -> dict[str, float]:
    with TTFont(STATIC / "cards" / "fonts" / f"{font}.ttf", lazy=True) as file:
        em, metrics = file["head"].unitsPerEm, file["hmtx"].metrics
        return {chr(code): metrics[glyph][0] / em for code, glyph in file.getBestCmap().items()}


@lru_cache(maxsize=4096)
def _ems(character: str, font: str) -> float:
    if character == BOX:
        return _BOX_EMS
    if unicodedata.category(character) == "Cf":  # Such as the isolates around a name.
        return 0
    for candidate in (font, BOLD):
        if character in _advances(candidate):
            return _advances(candidate)[character]
    # Some other font draws it: emoji are the widest, then CJK. Hebrew and Arabic are narrow.
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return 0.7
    return 1.3 if unicodedata.category(character) in ("So", "Cn") else 1.0


def _widths(runs: Sequence[Run]) -> list[float]:
    widths: list[float] = []
    for run in runs:
        each = {c: _ems(c, run.font) * run.size * _ROUNDING + run.tracking for c in set(run.text)}
        widths += map(each.__getitem__, run.text)
    return widths


def width_of(*runs: Run) -> float:
    return sum(_widths(runs))


@lru_cache(maxsize=64)
def line_starts(runs: tuple[Run, ...], width: float) -> tuple[int, ...]:
    """Where each line starts in the runs' joined text, under `overflow-wrap: anywhere`."""
    text = "".join(run.text for run in runs).rstrip(" ")
    edges = list(accumulate(_widths(runs), initial=0.0))
    starts = [0]
    while (end := bisect_right(edges, edges[starts[-1]] + width) - 1) < len(text):
        space = text.rfind(" ", starts[-1] + 1, end + 1)
        start = max(end, starts[-1] + 1) if space < 0 else space
        while text[start : start + 1] == " ":
            start += 1
        starts.append(start)
    return tuple(starts)


def line_count(width: float, *runs: Run) -> int:
    return len(line_starts(runs, width))


def fitted_size(text: str, width: float, largest: float) -> float | None:
    """The largest size of the display font that keeps `text` on one line, if any is legible."""
    natural = width_of(Run(text, DISPLAY, 1))
    size = min(largest, int(2 * width / natural) / 2) if natural else largest
    return size if size >= TEXT_FLOOR else None
