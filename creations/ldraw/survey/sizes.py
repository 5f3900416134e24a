"""A thing's length, from the plain data of a survey."""

import math
from collections.abc import Collection, Sequence

from creations.ldraw.survey.found import Box, Thing

_PADDING = 1  # In LDU, so that flat boxes can be compared too.
_CLEARLY_TIGHTER = 0.99  # Of the volume. Between axes that fit alike, the earlier win.


def length_without(thing: Thing, left_out: Collection[int]) -> float:
    """Its longest side on its tightest axes, without those sections and all inside them."""
    gone = set(left_out)
    kept = [thing.boxes]
    for index, section in enumerate(thing.sections):
        if section.parent in gone:
            gone.add(index)
        if index not in gone:
            kept.append(section.boxes)
    by_axes = zip(*(boxes for boxes in kept if boxes), strict=True)
    return length_of([box_around(boxes) for boxes in by_axes])


def length_of(boxes: Sequence[Box]) -> float:
    """The longest side of the tightest of them, or 0 if there are none."""
    return max(_sides(boxes[tightest(boxes)])) if boxes else 0.0


def tightest(boxes: Sequence[Box], share: float = _CLEARLY_TIGHTER) -> int:
    """The index of the first one such that none has less than that share of its volume."""
    volumes = [math.prod(side + _PADDING for side in _sides(box)) for box in boxes]
    least = min(volumes)
    return next(i for i, volume in enumerate(volumes) if volume * share <= least)


def box_around(boxes: Sequence[Box]) -> Box:
    lows, highs = zip(*boxes, strict=True)
    low_x, low_y, low_z = map(min, zip(*lows, strict=True))
    high_x, high_y, high_z = map(max, zip(*highs, strict=True))
    return ((low_x, low_y, low_z), (high_x, high_y, high_z))


def _sides(box: Box) -> list[float]:
    return [high - low for low, high in zip(*box, strict=True)]
