"""The track of Size Damage, and boxes for the other models of a card."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil

from cards.card import Block, Paragraph, Track, TrackRow
from cards.wording import isolated, lead_in
from creations.rules.unit import Attack

SIZE_DAMAGE = "Size Damage"
_MOST_STRIPS = 2
# Past these, a card for each model serves better than boxes for the others.
MOST_MODELS = 6
_MOST_BOXES = 14


def size_track(
    size: int, columns: int, rows_at: Callable[[list[int]], Iterable[TrackRow]], each_point: str
) -> Iterator[Block]:
    """A box for each point of Size Damage or, on a huge unit, for every few points.

    `rows_at` gives what is left after so many points. `each_point` says what one of them takes.
    """
    most_boxes = columns * _MOST_STRIPS - 1  # The first column is for no damage.
    points_a_box = ceil(size / most_boxes)
    if points_a_box > 1:
        yield Paragraph(f"One box for every {points_a_box} points.", each_point)
    steps = (*range(0, size, points_a_box), size)
    strips = ceil(len(steps) / columns)  # The steps are shared evenly between these.
    steps_a_strip = ceil(len(steps) / strips)
    for start in range(0, len(steps), steps_a_strip):
        strip = steps[start : start + steps_a_strip]
        survived = [step for step in strip if step < size]
        ending = "Out" if size in strip else ""
        yield Track(SIZE_DAMAGE, strip, tuple(rows_at(survived)), ending)


def boxes_for_the_others(size: int, attacks: Iterable[Attack], count: int) -> Iterator[Block]:
    """The track, and the boxes of weapons, serve only the first of a card's models."""
    if count <= 1:
        return
    if 1 < size <= _MOST_BOXES and count <= MOST_MODELS:
        for number in range(2, count + 1):
            yield Paragraph(f"No. {number}:", SIZE_DAMAGE, boxes=size)
    for attack in attacks:
        if attack.one_use:
            text = f"{attack.count} each"
            if size <= 1:  # No numbered lines above this one say whom it is for.
                text += " for the others"
            shots = attack.count * (count - 1)
            boxes = shots if shots <= _MOST_BOXES else 0
            yield Paragraph(lead_in(isolated(attack.name)), text, boxes)
