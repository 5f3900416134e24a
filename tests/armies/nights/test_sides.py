"""The most even sides."""

from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from armies.nights.sides import even_sides


def gap(strengths, sides):
    totals = dict.fromkeys(sides, 0)
    for side, strength in zip(sides, strengths, strict=True):
        totals[side] += strength
    return max(totals.values()) - min(totals.values())


def test_it_finds_what_taking_turns_to_pick_would_miss():
    assert even_sides([Fraction(total) for total in (8, 7, 6, 5, 4)], 2) == [1, 1, 2, 2, 2]


def test_of_equally_even_ways_it_takes_the_one_with_as_many_armies_a_side():
    assert even_sides([Fraction(total) for total in (5, 0, 0, 5)], 2).count(1) == 2


@settings(max_examples=25)
@given(st.lists(st.integers(0, 600), min_size=3, max_size=6), st.integers(2, 3))
def test_no_other_way_is_more_even(halves, side_count):
    strengths = [Fraction(half, 2) for half in halves]
    sides = even_sides(strengths, side_count)
    assert set(sides) == set(range(1, side_count + 1))
    ways = product(range(side_count), repeat=len(halves))
    best = min(gap(halves, way) for way in ways if len(set(way)) == side_count)
    assert gap(halves, sides) == best
