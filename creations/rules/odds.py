"""Exact odds of dice that earn Bonus Dice (1.4, 5.1), by convolution."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from creations.values.dice import MAX_DICE, Dice
from creations.values.faults import RefusedError

MAX_ATTACKERS = 100
_BONUS_DICE = 24  # A longer chain has a chance below 1e-18.
_NEGLIGIBLE = 1e-13
_ALMOST_ZERO = 1e-300  # Stands in for 0, which has no logarithm.

# A way to roll one die. From its sides and the penalty, it gives the chance of each total
# from `1 - penalty` up. A die may add no more to its face than Bonus Dice would.
Die = Callable[[int, int], NDArray[np.float64]]


def exploding_die(sides: int, penalty: int) -> NDArray[np.float64]:
    """The top face earns a Bonus Die, a d6, and each 6 on that earns another.

    A Bonus Die is optional, so it adds no less than 0.
    """
    top_face = sides - 1
    chances = np.zeros(sides + 6 * _BONUS_DICE)
    chances[:top_face] = 1 / sides
    for sixes in range(_BONUS_DICE):
        for last_face in range(1, 6):
            bonus = sixes * (6 - penalty) + max(0, last_face - penalty)
            chances[top_face + bonus] += 6.0 ** -(sixes + 1) / sides
    return chances


def plain_die(sides: int, _penalty: int) -> NDArray[np.float64]:
    """No face earns a Bonus Die."""
    return np.full(sides, 1 / sides)


@dataclass(frozen=True)
class Roll:
    """Dice, and how a game rolls them."""

    dice: Dice
    penalty: int = 0  # Taken off each die.
    can_fail: bool = True  # Whether all ones is a Critical Failure.
    die: Die = exploding_die

    def times(self, count: int) -> "Roll":
        return replace(self, dice=self.dice * count)


@dataclass(frozen=True, eq=False)
class Spread:
    """`chances[i]` is that of a total of `lowest + i`. A Critical Failure is kept apart."""

    lowest: int
    chances: NDArray[np.float64]
    failure: float

    def above(self, totals: NDArray[np.int_]) -> NDArray[np.float64]:
        """For each of these totals, the chance of a higher one."""
        places = np.maximum(totals + 1 - self.lowest, 0)
        return self._at_least[np.minimum(places, len(self.chances))]

    @cached_property
    def _at_least(self) -> NDArray[np.float64]:
        """`[i]` is the chance of `lowest + i` or more. It ends in a 0, for what is out of reach."""
        from_the_top = np.cumsum(self.chances[::-1])
        return np.append(from_the_top[::-1], 0.0)


@dataclass(frozen=True, eq=False)
class Totals:
    """What a roll can come to, in no order, and the chance of each."""

    values: NDArray[np.int_]
    chances: NDArray[np.float64]


@lru_cache(maxsize=64)
def _log_spectrum(die: Die, sides: int, penalty: int, length: int) -> NDArray[np.complex128]:
    """The logarithm of a die's Fourier transform. Adding these is quicker than raising powers."""
    spectrum = np.fft.rfft(die(sides, penalty), length)
    return np.log(np.where(spectrum == 0, _ALMOST_ZERO, spectrum))


@lru_cache(maxsize=256)
def spread_of(roll: Roll) -> Spread:
    """Adding dice multiplies their Fourier transforms, which is quick even for hundreds."""
    pool = roll.dice.pool
    lowest = roll.dice.count * (1 - roll.penalty) + roll.dice.constant
    if not pool:
        return Spread(lowest, np.ones(1), 0)

    # Room for a Bonus Die on every die, and for one long chain of them.
    reach = sum((sides + 6) * count for sides, count in pool) + 6 * _BONUS_DICE
    length = 2 ** reach.bit_length()
    logarithms = (
        _log_spectrum(roll.die, sides, roll.penalty, length) * count for sides, count in pool
    )
    spectrum = np.exp(sum(logarithms))
    chances = np.maximum(np.fft.irfft(spectrum, length)[:reach], 0)  # Rounding can dip below 0.
    if not roll.can_fail:
        return Spread(lowest, chances, 0)

    all_ones = prod(float(sides) ** -count for sides, count in pool)
    chances[0] = max(0, chances[0] - all_ones)
    return Spread(lowest, chances, all_ones)


@lru_cache(maxsize=256)
def totals_of(roll: Roll, as_armor: bool) -> Totals:
    """No total is below 0. A Critical Failure is 0 too, but Armor keeps its constant."""
    spread = spread_of(roll)
    on_failure = roll.dice.constant if as_armor else 0
    values = np.append(spread.lowest + np.arange(len(spread.chances)), on_failure)
    return Totals(np.maximum(values, 0), np.append(spread.chances, spread.failure))


def _tidy(chance: float) -> float:
    """Without the noise of floating point, so that a certainty is exactly 1."""
    return round(min(1.0, chance), 12)


@lru_cache(maxsize=4096)
def hit_chance(skill: Roll, use: int, modifier: int = 0) -> float:
    """That Skill plus the modifier reaches the Use."""
    spread = spread_of(skill)
    if use <= 0:  # No total is below 0.
        return _tidy(1 - spread.failure)
    highest_miss = use - modifier - 1
    [chance] = spread.above(np.array([highest_miss]))
    return _tidy(float(chance))


@lru_cache(maxsize=16384)
def wound_chance(damage: Roll, armor: Roll) -> float:
    """That Damage beats Armor."""
    armor_totals = totals_of(armor, as_armor=True)
    beats_each = spread_of(damage).above(armor_totals.values)
    return _tidy(float(beats_each @ armor_totals.chances))


def most_attackers(damage: Roll) -> int:
    """How many can combine before their Damage has too many dice."""
    return min(MAX_ATTACKERS, MAX_DICE // max(1, damage.dice.count))


def kill_chance(hit: float, damage: Roll, armor: Roll, attackers: int = 1) -> float:
    """In a Combined Attack each rolls to hit, and the Damage of all the hits is one roll."""
    if attackers > most_attackers(damage):
        limit = f"{MAX_ATTACKERS} attackers, and {MAX_DICE} dice in their combined roll"
        raise RefusedError(f"That is too many attackers: the limit is {limit}.")
    kill = 0.0
    for hits in range(1, attackers + 1):
        misses = attackers - hits
        so_many_hit = comb(attackers, hits) * hit**hits * (1 - hit) ** misses
        if so_many_hit > _NEGLIGIBLE:
            kill += so_many_hit * wound_chance(damage.times(hits), armor)
    return _tidy(kill)


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{chance:.0%}"
