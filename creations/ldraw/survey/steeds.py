"""Moulded animals that can be ridden, each with its saddle and all else that it wears."""

from dataclasses import dataclass

import numpy as np

from creations.ldraw.survey import part_kinds
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.overlaps import Flags, Indices
from creations.ldraw.survey.solids import NOBODY
from creations.ldraw.survey.touching import linked, members_of

_HALVES_APART = 12  # In LDU: the most between the origins of the halves of one body.
_MOST_LINKS = 4  # From a body to its neck, its head, its head's armour and a horn on that.
_LONGEST_FILLING = 41  # A brick or a plate of 1 x 2 fills the gap in a horse's back.
_ABOVE_THE_HOOVES = 5


@dataclass(frozen=True)
class Steed:
    name: str
    body: int
    parts: list[int]


def find_steeds(layout: Layout, is_free: Flags) -> list[Steed]:
    bodies = np.flatnonzero(is_free & layout.flags(lambda label: bool(part_kinds.steed_in(label))))
    if not len(bodies):
        return []
    owners = np.full(len(is_free), NOBODY)  # For each part, the body of its steed.
    owners[bodies] = bodies[_whole_bodies(layout, bodies)]
    is_tack = is_free & layout.flags(part_kinds.is_of_a_steed)
    for _ in range(_MOST_LINKS):
        _spread(layout, owners, is_tack)
    _add_fillings(layout, owners, bodies, is_free)
    _add_loads(layout, owners, is_free)
    return [
        Steed(part_kinds.steed_in(layout.labels[body]), body, parts)
        for body, parts in members_of(owners).items()
    ]


def _whole_bodies(layout: Layout, bodies: Indices) -> Indices:
    origins = layout.solids.origins[bodies]
    pairs = layout.solids[bodies].around(origins, _HALVES_APART)
    apart = np.linalg.norm(origins[pairs.first] - origins[pairs.second], axis=1)
    return linked(len(bodies), pairs.where(apart <= _HALVES_APART))


def _spread(layout: Layout, owners: Indices, is_wanted: Flags) -> None:
    """Gives each wanted part that touches a steed to the one whose body is nearest."""
    pairs = layout.contacts.pairs
    parts = np.concatenate([pairs.first, pairs.second])
    bodies = owners[np.concatenate([pairs.second, pairs.first])]
    is_offered = is_wanted[parts] & (owners[parts] == NOBODY) & (bodies != NOBODY)
    parts = parts[is_offered]
    bodies = bodies[is_offered]
    middles = layout.solids.middles
    order = np.argsort(np.linalg.norm(middles[parts] - middles[bodies], axis=1))
    served, best = np.unique(parts[order], return_index=True)
    owners[served] = bodies[order][best]


def _add_fillings(layout: Layout, owners: Indices, bodies: Indices, is_free: Flags) -> None:
    small = np.flatnonzero(is_free & (owners == NOBODY) & (layout.lengths <= _LONGEST_FILLING))
    nearest = layout.solids[bodies].nearest(layout.solids.middles[small], reach=0)
    for part, body in zip(
        small[nearest != NOBODY], bodies[nearest[nearest != NOBODY]], strict=True
    ):
        offset = layout.solids.middles[part] - layout.solids.origins[body]
        if np.linalg.norm(offset) < _LONGEST_FILLING:
            owners[part] = owners[body]


def _add_loads(layout: Layout, owners: Indices, is_free: Flags) -> None:
    """Such as a sword in the saddle's clip: it touches nothing else, and is off the ground."""
    groups = layout.contacts.groups_among(is_free & (owners == NOBODY))
    for group in members_of(groups).values():
        is_gear = all(layout.labels[part].is_for_figures for part in group)
        if not is_gear and layout.lengths[group].sum() > 4 * _LONGEST_FILLING:
            continue
        touched = (owners[other] for part in group for other in layout.contacts.of(part))
        body = next((owner for owner in touched if owner != NOBODY), None)
        if body is None:
            continue
        if layout.bottoms[group].max() < layout.bottoms[body] - _ABOVE_THE_HOOVES:
            owners[group] = body
