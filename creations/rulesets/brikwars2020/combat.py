"""Who rolls what in an attack."""

from collections.abc import Iterator

from creations.rules.combat import CELL_MEANING, Combat, Defence, Strike, distinct_strikes
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import Roll, hit_chance
from creations.rules.question import Figures, Offer
from creations.rulesets.brikwars2020.arms import ARCS_AND_BURSTS, LESS_THE_DISTANCE
from creations.rulesets.brikwars2020.attack_question import (
    BENNY_NOTE,
    DEFLECTION_NOTE,
    Attack2020Question,
    action_roll,
)
from creations.rulesets.brikwars2020.attacks import Attack2020
from creations.rulesets.brikwars2020.creation_rules import USUAL_ACTION
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.specialties import IRRELEVANT
from creations.rulesets.brikwars2020.templates import TEMPLATES
from creations.rulesets.brikwars2020.unit import Unit2020
from creations.values.dice import MAX_DICE, Dice, flat

Force2020 = PricedForce[Unit2020, HouseRules2020]

_IRRELEVANT_DAMAGE = Roll(flat(1))
# The odds of some weapons hold only at their best. By the note that such a weapon has.
_AT_ITS_BEST = {LESS_THE_DISTANCE: "point-blank", ARCS_AND_BURSTS: "no arc or burst"}


class Combat2020(Combat):
    minifig_armor = Roll(TEMPLATES["minifig"].armor)
    attack_question = Attack2020Question
    odds_note = "Any Benny is left unspent."
    heat_map_hint = (
        f"{CELL_MEANING} or does it a point of Size Damage. The target is in range and not "
        f"Parrying, and no modifier counts. {BENNY_NOTE} A unit without a Mind aims with its best "
        f"Operator’s Action die, or else a d6. {DEFLECTION_NOTE} Such a target shows –."
    )

    def strikes(self, force: Force2020, entry: PricedEntry[Unit2020]) -> list[Strike]:
        aims = _aims_behind(force, entry)
        strikes = [
            _strike(attack, _damage_roll(entry.unit, attack, attack.damage), aims)
            for attack in entry.unit.attacks
            if attack.damage and attack.damage.count <= MAX_DICE
        ]
        return distinct_strikes(strikes)

    def defence(self, entry: PricedEntry[Unit2020]) -> Defence:
        stats = entry.unit.stats
        return Defence(
            None if stats.deflection else Roll(stats.armor), meets_combined_attacks=False
        )

    def attacker_figures(self, strike: Strike) -> Figures:
        is_action_dice = strike.damage == action_roll(strike.damage.dice)
        return {**super().attacker_figures(strike), "action_damage": is_action_dice}

    def as_target(self, force: Force2020, entry: PricedEntry[Unit2020]) -> Iterator[Offer]:
        """One with Deflection is offered too, so that the answer can say why it has no odds."""
        stats = entry.unit.stats
        yield Offer(entry.name, {"armor": stats.armor, "is_deflected": stats.deflection > 0})


def _aims_behind(force: Force2020, entry: PricedEntry[Unit2020]) -> list[Roll]:
    """Its own Action die or, without a Mind, those of its Operators, or else a d6."""
    aimers = [entry] if entry.unit.stats.action else force.aboard(entry)
    dice = [aimer.unit.stats.action for aimer in aimers if aimer.unit.stats.action]
    return [action_roll(action) for action in dice or [USUAL_ACTION]]


def _strike(attack: Attack2020, damage: Roll, aims: list[Roll]) -> Strike:
    best = max(aims, key=lambda aim: hit_chance(aim, attack.use or 0))
    conditions = [_AT_ITS_BEST[note] for note in attack.notes if note in _AT_ITS_BEST]
    return Strike(
        name=f"{attack.name} ({conditions[0]})" if conditions else attack.name,
        skill=None if attack.use is None else best,
        use=attack.use,
        damage=damage,
        is_close=attack.is_close,
    )


def _damage_roll(unit: Unit2020, attack: Attack2020, damage: Dice) -> Roll:
    if IRRELEVANT in unit.design.stock_specialties:
        return _IRRELEVANT_DAMAGE
    if attack.rolls_action_dice:
        return action_roll(damage)
    return Roll(damage)
