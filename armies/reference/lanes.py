"""Two ways to deal sections into lanes, which are the columns of a page. Lengths are in ems."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from armies.reference.measure import HEADING, height_of
from creations.rules.reference import Section

_MOST_AIR = 0.55  # See `Lane.air`.


@dataclass(frozen=True)
class Lane:
    room: float  # The height that is left under its sections.
    sections: tuple[Section, ...] = ()

    @property
    def air(self) -> float:
        """Extra space after each block and section, so that lanes end about level."""
        gaps = sum(len(section.blocks) + 1 for section in self.sections)
        return max(0, min(_MOST_AIR, self.room / max(1, gaps)))


def levelled(sections: Sequence[Section], count: int, width: float, height: float) -> list[Lane]:
    """The most even way to fill `count` lanes with whole sections, in order. Empty if none fits."""
    heights = [HEADING + sum(_block_heights(section, width)) for section in sections]
    tops = list(accumulate(heights, initial=0.0))  # Where each would start in one endless lane.

    # Lanes are added one at a time. For each number of sections placed, only the best way is kept.
    best_ways: dict[int, list[Lane]] = {0: []}
    for _ in range(count):
        longer_ways: dict[int, list[list[Lane]]] = {}
        for start, lanes in best_ways.items():
            for end in range(start + 1, len(sections) + 1):
                room = height - tops[end] + tops[start]
                if room >= 0:
                    lane = Lane(room, tuple(sections[start:end]))
                    longer_ways.setdefault(end, []).append([*lanes, lane])
        best_ways = {end: min(ways, key=_unevenness) for end, ways in longer_ways.items()}
    return best_ways.get(len(sections), [])


def poured(sections: Sequence[Section], width: float, height: float) -> list[Lane]:
    """Fills one lane after another, and splits a section between two blocks where it must."""
    lanes = [Lane(height)]
    for section in sections:
        rest = section
        heights = _block_heights(section, width)
        while heights:
            lane = lanes[-1]
            count = _blocks_that_fit(heights, lane)
            if count:
                placed = replace(rest, blocks=rest.blocks[:count])
                room = lane.room - HEADING - sum(heights[:count])
                lanes[-1] = Lane(room, (*lane.sections, placed))
                rest = replace(rest, blocks=rest.blocks[count:], continued=True)
                heights = heights[count:]
            if heights:
                lanes.append(Lane(height))
    return lanes


def _block_heights(section: Section, width: float) -> list[float]:
    return [height_of(block, width) for block in section.blocks]


def _unevenness(lanes: Sequence[Lane]) -> float:
    return sum(lane.room**2 for lane in lanes)


def _blocks_that_fit(heights: Sequence[float], lane: Lane) -> int:
    """How many fit. An empty lane takes one however tall, since no other would have more room."""
    count = sum(1 for used in accumulate(heights) if HEADING + used <= lane.room)
    return count if lane.sections else max(1, count)
