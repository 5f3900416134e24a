"""Dice rolls as the rulebook writes them (1.4)."""

import re
from collections import Counter
from dataclasses import dataclass

MAX_DICE = 500
MIN_SIDES, MAX_SIDES = 2, 100
MAX_CONSTANT = 1_000_000
MAX_LENGTH = 4000

_TERM = re.compile(r"([+-])\s*(?:([0-9]{0,12})\s*d\s*([0-9]{1,12})|([0-9]{1,12}))\s*")


@dataclass(frozen=True)
class Dice:
    """A handful of dice plus a constant. `pool` holds (sides, count), smaller die first."""

    pool: tuple[tuple[int, int], ...] = ()
    constant: int = 0

    def __add__(self, other: "Dice | int") -> "Dice":
        if isinstance(other, int):
            return Dice(self.pool, self.constant + other)
        pool = Counter(dict(self.pool)) + Counter(dict(other.pool))
        return Dice(tuple(sorted(pool.items())), self.constant + other.constant)

    def __mul__(self, times: int) -> "Dice":
        return Dice(tuple((s, n * times) for s, n in self.pool), self.constant * times)

    @property
    def count(self) -> int:
        return sum(count for _, count in self.pool)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for sides, count in self.pool)
        if not dice:
            return str(self.constant)
        return f"{dice}{self.constant:+}" if self.constant else dice


def d(sides: int, count: int = 1) -> Dice:
    return Dice(((sides, count),))


def flat(number: int) -> Dice:
    return Dice(constant=number)


def parse_dice(text: str) -> Dice:
    """Read `d6`, `2D6 + 1` or `4+1d6`. Raises ValueError with a message for the player."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"is too long: the limit is {MAX_LENGTH:,} characters.")
    spelled = text.strip().lower().replace("−", "-").replace("–", "-")
    signed = spelled if spelled.startswith(("+", "-")) else f"+{spelled}"
    if _TERM.sub("", signed):
        raise ValueError("is not a roll. Write it like 4, 1d6, 2d6+1 or 1d6+1d10.")
    roll = sum((_term(*parts) for parts in _TERM.findall(signed)), Dice())
    _check_limits(roll)
    return roll


def _term(sign: str, count: str, sides: str, number: str) -> Dice:
    if number:
        return flat(int(sign + number))
    if sign == "-":
        raise ValueError("subtracts dice. Only a number can be subtracted, as in 1d6-2.")
    if not MIN_SIDES <= int(sides) <= MAX_SIDES:
        raise ValueError(f"has a d{int(sides)}: a die has {MIN_SIDES} to {MAX_SIDES} sides.")
    if int(count or 1) == 0:
        raise ValueError("rolls no dice. Write a plain number instead.")
    return d(int(sides), int(count or 1))


def _check_limits(roll: Dice) -> None:
    if roll.count > MAX_DICE:
        raise ValueError(f"has too many dice: the limit is {MAX_DICE} in one roll.")
    if abs(roll.constant) > MAX_CONSTANT:
        raise ValueError(f"adds too much: the limit is ±{MAX_CONSTANT:,}.")
    if not roll.pool and roll.constant < 0:
        raise ValueError("is below 0, and no roll can be.")
