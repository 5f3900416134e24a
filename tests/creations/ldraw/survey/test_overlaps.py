import numpy as np
import pytest

from creations.ldraw.survey.overlaps import Pairs, overlaps
from creations.ldraw.survey.touching import linked


def random_boxes(random, count):
    """Most are of a brick's size, and a few are huge."""
    lows = random.uniform(-500, 500, (count, 3))
    sides = random.uniform(0, 150, (count, 3))
    sides[:3] *= 1000
    return np.stack([lows, lows + sides], axis=1)


@pytest.mark.parametrize("seed", range(3))
def test_the_grid_finds_each_pair_that_comparing_all_would(seed):
    random = np.random.default_rng(seed)
    firsts = random_boxes(random, 300)
    seconds = random_boxes(random, 200)
    meet = (firsts[:, None, 0] <= seconds[:, 1]) & (seconds[:, 0] <= firsts[:, None, 1])
    pairs = overlaps(firsts, seconds)
    found = np.column_stack([pairs.first, pairs.second])
    assert sorted(found.tolist()) == np.argwhere(meet.all(axis=2)).tolist()


def test_a_pile_in_one_spot_gives_few_pairs_that_still_link_it_all():
    pile = np.tile([[0.0, 0, 0], [20, 20, 20]], (3000, 1, 1))
    pairs = overlaps(pile, pile)
    assert len(pairs.first) < 100 * len(pile)
    assert set(linked(len(pile), pairs)) == {0}


def test_a_chain_in_any_order_is_one_group():
    order = np.random.default_rng(1).permutation(500)
    assert set(linked(500, Pairs(order[:-1], order[1:]))) == {0}
