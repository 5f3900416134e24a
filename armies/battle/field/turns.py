"""The order of turns, from which fallen armies drop out."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Turn:
    """Skipped turns keep their numbers, so a number always means one army in one round."""

    number: int = 0
    round: int = 1
    army: int = 0


def as_bits(armies: Iterable[int]) -> int:
    """A set of armies as one number, which a tap can hold."""
    return sum(1 << army for army in armies)


def turn_after(turn: Turn, army_count: int, skipped: int) -> Turn:
    """`skipped` has a bit for each army that is out. If all are, none is skipped."""
    playing = [army for army in range(army_count) if not skipped & (1 << army)]
    playing = playing or list(range(army_count))
    later = [army for army in playing if army > turn.army]
    next_round = turn.round if later else turn.round + 1
    next_army = later[0] if later else playing[0]
    return Turn((next_round - 1) * army_count + next_army, next_round, next_army)
