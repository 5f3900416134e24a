"""The most even way to put armies on sides. A night has few, so every way is tried."""

from collections.abc import Iterator, Sequence
from fractions import Fraction


def even_sides(strengths: Sequence[Fraction], side_count: int) -> list[int]:
    """A side for each army, from 1, so that the strongest and the weakest side are closest.

    Of equally good ways it takes the most even in between, and then in the number of armies.
    """

    def unevenness(sides: list[int]) -> tuple[Fraction, Fraction, int]:
        totals = dict.fromkeys(sides, Fraction(0))
        for side, strength in zip(sides, strengths, strict=True):
            totals[side] += strength
        gap = max(totals.values()) - min(totals.values())
        spread = sum((total**2 for total in totals.values()), Fraction(0))
        return gap, spread, sum(sides.count(side) ** 2 for side in totals)

    ways = (sides for sides in _every_way(len(strengths)) if max(sides) == side_count)
    return min(ways, key=unevenness)


def _every_way(army_count: int) -> Iterator[list[int]]:
    """Each army joins an earlier one's side, or opens the next. Eight armies have 4,140 ways."""
    if army_count == 0:
        yield []
        return
    for earlier in _every_way(army_count - 1):
        for side in range(1, max(earlier, default=0) + 2):
            yield [*earlier, side]
