"""Which parts touch, and the groups that they make."""

import numpy as np

from creations.ldraw.geometry import Boxes
from creations.ldraw.survey.overlaps import Flags, Indices, Pairs, grown, overlaps
from creations.ldraw.survey.solids import NOBODY, Solids

_WIDEST_GAP = 1  # In LDU, between parts that touch.


class Contacts:
    def __init__(self, solids: Solids, boxes: Boxes) -> None:
        """`boxes` are the exact ones, on the file's axes."""
        self._count = len(boxes)
        pairs = overlaps(grown(boxes, _WIDEST_GAP), boxes)
        pairs = pairs.where(pairs.first < pairs.second)
        self.pairs = pairs.where(solids.are_within(pairs, _WIDEST_GAP))
        askers = np.concatenate([self.pairs.first, self.pairs.second])
        order = np.argsort(askers, kind="stable")
        self._neighbours = np.concatenate([self.pairs.second, self.pairs.first])[order]
        self._starts = np.searchsorted(askers[order], np.arange(self._count + 1))

    def of(self, part: int) -> list[int]:
        """The parts that it touches."""
        neighbours: list[int] = self._neighbours[
            self._starts[part] : self._starts[part + 1]
        ].tolist()
        return neighbours

    def among(self, chosen: Flags) -> Pairs:
        return self.pairs.where(chosen[self.pairs.first] & chosen[self.pairs.second])

    def groups_among(self, chosen: Flags) -> Indices:
        """Each chosen part's group, as `linked` names it. The others have NOBODY."""
        return np.where(chosen, linked(self._count, self.among(chosen)), NOBODY)


def linked(count: int, links: Pairs) -> Indices:
    """For each of `count` members, the lowest member that a chain of links leads to."""
    groups = np.arange(count)
    while len(links.first):
        higher = np.maximum(links.first, links.second)
        np.minimum.at(groups, higher, np.minimum(links.first, links.second))
        while not np.array_equal(groups[groups], groups):
            groups = groups[groups]
        links = Pairs(groups[links.first], groups[links.second])
        links = links.where(links.first != links.second)
    return groups


def members_of(groups: Indices) -> dict[int, list[int]]:
    """By group, in the order of their first members. NOBODY makes no group."""
    members: dict[int, list[int]] = {}
    for member, group in enumerate(groups.tolist()):
        if group != NOBODY:
            members.setdefault(group, []).append(member)
    return members
