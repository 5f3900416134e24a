"""Sorts the parts that belong to no figure and no steed into separate things."""

import re
from dataclasses import dataclass

import numpy as np

from creations.ldraw.geometry import Boxes
from creations.ldraw.reading.placing import Submodel
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.overlaps import Flags, Indices, Pairs, grown, joined, overlaps
from creations.ldraw.survey.solids import NOBODY, Numbers
from creations.ldraw.survey.touching import linked, members_of

_CART_NAME = re.compile(r"(?i)cart|wagon|trailer|cannon|catapult|ballista|chariot")
_SAME_LEVEL = 10  # In LDU, as are all lengths here.
_LOOSE_FIT = 20  # The widest gap between a thing and a bit of it that hangs in the air.
_GAP_IN_A_WALL = 42  # Two studs, between what stands on one baseplate.
_PARTS_FOR_EACH_OF_A_BIT = 3  # A thing has at least so many times the parts of a bit of it.


@dataclass(frozen=True)
class _Groups:
    """Each array but the first has an entry for each group, at the group's number."""

    of_part: Indices
    counts: Indices
    boxes: Boxes
    is_mobile: Flags  # It has wheels on the ground, or is little more than a cannon.
    is_on_baseplate: Flags

    @property
    def bottoms(self) -> Numbers:
        return self.boxes[:, 1, 1]


def find_groups(layout: Layout, is_free: Flags) -> list[list[int]]:
    is_built = is_free & ~layout.is_baseplate
    touching = _described(layout, layout.contacts.groups_among(is_built))
    groups = _described(layout, _with_carts_apart(layout, touching))
    links = joined([_loose_bits(layout, groups), _walls(layout, groups)])
    merged = linked(len(is_free), links)[groups.of_part]
    of_part = np.where(is_built, merged, NOBODY)
    return list(members_of(_with_baseplates(layout, _described(layout, of_part))).values())


def _described(layout: Layout, of_part: Indices) -> _Groups:
    count = len(of_part)
    parts = np.flatnonzero(of_part != NOBODY)
    groups = of_part[parts]
    lows = np.full((count, 3), np.inf)
    highs = np.full((count, 3), -np.inf)
    np.minimum.at(lows, groups, layout.model.boxes[parts, 0])
    np.maximum.at(highs, groups, layout.model.boxes[parts, 1])
    counts = np.bincount(groups, minlength=count)
    rolls = layout.is_wheel[parts] & (layout.bottoms[parts] > highs[groups, 1] - _SAME_LEVEL)
    sides = (highs - lows).max(axis=1)
    is_gun = layout.is_cannon[parts] & (2 * layout.lengths[parts] > sides[groups])
    return _Groups(
        of_part=of_part,
        counts=counts,
        boxes=np.stack([lows, highs], axis=1),
        is_mobile=np.isin(np.arange(count), groups[rolls | is_gun]),
        is_on_baseplate=np.isin(np.arange(count), of_part[_on_baseplates(layout).second]),
    )


def _on_baseplates(layout: Layout) -> Pairs:
    """Each baseplate, with each part that touches it."""
    pairs = layout.contacts.pairs
    both_ways = joined([pairs, Pairs(pairs.second, pairs.first)])
    return both_ways.where(layout.is_baseplate[both_ways.first])


def _with_carts_apart(layout: Layout, groups: _Groups) -> Indices:
    """A submodel on its own wheels is only hitched to the rest of its group, or parked by it."""
    of_part = groups.of_part
    carts = np.full(len(of_part), NOBODY)
    members = members_of(of_part)
    for group in np.flatnonzero(groups.is_mobile).tolist():
        for cart in _carts_in(layout, groups, members[group]):
            carts[cart] = cart[0]
    pairs = layout.contacts.among(of_part != NOBODY)
    apart = linked(len(of_part), pairs.where(carts[pairs.first] == carts[pairs.second]))
    return np.where(of_part == NOBODY, NOBODY, apart)


