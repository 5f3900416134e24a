"""How well each unit of one army can hurt each unit of another."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from armies.rules.pricing import PricedArmy
from creations.rules.combat import Defence, Strike
from creations.rules.odds import MAX_ATTACKERS, Roll, kill_chance, most_attackers

ONE_IN_TWENTY = 0.05


@dataclass(frozen=True)
class Target:
    name: str
    defence: Defence


@dataclass(frozen=True)
class Attacker:
    name: str
    strikes: tuple[Strike, ...]
    models: int


class Cell(NamedTuple):
    chance: float
    weapon: str


@dataclass(frozen=True)
class Untouchable:
    name: str
    attackers: int | None = None  # How many, combined, reach one time in twenty.
    attacker: str = ""
    weapon: str = ""
    are_in_the_army: bool = False
    with_others: bool = False  # Counting other units that attack just alike.


@dataclass(frozen=True)
class HeatMap:
    targets: list[Target]
    attackers: list[Attacker]
    cells: list[list[Cell | None]]  # For each attacker, against each target.

    def untouchables(self) -> list[Untouchable]:
        found = []
        for column, target in enumerate(self.targets):
            best = max((cell.chance for row in self.cells if (cell := row[column])), default=0)
            if target.defence.armor and best < ONE_IN_TWENTY:
                found.append(_untouchable(target, target.defence.armor, self.attackers))
        return found


def heat_map(attacking: PricedArmy, defending: PricedArmy) -> HeatMap:
    armed: Counter[tuple[str, tuple[Strike, ...]]] = Counter()
    for entry in attacking.entries:
        armed[entry.name, tuple(attacking.army.game.combat.strikes(attacking.force, entry))] += (
            entry.count
        )
    attackers = [
        Attacker(name, strikes, models) for (name, strikes), models in armed.items() if strikes
    ]
    targets = list(
        dict.fromkeys(
            Target(e.name, defending.army.game.combat.defence(e)) for e in defending.entries
        )
    )
    defences = list(
        dict.fromkeys((target.defence.armor, target.defence.size_bonus) for target in targets)
    )
    columns = [
        defences.index((target.defence.armor, target.defence.size_bonus)) for target in targets
    ]

    @cache
    def row(strike: Strike) -> list[Cell]:
        chances = (strike.kill(armor, bonus) if armor else 0 for armor, bonus in defences)
        return [Cell(chance, strike.name) for chance in chances]

    def best(attacker: Attacker) -> list[Cell | None]:
        cells = [max(each) for each in zip(*map(row, attacker.strikes), strict=True)]
        return [cells[column] if defences[column][0] else None for column in columns]

    return HeatMap(targets, attackers, [best(attacker) for attacker in attackers])


def _untouchable(target: Target, armor: Roll, attackers: list[Attacker]) -> Untouchable:
    """The fewest attackers that do it: of those in the army if they can, else of any number."""
    alike: Counter[Strike] = Counter()
    for attacker in attackers:
        alike.update({replace(strike, name=""): attacker.models for strike in attacker.strikes})
    for in_the_army in (True, False):
        found, most = None, MAX_ATTACKERS
        for attacker, strike in ((a, strike) for a in attackers for strike in a.strikes):
            at_hand = min(most, alike[replace(strike, name="")]) if in_the_army else most
            if needed := _attackers_needed(strike, target, armor, at_hand):
                names, with_others = (attacker.name, strike.name), needed > attacker.models
                found = Untouchable(target.name, needed, *names, in_the_army, with_others)
                most = needed - 1
        if found:
            return found
    return Untouchable(target.name)


def _attackers_needed(strike: Strike, target: Target, armor: Roll, at_hand: int) -> int | None:
    room = target.defence.most_close_attackers if strike.is_close else MAX_ATTACKERS
    most = min(most_attackers(strike.damage), at_hand, room)
    hit = strike.hit(target.defence.size_bonus)

    def enough(attackers: int) -> bool:
        return kill_chance(hit, strike.damage, armor, attackers) >= ONE_IN_TWENTY

    top = 1
    while not enough(top := min(2 * top, most)):  # Doubling keeps the usual, small case quick.
        if top == most:
            return None
    return bisect_left(range(top), True, key=enough)
