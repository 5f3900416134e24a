"""What the odds need from a game: who rolls what against whom."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import MAX_ATTACKERS, Roll, hit_chance, wound_chance


@dataclass(frozen=True)
class Strike:
    """One attack of a unit, as its rolls."""

    name: str
    skill: Roll | None  # None where nothing is rolled to hit.
    use: int | None
    damage: Roll
    is_close: bool

    def hit(self, modifier: int = 0) -> float:
        if self.skill is None or self.use is None:
            return 1
        return hit_chance(self.skill, self.use, modifier)

    def kill(self, armor: Roll, modifier: int = 0) -> float:
        return self.hit(modifier) * wound_chance(self.damage, armor)


@dataclass(frozen=True)
class Defence:
    """What a strike meets in a unit."""

    armor: Roll | None  # None where no roll decides.
    size_bonus: int = 0  # Added to rolls to hit it.
    most_close_attackers: int = MAX_ATTACKERS


@dataclass(frozen=True)
class Chances:
    strike: Strike
    hit: float
    kills_a_minifig: float


class Combat(ABC):
    minifig_armor: Roll  # The yardstick for the odds on cards.

    @abstractmethod
    def strikes(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> list[Strike]:
        """The distinct attacks of an entry that do Damage."""

    @abstractmethod
    def defence(self, entry: PricedEntry[Any]) -> Defence: ...

    def chances(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> list[Chances]:
        return [
            Chances(strike, strike.hit(), strike.kill(self.minifig_armor))
            for strike in self.strikes(force, entry)
        ]


def distinct_strikes(strikes: list[Strike]) -> list[Strike]:
    """Each once. Those that share a name are told apart by their Damage."""
    distinct = list(dict.fromkeys(strikes))
    names = Counter(strike.name for strike in distinct)
    named = []
    for strike in distinct:
        if names[strike.name] > 1:
            named.append(replace(strike, name=f"{strike.name} {strike.damage.dice}"))
        else:
            named.append(strike)
    return named
