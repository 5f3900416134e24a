"""Who rolls what in an attack (5.1)."""

from creations.rules.combat import CELL_MEANING, Combat, Defence, Strike, distinct_strikes
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import MAX_ATTACKERS, Roll, hit_chance
from creations.rules.question import Calculator, Figures
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.attack_question import Attack2005
from creations.rulesets.brikwars2005.catalogue import TEMPLATES
from creations.rulesets.brikwars2005.charge_offers import as_charged, as_charger
from creations.rulesets.brikwars2005.charge_question import ChargeQuestion
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.modifiers import (
    INCHES_PER_SIZE_BONUS,
    MAX_GANG,
    MAX_SIZE_BONUS,
)
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.dice import MAX_DICE, Dice


class Combat2005(Combat):
    minifig_armor = Roll(TEMPLATES["minifig"].armor)
    attack_question = Attack2005
    collision_calculator = Calculator(ChargeQuestion, as_charger, as_charged)
    heat_map_hint = (
        f"{CELL_MEANING} or does it a point of Size Damage. The target is in range, in the open "
        "and not Parrying. The bonus for its Size and both sides’ Crankiness count; Armor Plates, "
        "Specialties, other modifiers and the dice of a Charge do not, even for a Jousting Weapon. "
        "A unit without a Mind has its best Operator’s Skill, or else a minifig’s."
    )

    def strikes(
        self, force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]
    ) -> list[Strike]:
        skills = _skills_behind(force, entry)
        strikes = [
            _strike(attack, attack.damage, skills)
            for attack in entry.unit.attacks
            if attack.damage and attack.damage.count <= MAX_DICE
        ]
        return distinct_strikes(strikes)

    def defence(self, entry: PricedEntry[Unit]) -> Defence:
        """A large target is easier to hit, and only a few can Gang Up on a small one."""
        stats = entry.unit.stats
        return Defence(
            armor=Roll(stats.armor, entry.unit.crankiness),
            size_bonus=min(MAX_SIZE_BONUS, stats.size // INCHES_PER_SIZE_BONUS),
            most_close_attackers=MAX_GANG if stats.size <= 1 else MAX_ATTACKERS,
        )

    def attacker_figures(self, strike: Strike) -> Figures:
        return {**super().attacker_figures(strike), "crankiness": strike.damage.penalty}

    def target_figures(self, armor: Roll, size_bonus: int) -> Figures:
        return {**super().target_figures(armor, size_bonus), "target_crankiness": armor.penalty}


def _skills_behind(force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]) -> list[Roll]:
    """Its own Skill or, without a Mind, those of its Operators, or else a minifig's (7.6)."""
    if entry.unit.stats.skill:
        aimers = [entry.unit]
    else:
        aimers = [aboard.unit for aboard in force.aboard(entry) if aboard.unit.design.can_operate]
    skills = [Roll(unit.stats.skill, unit.crankiness) for unit in aimers if unit.stats.skill]
    return skills or [Roll(entry.unit.minifig_skill)]


def _strike(attack: Attack, damage: Dice, skills: list[Roll]) -> Strike:
    best = max(skills, key=lambda skill: hit_chance(skill, attack.use or 0))
    return Strike(
        name=attack.name,
        skill=None if attack.use is None else best,
        use=attack.use,
        damage=Roll(damage, best.penalty),
        is_close=attack.is_close,
    )
