"""Where figures' hands close, and which piece each hand is closed around."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from creations.ldraw.reading.parts import Part
from creations.ldraw.survey.bodies import Bodies
from creations.ldraw.survey.found import Point
from creations.ldraw.survey.overlaps import Indices
from creations.ldraw.survey.pieces import Pieces
from creations.ldraw.survey.roles import Role
from creations.ldraw.survey.solids import NOBODY, TINY, Numbers

_GRIP_OF_HAND = (0, -0.8, -9.9)  # On the hand's own axes.
_GRIPS_OF_ODD_HANDS = {"977": (-4, 2, 0)}
# On a torso's axes, for one whose arms hang as they come from the factory.
_RESTING_GRIPS = ((-24.8, 33.1, -17.5), (24.8, 33.1, -17.5))
_CLIP_FROM_END = 5  # In LDU, as are all lengths here. It is on an arm that has its own hand.
_REACH = 3  # From a grip to the box of what it holds.
# From a grip to the surface of what it holds. A handle's is 4 away.
_FIRM = 4.6
_NEAR_AN_ACCESSORY = 12  # Builders place these by eye.
_MOST_HANDS = 4  # A figure seems to have more if several are put in one spot.
_MOST_TRIED = 6  # Pieces for one hand.
_MOST_TRIANGLES = 20_000  # Nothing that has more is made to be held.


@dataclass(frozen=True)
class Grip:
    figure: int
    hand: int
    piece: int
    distance: float

    @property
    def is_firm(self) -> bool:
        return self.distance <= _FIRM


@dataclass(frozen=True)
class _Hands:
    figures: Indices
    grips: Numbers


def find_grips(pieces: Pieces, bodies: Bodies, holdable: Indices) -> list[Grip]:
    """At most one for each hand, and one for each piece.

    Accessories come before plain parts. A hand with a choice leaves the first pick to the others.
    """
    options = _options(pieces, _hands(pieces, bodies), holdable)
    choices = Counter(grip.hand for grip in options if grip.is_firm)
    options.sort(
        key=lambda grip: (
            pieces.roles[grip.piece] == Role.NONE,
            not grip.is_firm,
            choices[grip.hand],
            grip.distance,
        )
    )
    by_hand: dict[int, Grip] = {}
    taken = set()
    loads: Counter[int] = Counter()
    for grip in options:
        is_open = grip.hand not in by_hand and loads[grip.figure] < _MOST_HANDS
        if is_open and grip.piece not in taken:
            loads[grip.figure] += 1
            by_hand[grip.hand] = grip
            taken.add(grip.piece)
    return list(by_hand.values())


def _options(pieces: Pieces, hands: _Hands, holdable: Indices) -> list[Grip]:
    pairs = pieces.solids[holdable].around(hands.grips, _REACH)
    tries: Counter[int] = Counter()
    options = []
    for hand, piece in zip(pairs.first.tolist(), holdable[pairs.second].tolist(), strict=True):
        tries[hand] += 1
        if tries[hand] > _MOST_TRIED:
            continue
        distance = _distance(pieces, piece, hands.grips[hand])
        if distance <= (_FIRM if pieces.roles[piece] == Role.NONE else _NEAR_AN_ACCESSORY):
            options.append(Grip(int(hands.figures[hand]), hand, piece, distance))
    return options


def _hands(pieces: Pieces, bodies: Bodies) -> _Hands:
    """A figure without hands grips with the ends of its arms, or else where those would be."""
    hands = pieces.having(Role.HAND)
    hands = hands[bodies.wearers[hands] != NOBODY]
    arms = pieces.having(Role.ARM)
    arms = arms[~np.isin(bodies.wearers[arms], [NOBODY, *bodies.wearers[hands]])]
    limbs = np.concatenate([hands, arms])
    armless = bodies.torsos[~np.isin(bodies.wearers[bodies.torsos], bodies.wearers[limbs])]
    own_grips = [
        *(_GRIPS_OF_ODD_HANDS.get(pieces.labels[hand].number, _GRIP_OF_HAND) for hand in hands),
        *(_clip_of(pieces.parts[arm]) for arm in arms),
        *_RESTING_GRIPS * len(armless),
    ]
    holders = np.concatenate([limbs, armless.repeat(len(_RESTING_GRIPS))])
    grips = pieces.solids[holders].placed(np.array(own_grips, float).reshape(-1, 3))
    return _Hands(bodies.wearers[holders], grips)


@lru_cache(maxsize=16)
def _clip_of(arm: Part) -> Point:
    """The middle of the end that is farthest from the shoulder, which is its origin."""
    distances = np.linalg.norm(arm.points, axis=1)
    end = arm.points[distances >= distances.max() - 2 * _CLIP_FROM_END]
    x, y, z = ((end.min(axis=0) + end.max(axis=0)) / 2).tolist()
    return (x, y, z)


def _distance(pieces: Pieces, piece: int, grip: Numbers) -> float:
    """To the nearest side of a triangle. A box is not enough: a whip's has room for a figure."""
    triangles = pieces.parts[piece].mesh.triangles
    if len(triangles) > _MOST_TRIANGLES:
        return float("inf")
    own_grip = pieces.solids.axes[piece] @ (grip - pieces.solids.origins[piece])
    starts = triangles.reshape(-1, 3)
    sides = triangles[:, [1, 2, 0]].reshape(-1, 3) - starts
    offsets = own_grip.astype(np.float32) - starts
    shares = np.einsum("ni,ni->n", offsets, sides) / (np.einsum("ni,ni->n", sides, sides) + TINY)
    misses = offsets - shares.clip(0, 1)[:, None] * sides
    return float(np.sqrt(np.einsum("ni,ni->n", misses, misses).min()))
