"""The targets that no single attack of an army is likely to hurt, and what it would take."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace

from armies.odds.heat_map import HeatMap, Row, Target
from creations.rules.combat import Defence, Strike
from creations.rules.odds import MAX_ATTACKERS, kill_chance, most_attackers

ONE_IN_TWENTY = 0.05


@dataclass(frozen=True)
class CombinedAttack:
    """The fewest attackers that together kill a target one time in twenty."""

    attackers: int
    attacker: str
    weapon: str
    are_in_the_army: bool
    with_others: bool  # Counting other units that attack just alike.


@dataclass(frozen=True)
class Untouchable:
    name: str
    remedy: CombinedAttack | None
    meets_combined_attacks: bool  # Otherwise nothing can be said of a remedy.


@dataclass(frozen=True)
class _Armed:
    """One unit with one of its strikes."""

    row: Row
    strike: Strike
    armed_alike: int  # The models in its army that can make just this attack.


def untouchables(heat: HeatMap) -> list[Untouchable]:
    armed = _armed_in(heat.rows)
    return [
        Untouchable(target.name, _remedy(target, armed), target.defence.meets_combined_attacks)
        for column, target in enumerate(heat.targets)
        if target.defence.armor and heat.best_chance(column) < ONE_IN_TWENTY
    ]


def _armed_in(rows: list[Row]) -> list[_Armed]:
    """Of the units that attack just alike, only the first: the others could do no better."""
    models = _models_by_strike(rows)
    firsts: dict[Strike, _Armed] = {}
    for row in rows:
        for strike in row.attacker.strikes:
            attack = _nameless(strike)
            firsts.setdefault(attack, _Armed(row, strike, models[attack]))
    return list(firsts.values())


def _remedy(target: Target, armed: list[_Armed]) -> CombinedAttack | None:
    """With the models that the army has if they can do it, or else with any number."""
    if not target.defence.meets_combined_attacks:
        return None
    with_the_army = _fewest(target.defence, armed, only_the_army=True)
    return with_the_army or _fewest(target.defence, armed, only_the_army=False)


def _fewest(defence: Defence, armed: list[_Armed], only_the_army: bool) -> CombinedAttack | None:
    best = None
    for unit in armed:
        # Only fewer than the best so far are worth trying.
        at_hand = MAX_ATTACKERS if best is None else best.attackers - 1
        if only_the_army:
            at_hand = min(at_hand, unit.armed_alike)
        needed = _attackers_needed(unit.strike, defence, at_hand)
        if needed:
            best = CombinedAttack(
                attackers=needed,
                attacker=unit.row.attacker.name,
                weapon=unit.strike.name,
                are_in_the_army=only_the_army,
                with_others=needed > unit.row.models,
            )
    return best


def _models_by_strike(rows: list[Row]) -> Counter[Strike]:
    """How many models can make each attack, whatever they call it."""
    models: Counter[Strike] = Counter()
    for row in rows:
        for strike in {_nameless(strike) for strike in row.attacker.strikes}:
            models[strike] += row.models
    return models


def _nameless(strike: Strike) -> Strike:
    return replace(strike, name="")


def _attackers_needed(strike: Strike, defence: Defence, at_hand: int) -> int | None:
    """None if those at hand are too few, or if the rules let too few of them combine."""
    armor = defence.armor
    assert armor is not None
    room = defence.most_close_attackers if strike.is_close else MAX_ATTACKERS
    most = min(most_attackers(strike.damage), at_hand, room)
    hit = strike.hit(defence.size_bonus)

    def are_enough(attackers: int) -> bool:
        return kill_chance(hit, strike.damage, armor, attackers) >= ONE_IN_TWENTY

    # Large numbers are slow to work out, so double a small one until it is enough.
    tried = min(2, most)
    while not are_enough(tried):
        if tried == most:
            return None
        tried = min(2 * tried, most)
    # Then halve the way down to the fewest that are enough. False sorts before True.
    return bisect_left(range(tried), True, key=are_enough)
