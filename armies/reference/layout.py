"""Deals a part's sections into columns and pages, in the largest type that fits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, product

from armies.reference.measure import HEADING, height_of
from creations.rules.reference import Part, Section

# In points, as in `reference.css`: A4's width and Letter's height, so one layout suits both.
_WIDTH, _HEIGHT, _GUTTER = 551, 686, 10  # The height leaves 6 pt for rounding.
_SIZES = [quarters / 4 for quarters in range(52, 25, -1)]  # From 13 pt to 6.5 pt.
_NARROWEST = 16.8  # Ems in a column. Tables need that many.
_GAP_COST = 3  # The points of type that an empty column would be worth.
_MOST_AIR = 0.55

Measured = Sequence[tuple[Section, Sequence[float]]]


@dataclass(frozen=True)
class Lane:
    """One column of a page. Lengths are in ems."""

    left: float
    sections: tuple[Section, ...] = ()

    @property
    def air(self) -> float:
        """Extra space after each block and section, so that columns end about level."""
        gaps = sum(len(section.blocks) + 1 for section in self.sections)
        return max(0, min(_MOST_AIR, self.left / max(1, gaps)))


Layout = tuple[float, list[Lane]]  # With its type size.


@dataclass(frozen=True)
class Page:
    part: Part
    size: float
    lanes: tuple[Lane, ...]


@lru_cache(maxsize=32)
def pages_of(part: Part) -> tuple[Page, ...]:
    sizes = [size for size in _SIZES if _lane_width(part) / size >= _NARROWEST]
    size, lanes = _with_whole_sections(part, sizes) or _with_split_sections(part, sizes)
    lanes += [Lane(0)] * (-len(lanes) % part.columns)
    starts = range(0, len(lanes), part.columns)
    return tuple(Page(part, size, tuple(lanes[n : n + part.columns])) for n in starts)


def _with_whole_sections(part: Part, sizes: Sequence[float]) -> Layout | None:
    def merit(layout: Layout) -> float:
        size, lanes = layout
        return size - _GAP_COST * max(lane.left for lane in lanes) * size / _HEIGHT

    layouts = ((size, _levelled(part, size)) for size in sizes)
    return max((layout for layout in layouts if layout[1]), key=merit, default=None)


def _with_split_sections(part: Part, sizes: Sequence[float]) -> Layout:
    """What fits at no size runs on to more pages, at the smallest."""
    for size in sizes:
        lanes = _poured(_measured(part, size), _HEIGHT / size)
        if len(lanes) <= part.pages * part.columns and all(lane.left >= 0 for lane in lanes):
            break
    return size, lanes


def _lane_width(part: Part) -> float:
    return (_WIDTH - _GUTTER * (part.columns - 1)) / part.columns


def _measured(part: Part, size: float) -> Measured:
    width = _lane_width(part) / size
    return [(s, [height_of(block, width) for block in s.blocks]) for s in part.sections]


def _levelled(part: Part, size: float) -> list[Lane]:
    """The most even way to fill every column with whole sections, in order, if there is one."""
    heights = (HEADING + sum(blocks) for _, blocks in _measured(part, size))
    tops, count = list(accumulate(heights, initial=0.0)), len(part.sections)
    ways: dict[int, list[Lane]] = {0: []}  # By the number of sections placed.
    for _ in range(part.pages * part.columns):
        longer: dict[int, list[list[Lane]]] = {}
        for start, end in product(ways, range(count + 1)):
            left = _HEIGHT / size - tops[end] + tops[start]
            if start < end and left >= 0:
                lane = Lane(left, part.sections[start:end])
                longer.setdefault(end, []).append([*ways[start], lane])
        ways = {end: min(options, key=_unevenness) for end, options in longer.items()}
    return ways.get(count, [])


def _unevenness(lanes: Sequence[Lane]) -> float:
    return sum(lane.left**2 for lane in lanes)


def _poured(sections: Measured, height: float) -> list[Lane]:
    lanes = [Lane(height)]
    for section, heights in sections:
        while heights:
            lane = lanes[-1]
            if count := _fitting(heights, lane.left) or (0 if lane.sections else 1):
                placed = replace(section, blocks=section.blocks[:count])
                left = lane.left - HEADING - sum(heights[:count])
                lanes[-1] = Lane(left, (*lane.sections, placed))
                section = replace(section, blocks=section.blocks[count:], continued=True)
            if heights := heights[count:]:
                lanes.append(Lane(height))
    return lanes


def _fitting(heights: Sequence[float], left: float) -> int:
    return sum(HEADING + used <= left for used in accumulate(heights))
