"""Chooses what to take along so as to come as close to a limit as possible, and not past it.

This is the subset-sum problem. A set of sums is held as the bits of one integer: bit 7 is set if
some choice costs 7. Adding a cost to every sum in the set is then one shift.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Parcel:
    """Some equal pieces. In a list, the parcels that travel inside one follow it at once."""

    cost: int  # Of one piece, and not below 0.
    fewest: int  # The pieces that must be taken. With 0 it may stay behind.
    most: int
    is_divisible: bool  # Whether a number between those two will do.
    inside: int = 0  # How many of the following parcels stay behind if this one does.


def best_packing(parcels: Sequence[Parcel], limit: int) -> list[int] | None:
    """The pieces to take of each parcel, or None if those that must be taken pass the limit.

    Of equally close choices, it is the one that takes the earlier parcels, and takes them whole.
    """
    if limit < 0:
        return None
    sums = _sums_from_each_on(parcels, limit)
    if not sums[0]:
        return None
    to_spend = sums[0].bit_length() - 1
    taken = [0] * len(parcels)
    index = 0
    while index < len(parcels):
        parcel = parcels[index]
        taken[index] = _pieces_to_take(
            parcel, to_spend, sums[index + 1], sums[_past(parcels, index)]
        )
        to_spend -= taken[index] * parcel.cost
        index = index + 1 if taken[index] else _past(parcels, index)
    return taken


def _past(parcels: Sequence[Parcel], index: int) -> int:
    """The index of the next parcel that is not inside this one."""
    return index + 1 + parcels[index].inside


def _sums_from_each_on(parcels: Sequence[Parcel], limit: int) -> list[int]:
    """For each index, the set of sums that the parcels from there on can make."""
    sums = [0] * len(parcels) + [1]  # After the last there is only the sum 0.
    for index in reversed(range(len(parcels))):
        parcel = parcels[index]
        sums[index] = _with_some_of(parcel, sums[index + 1], limit)
        if parcel.fewest == 0:
            sums[index] |= sums[_past(parcels, index)]
    return sums


def _with_some_of(parcel: Parcel, sums: int, limit: int) -> int:
    """The sums once at least one piece is added."""
    if parcel.most == 0:
        return 0
    if not parcel.is_divisible:
        return _plus(sums, parcel.most * parcel.cost, limit)
    pieces = max(1, parcel.fewest)
    sums = _plus(sums, pieces * parcel.cost, limit)
    step = 1
    while pieces < parcel.most:  # Optional steps of 1, 2, 4 and so on make every number.
        step = min(step, parcel.most - pieces)
        sums |= _plus(sums, step * parcel.cost, limit)
        pieces += step
        step *= 2
    return sums


def _plus(sums: int, cost: int, limit: int) -> int:
    if cost > limit:
        return 0
    up_to_the_limit = (1 << (limit + 1)) - 1
    return (sums << cost) & up_to_the_limit


def _pieces_to_take(parcel: Parcel, to_spend: int, if_taken: int, if_left: int) -> int:
    """All, or else none, or else the most, such that the later parcels can spend the rest."""
    if parcel.most and _holds(if_taken, to_spend - parcel.most * parcel.cost):
        return parcel.most
    if parcel.fewest == 0 and _holds(if_left, to_spend):
        return 0
    fewer = range(parcel.most - 1, 0, -1)
    return next(pieces for pieces in fewer if _holds(if_taken, to_spend - pieces * parcel.cost))


def _holds(sums: int, wanted: int) -> bool:
    return wanted >= 0 and (sums >> wanted) & 1 == 1
