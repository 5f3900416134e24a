"""Lays a part out on pages, in the largest type that fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from armies.reference.lanes import Lane, levelled, poured
from creations.rules.reference import Part

# In points, as in `reference.css`: A4's width and Letter's height, so one layout suits both.
_WIDTH = 551
_HEIGHT = 686  # This leaves 6 pt for rounding.
_GUTTER = 10
_SIZES = [quarters / 4 for quarters in range(52, 25, -1)]  # From 13 pt down to 6.5 pt.

_NARROWEST_LANE = 16.8  # In ems. Tables need that many.
_GAP_COST = 3  # The points of type that an empty lane would be worth.


@dataclass(frozen=True)
class Layout:
    size: float  # Of the type, in points.
    lanes: list[Lane]

    @property
    def merit(self) -> float:
        """Large type is good, but not at the price of a large gap under a lane."""
        largest_gap = max(lane.room for lane in self.lanes) * self.size
        return self.size - _GAP_COST * largest_gap / _HEIGHT


@dataclass(frozen=True)
class Page:
    part: Part
    size: float
    lanes: tuple[Lane, ...]


@lru_cache(maxsize=32)  # A part is frozen, and its pages depend on nothing else.
def pages_of(part: Part) -> tuple[Page, ...]:
    sizes = [size for size in _SIZES if _lane_width(part) / size >= _NARROWEST_LANE]
    layout = _with_whole_sections(part, sizes) or _with_split_sections(part, sizes)
    pages = []
    for start in range(0, len(layout.lanes), part.columns):
        lanes = layout.lanes[start : start + part.columns]
        empty_lanes = [Lane(room=0)] * (part.columns - len(lanes))
        pages.append(Page(part, layout.size, (*lanes, *empty_lanes)))
    return tuple(pages)


def _with_whole_sections(part: Part, sizes: Sequence[float]) -> Layout | None:
    """The best layout that splits no section, or None if there is none at any size."""
    layouts = []
    for size in sizes:
        lanes = levelled(
            part.sections,
            count=part.pages * part.columns,
            width=_lane_width(part) / size,
            height=_HEIGHT / size,
        )
        if lanes:
            layouts.append(Layout(size, lanes))
    return max(layouts, key=lambda layout: layout.merit, default=None)


def _with_split_sections(part: Part, sizes: Sequence[float]) -> Layout:
    """The largest type that fits. What fits at no size runs on to more pages, at the smallest."""
    for size in sizes:
        layout = _poured_at(part, size)
        has_enough_lanes = len(layout.lanes) <= part.pages * part.columns
        if has_enough_lanes and all(lane.room >= 0 for lane in layout.lanes):
            return layout
    return _poured_at(part, min(sizes))


def _poured_at(part: Part, size: float) -> Layout:
    lanes = poured(part.sections, width=_lane_width(part) / size, height=_HEIGHT / size)
    return Layout(size, lanes)


def _lane_width(part: Part) -> float:
    """In points."""
    return (_WIDTH - _GUTTER * (part.columns - 1)) / part.columns
