"""Who rolls what in an attack (5.1)."""

from creations.rules.combat import Combat, Defence, Strike, distinct_strikes
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import MAX_ATTACKERS, Roll, hit_chance
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.catalogue import TEMPLATES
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


def _skills_behind(force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]) -> list[Roll]:
    """Its own Skill or, without a Mind, those of its Operators, or else a minifig's (7.6)."""
    if entry.unit.stats.skill:
        aimers = [entry.unit]
    else:
        aimers = [aboard.unit for aboard in force.aboard(entry) if aboard.unit.design.can_operate]
    skills = [Roll(unit.stats.skill, unit.crankiness) for unit in aimers if unit.stats.skill]
    return skills or [Roll(TEMPLATES["minifig"].skill)]


def _strike(attack: Attack, damage: Dice, skills: list[Roll]) -> Strike:
    best = max(skills, key=lambda skill: hit_chance(skill, attack.use or 0))
    return Strike(
        name=attack.name,
        skill=None if attack.use is None else best,
        use=attack.use,
        damage=Roll(damage, best.crankiness),
        is_close=attack.is_close,
    )
