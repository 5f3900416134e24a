"""Dice rolls as the rulebook writes them (1.4)."""

import re
from collections import Counter
from dataclasses import dataclass

MAX_DICE = 500
MIN_SIDES = 2
MAX_SIDES = 100
MAX_CONSTANT = 1_000_000
MAX_LENGTH = 4000

# One term of a roll: its sign, and then a count and sides (2d6) or a plain number.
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

    def __sub__(self, number: int) -> "Dice":
        return Dice(self.pool, self.constant - number)

    def __mul__(self, times: int) -> "Dice":
        pool = tuple((sides, count * times) for sides, count in self.pool)
        return Dice(pool, self.constant * times)

    @property
    def count(self) -> int:
        return sum(count for _, count in self.pool)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for sides, count in self.pool)
        if not dice:
            return str(self.constant)
        return f"{dice}{self.constant:+}" if self.constant else dice


def d(sides: int, count: int = 1) -> Dice:
    """`d(6, 2)` is 2d6."""
    return Dice(((sides, count),))


def flat(number: int) -> Dice:
    """A fixed number, where a roll could stand."""
    return Dice(constant=number)


def parse_dice(text: str) -> Dice:
    """Read `d6`, `2D6 + 1` or `4+1d6`. Raises ValueError with a message for the player."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"is too long: the limit is {MAX_LENGTH:,} characters.")
    spelled = text.strip().lower().replace("−", "-").replace("–", "-")
    signed = spelled if spelled.startswith(("+", "-")) else f"+{spelled}"
    left_over = _TERM.sub("", signed)
    if left_over:
        raise ValueError("is not a roll. Write it like 4, 1d6, 2d6+1 or 1d6+1d10.")
    roll = Dice()
    for sign, count, sides, number in _TERM.findall(signed):
        roll += _term(sign, count, sides, number)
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