def _carts_in(layout: Layout, groups: _Groups, parts: list[int]) -> list[list[int]]:
    group = groups.of_part[parts[0]]
    ground = groups.bottoms[group] - _SAME_LEVEL
    depth = len(layout.shared_path(parts))
    by_submodel: dict[Submodel, list[int]] = {}
    for part in parts:
        for submodel in layout.paths[part][depth : depth + 1]:
            by_submodel.setdefault(submodel, []).append(part)
    carts = []
    for submodel, own in by_submodel.items():
        wheels = layout.is_wheel[own] & (layout.bottoms[own] > ground)
        seems_a_cart = layout.is_cannon[own].any() or _CART_NAME.search(submodel.name)
        is_lesser = 2 * len(own) <= len(parts)
        if wheels.sum() > 1 and is_lesser and (seems_a_cart or groups.is_on_baseplate[group]):
            carts.append(own)
    return carts


def _loose_bits(layout: Layout, groups: _Groups) -> Pairs:
    """Links each small group that hangs in the air to the largest one that is near or around it."""
    near = joined([_neighbours(layout, groups, _LOOSE_FIT), _enclosed(groups)])
    bits = near.first
    hosts = near.second
    is_small = groups.counts[bits] * _PARTS_FOR_EACH_OF_A_BIT <= groups.counts[hosts]
    hangs = groups.bottoms[bits] < groups.bottoms[hosts] - _SAME_LEVEL
    stands = groups.is_on_baseplate[bits] | groups.is_mobile[bits]
    return _to_largest(near.where(is_small & hangs & ~stands), groups)


def _walls(layout: Layout, groups: _Groups) -> Pairs:
    """Links what is built on baseplates with only a small gap between, or one inside the other."""
    if not groups.is_on_baseplate.any():
        return joined([])
    near = joined([_neighbours(layout, groups, _GAP_IN_A_WALL), _enclosed(groups)])
    is_building = groups.is_on_baseplate & ~groups.is_mobile
    return near.where(is_building[near.first] & is_building[near.second])


def _neighbours(layout: Layout, groups: _Groups, gap: float) -> Pairs:
    """Groups with parts within the gap of each other. The largest group is never the first."""
    parts = np.flatnonzero(groups.of_part != NOBODY)
    askers = parts[groups.of_part[parts] != groups.counts.argmax()]
    found = overlaps(grown(layout.model.boxes[askers], gap), layout.model.boxes[parts])
    pairs = Pairs(askers[found.first], parts[found.second])
    pairs = pairs.where(groups.of_part[pairs.first] != groups.of_part[pairs.second])
    pairs = pairs.where(layout.solids.are_within(pairs, gap))
    return Pairs(groups.of_part[pairs.first], groups.of_part[pairs.second])


def _enclosed(groups: _Groups) -> Pairs:
    """Each group, with each whose box is around its own."""
    numbers = np.flatnonzero(groups.counts)
    boxes = groups.boxes[numbers]
    hosts = numbers[groups.counts[numbers] > 1]
    found = overlaps(boxes, groups.boxes[hosts])
    inner = boxes[found.first]
    outer = grown(groups.boxes[hosts[found.second]], _SAME_LEVEL)
    fits = (outer[:, 0] <= inner[:, 0]) & (inner[:, 1] <= outer[:, 1])
    return Pairs(numbers[found.first], hosts[found.second]).where(np.flatnonzero(fits.all(axis=1)))


def _to_largest(offers: Pairs, groups: _Groups) -> Pairs:
    """For each first, the one pair whose second is the group with the most parts."""
    offers = offers.where(np.argsort(-groups.counts[offers.second], kind="stable"))
    return offers.where(np.unique(offers.first, return_index=True)[1])


def _with_baseplates(layout: Layout, groups: _Groups) -> Indices:
    """Each goes to the largest building on it. Bare ones that touch make a group of their own."""
    touched = _on_baseplates(layout)
    offers = Pairs(touched.first, groups.of_part[touched.second])
    offers = offers.where((offers.second != NOBODY) & ~groups.is_mobile[offers.second])
    taken = _to_largest(offers, groups)
    of_part = groups.of_part.copy()
    of_part[taken.first] = taken.second
    bare = layout.contacts.groups_among(layout.is_baseplate & (of_part == NOBODY))
    return np.where(bare == NOBODY, of_part, bare)
