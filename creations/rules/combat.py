"""What the odds need from a game: who rolls what against whom."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from creations.rules.attack_question import AttackQuestion
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import MAX_ATTACKERS, Roll, hit_chance, wound_chance
from creations.rules.question import Calculator, Figures, Offer

# How each game starts to explain the heat map of a match-up.
CELL_MEANING = (
    "Each cell is the chance, in percent, that one model’s best single attack, named under it, "
    "kills the target"
)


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
    meets_combined_attacks: bool = True  # False in a game with no known rule for those.


@dataclass(frozen=True)
class Chances:
    """The odds of one strike, for the editor and for cards."""

    strike: Strike
    needs: str  # To hit, as in "3 on 1d6". Blank in a game that has no such roll.
    hit: float
    kills_a_minifig: float
    note: str = ""  # What all of its game's odds leave out.


class Combat(ABC):
    """A game must give `minifig_armor`, `strikes` and `defence`. The rest has defaults."""

    minifig_armor: Roll  # The yardstick for the odds on cards.
    attack_question: type[AttackQuestion] = AttackQuestion
    collision_calculator: Calculator | None = None
    heat_map_hint = f"{CELL_MEANING}."
    odds_note = ""  # A short sentence under the odds in the editor and on cards.

    @abstractmethod
    def strikes(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> list[Strike]:
        """The distinct attacks of an entry that do Damage."""

    @abstractmethod
    def defence(self, entry: PricedEntry[Any]) -> Defence: ...

    def chances(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> list[Chances]:
        return [
            Chances(
                strike,
                self.needs(strike),
                strike.hit(),
                strike.kill(self.minifig_armor),
                self.odds_note,
            )
            for strike in self.strikes(force, entry)
        ]

    def needs(self, strike: Strike) -> str:
        if strike.skill is None:
            return "–"
        return f"{strike.use} on {strike.skill.dice}"

    @property
    def attack_calculator(self) -> Calculator:
        return Calculator(self.attack_question, self.as_attacker, self.as_target)

    def attacker_figures(self, strike: Strike) -> Figures:
        """What a picked attacker fills into the attack question."""
        skill = strike.skill.dice if strike.skill else None
        return {"skill": skill, "use": strike.use, "damage": strike.damage.dice}

    def target_figures(self, armor: Roll, size_bonus: int) -> Figures:
        """What a picked target fills into the attack question."""
        return {"armor": armor.dice, "size_bonus": size_bonus}

    def as_attacker(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> Iterator[Offer]:
        for strike in self.strikes(force, entry):
            yield Offer(f"{entry.name}: {strike.name}", self.attacker_figures(strike))

    def as_target(self, force: PricedForce[Any, Any], entry: PricedEntry[Any]) -> Iterator[Offer]:
        defence = self.defence(entry)
        if defence.armor:
            yield Offer(entry.name, self.target_figures(defence.armor, defence.size_bonus))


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
