"""Exact odds of the game's exploding dice (1.4, 5.1), by convolution."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from creations.values.dice import MAX_DICE, Dice
from creations.values.faults import RefusedError

MAX_ATTACKERS = 100
_BONUS_DICE = 24  # A longer chain has a chance below 1e-18.
_NEGLIGIBLE = 1e-13


@dataclass(frozen=True)
class Roll:
    dice: Dice
    crankiness: int = 0
    can_fail: bool = True  # All ones is a Critical Failure, except in QuikWars.

    def times(self, count: int) -> "Roll":
        return Roll(self.dice * count, self.crankiness, self.can_fail)


@dataclass(frozen=True, eq=False)
class Spread:
    """`chances[i]` is that of a total of `lowest + i`. A Critical Failure is kept apart."""

    lowest: int
    chances: NDArray[np.float64]
    failure: float

    @cached_property
    def _from_the_top(self) -> NDArray[np.float64]:
        return np.append(np.cumsum(self.chances[::-1])[::-1], 0.0)

    def above(self, totals: NDArray[np.int_]) -> NDArray[np.float64]:
        return self._from_the_top[
            np.minimum(np.maximum(totals + 1 - self.lowest, 0), len(self.chances))
        ]


def _one_die(sides: int, crankiness: int) -> NDArray[np.float64]:
    """From a total of `1 - crankiness` up. A Bonus Die is optional, so it adds no less than 0."""
    chances = np.zeros(sides + 6 * _BONUS_DICE)
    chances[: sides - 1] = 1 / sides
    for sixes in range(_BONUS_DICE):
        for face in range(1, 6):
            bonus = sixes * (6 - crankiness) + max(0, face - crankiness)
            chances[sides - 1 + bonus] += 6.0 ** -(sixes + 1) / sides
    return chances


@lru_cache(maxsize=64)
def _spectrum(sides: int, crankiness: int, length: int) -> NDArray[np.complex128]:
    return np.fft.rfft(_one_die(sides, crankiness), length)


@lru_cache(maxsize=256)
def spread_of(roll: Roll) -> Spread:
    pool, count = roll.dice.pool, roll.dice.count
    lowest = count * (1 - roll.crankiness) + roll.dice.constant
    if not pool:
        return Spread(lowest, np.ones(1), 0)
    reach = sum((sides + 6) * n for sides, n in pool) + 6 * _BONUS_DICE
    length = 1 << reach.bit_length()
    spectrum = prod(_spectrum(sides, roll.crankiness, length) ** n for sides, n in pool)
    chances = np.maximum(np.fft.irfft(spectrum, length)[:reach], 0)
    failure = prod(float(sides) ** -n for sides, n in pool) * roll.can_fail
    chances[0] = max(0, chances[0] - failure)
    return Spread(lowest, chances, failure)


@lru_cache(maxsize=256)
def totals_of(roll: Roll, as_armor: bool) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """Totals, none below 0, and their chances. A failed Armor roll leaves only its constant."""
    spread = spread_of(roll)
    totals = np.append(
        spread.lowest + np.arange(len(spread.chances)), roll.dice.constant * as_armor
    )
    return np.maximum(totals, 0), np.append(spread.chances, spread.failure)


def _tidy(chance: float) -> float:
    return round(min(1.0, chance), 12)


@lru_cache(maxsize=4096)
def hit_chance(skill: Roll, use: int, modifier: int = 0) -> float:
    spread = spread_of(skill)
    if use <= 0:  # No total is below 0.
        return _tidy(1 - spread.failure)
    return _tidy(float(spread.above(np.array([use - modifier - 1]))[0]))


@lru_cache(maxsize=16384)
def wound_chance(damage: Roll, armor: Roll) -> float:
    totals, chances = totals_of(armor, as_armor=True)
    return _tidy(float(spread_of(damage).above(totals) @ chances))


def most_attackers(damage: Roll) -> int:
    return min(MAX_ATTACKERS, MAX_DICE // max(1, damage.dice.count))


def kill_chance(hit: float, damage: Roll, armor: Roll, attackers: int = 1) -> float:
    """In a Combined Attack each rolls to hit, and the Damage of all the hits is one roll."""
    if attackers > most_attackers(damage):
        limit = f"{MAX_ATTACKERS} attackers, and {MAX_DICE} dice in their combined roll"
        raise RefusedError(f"That is too many attackers: the limit is {limit}.")
    weights = {
        k: comb(attackers, k) * hit**k * (1 - hit) ** (attackers - k)
        for k in range(1, attackers + 1)
    }
    return _tidy(
        sum(w * wound_chance(damage.times(k), armor) for k, w in weights.items() if w > _NEGLIGIBLE)
    )


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"
