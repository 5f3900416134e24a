"""Puts figures together: a torso with a head, and then whatever is fixed to those."""

import re
from dataclasses import dataclass

import numpy as np

from creations.ldraw.survey.overlaps import Indices
from creations.ldraw.survey.pieces import Pieces
from creations.ldraw.survey.roles import Role
from creations.ldraw.survey.solids import NOBODY, Numbers, Solids

_TORSOS = (Role.TORSO, Role.TORSO_WITH_HEAD)
_REACH_OF_NECK = 5  # In LDU, as are all reaches.
# What ghosts and ladies have in place of legs.
_BRICK_LEGS = re.compile(r"(brick|plate) 1 x 2$|slope (brick )?(65|75) 2 x [12] x 2")
_BELOW_THE_WAIST = ((0, 36, 0), (0, 50, 0), (0, 60, 0))  # On the torso's axes.
_MOST_OFF_MIDDLE = 2


@dataclass(frozen=True)
class _Joint:
    role: Role
    holders: tuple[Role, ...]  # What a piece of that role can be fixed to.
    reach: float
    is_at_top: bool = False  # It is fixed by its top, and not by its origin.


# In the order in which a figure is put together.
_JOINTS = (
    _Joint(Role.ARM, _TORSOS, reach=8),
    _Joint(Role.HAND, (Role.ARM,), reach=12),
    _Joint(Role.HAND, _TORSOS, reach=22),  # Its arm is missing, or is moulded with the torso.
    _Joint(Role.HIPS, _TORSOS, reach=8, is_at_top=True),
    _Joint(Role.LEGS, (*_TORSOS, Role.HIPS), reach=10, is_at_top=True),
    _Joint(Role.LEGS, _TORSOS, reach=16, is_at_top=True),  # Its hips are missing.
    _Joint(Role.WORN, (*_TORSOS, Role.HEAD, Role.HIPS, Role.LEGS), reach=5),
    _Joint(Role.WORN, (Role.WORN,), reach=4),  # A plume on a helmet.
    _Joint(Role.HEAD, (Role.HEAD,), reach=0),  # A head inside a ghost's shroud.
)


@dataclass(frozen=True)
class Bodies:
    torsos: Indices  # The piece that is each figure's torso.
    wearers: Indices  # For each piece, the figure that it belongs to, or NOBODY.


def find_bodies(pieces: Pieces) -> Bodies:
    heads = _heads_by_torso(pieces)
    torsos = np.array(sorted(heads), np.int64)
    wearers = np.full(len(pieces.parts), NOBODY)
    for figure, torso in enumerate(torsos.tolist()):
        wearers[[torso, heads[torso]]] = figure
    if len(torsos):
        for joint in _JOINTS:
            _join(pieces, wearers, joint)
        _add_brick_legs(pieces, wearers, torsos)
    return Bodies(torsos, wearers)


def _heads_by_torso(pieces: Pieces) -> dict[int, int]:
    """No head serves two torsos."""
    torsos = pieces.having(Role.TORSO)
    heads = pieces.having(Role.HEAD)
    pairs = pieces.solids[heads].around(_necks(pieces.solids[torsos]), _REACH_OF_NECK)
    found = {torso: torso for torso in pieces.having(Role.TORSO_WITH_HEAD).tolist()}
    taken = set()
    for torso, head in zip(torsos[pairs.first].tolist(), heads[pairs.second].tolist(), strict=True):
        if torso not in found and head not in taken:
            found[torso] = head
            taken.add(head)
    return found


def _necks(torsos: Solids) -> Numbers:
    own_necks = np.zeros_like(torsos.origins)
    own_necks[:, 1] = torsos.own_boxes[:, 0, 1]
    return torsos.placed(own_necks)


def _tops(solids: Solids) -> Numbers:
    own_tops = solids.own_boxes.mean(axis=1)
    own_tops[:, 1] = solids.own_boxes[:, 0, 1]
    return solids.placed(own_tops)


def _join(pieces: Pieces, wearers: Indices, joint: _Joint) -> None:
    loose = pieces.having(joint.role)
    loose = loose[wearers[loose] == NOBODY]
    holders = pieces.having(*joint.holders)
    holders = holders[wearers[holders] != NOBODY]
    solids = pieces.solids[loose]
    points = _tops(solids) if joint.is_at_top else solids.origins
    nearest = pieces.solids[holders].nearest(points, joint.reach)
    is_held = nearest != NOBODY
    wearers[loose[is_held]] = wearers[holders[nearest[is_held]]]


def _add_brick_legs(pieces: Pieces, wearers: Indices, torsos: Indices) -> None:
    legless = torsos[~np.isin(wearers[torsos], wearers[pieces.having(Role.HIPS, Role.LEGS)])]
    if not len(legless):
        return
    bricks = np.flatnonzero([bool(_BRICK_LEGS.match(label.subject)) for label in pieces.labels])
    solids = pieces.solids[legless]
    for own_point in _BELOW_THE_WAIST:
        points = solids.placed(np.full(solids.origins.shape, own_point, float))
        nearest = pieces.solids[bricks].nearest(points, reach=0)
        for figure in np.flatnonzero(nearest != NOBODY):
            brick = bricks[nearest[figure]]
            offset = solids.axes[figure, 0] @ (pieces.solids.middles[brick] - points[figure])
            if abs(offset) <= _MOST_OFF_MIDDLE:
                wearers[brick] = wearers[legless[figure]]
