"""Whether figures sit, and what they are in or on."""

from collections.abc import Sequence

import numpy as np

from creations.ldraw.survey import part_kinds
from creations.ldraw.survey.figures import Figure
from creations.ldraw.survey.found import Thing
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.overlaps import Indices
from creations.ldraw.survey.pieces import Pieces
from creations.ldraw.survey.roles import Role
from creations.ldraw.survey.solids import NOBODY, Solids

_LEAST_LIFT = 0.45  # The sine of the angle by which both legs of a seated figure point forwards.
_DEPTHS = (4, 12)  # In LDU, as are all lengths here: how far under a figure its floor is sought.
_REACH = 2
_REACH_OF_SEAT = 20
_THICKEST_GROUND = 24


def has_legs_forward(pieces: Pieces, figure: Figure) -> bool:
    forward = -pieces.solids.axes[figure.torso, 2]
    lifts = [pieces.solids.axes[leg, 1] @ forward for leg in _legs(pieces, figure)]
    return bool(lifts) and bool(min(lifts) >= _LEAST_LIFT)


def find_carriers(
    layout: Layout, pieces: Pieces, figures: Sequence[Figure], things: Sequence[Thing]
) -> list[int | None]:
    """For each figure, the index of the thing that is under it, or around it if it sits."""
    if not figures:
        return []
    owners = _owners(layout, things)
    floors = np.flatnonzero(owners != NOBODY)
    solids = layout.solids[floors]
    limbs = [_legs(pieces, figure) or [_lowest(pieces, figure)] for figure in figures]
    users = np.repeat(np.arange(len(figures)), [len(own) for own in limbs])
    legs = pieces.solids[np.concatenate(limbs)]
    torsos = np.array([figure.torso for figure in figures])
    tries = _floors_under(legs, pieces.solids[torsos[users]], solids)
    is_seated = np.array([has_legs_forward(pieces, figure) for figure in figures])
    tries.append(np.where(is_seated[users], solids.nearest(legs.middles, _REACH_OF_SEAT), NOBODY))
    carriers: list[int | None] = [None] * len(figures)
    for found in reversed(tries):  # So the earlier ones have the last word.
        for leg in np.flatnonzero(found != NOBODY):
            carriers[users[leg]] = int(owners[floors[found[leg]]])
    return carriers


def _floors_under(legs: Solids, torsos: Solids, floors: Solids) -> list[Indices]:
    """Tries both the figure's own way down, which tilts with its vehicle, and the model's."""
    tries = []
    for depth in _DEPTHS:
        for down in (torsos.axes[:, 1], np.full(legs.origins.shape, (0.0, 1.0, 0.0))):
            reaches = (np.abs(np.einsum("nij,nj->ni", legs.axes, down)) * legs.halves).sum(axis=1)
            tries.append(floors.nearest(legs.middles + down * (reaches + depth)[:, None], _REACH))
    return tries


def _owners(layout: Layout, things: Sequence[Thing]) -> Indices:
    """For each part, its thing. Baseplates and mere paving carry nobody."""
    owners = np.full(len(layout.labels), NOBODY)
    is_paving = layout.flags(part_kinds.is_paving) | layout.is_baseplate
    for index, thing in enumerate(things):
        parts = list(thing.parts)
        height = layout.bottoms[parts].max() - layout.model.boxes[parts, 0, 1].min()
        if height > _THICKEST_GROUND or not is_paving[parts].all():
            owners[parts] = index
    owners[layout.is_baseplate] = NOBODY
    return owners


def _legs(pieces: Pieces, figure: Figure) -> list[int]:
    return [piece for piece in figure.body if pieces.roles[piece] == Role.LEGS]


def _lowest(pieces: Pieces, figure: Figure) -> int:
    return figure.body[pieces.solids.boxes[figure.body, 1, 1].argmax()]
