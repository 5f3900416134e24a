"""The final stats of a design, and what they allow at the table."""

from dataclasses import dataclass
from math import ceil

from creations.rules.items import CUSTOM
from creations.rules.unit import CLOSE_COMBAT, Stat, Stats, move_stats
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    GEAR,
    INCOMPETENT,
    MINDS,
    TEMPLATES,
    part_armor,
    structure_armor,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon
from creations.values.dice import Dice, flat


@dataclass(frozen=True)
class UnitStats(Stats):
    size: int
    skill: Dice | None
    armor: Dice
    move: dict[str, int]

    @property
    def pace(self) -> int:
        """Its fastest Move."""
        return max(self.move.values(), default=0)

    @property
    def labelled(self) -> list[Stat]:
        stats = [Stat("Size", f'{self.size}"', "size"), Stat("Armor", str(self.armor), "armor")]
        stats += move_stats(self.move)
        if self.skill:
            stats.append(Stat("Skill", str(self.skill), "skill"))
        return stats

    @property
    def reported(self) -> dict[str, object]:
        skill = str(self.skill) if self.skill else None
        return {
            "size": self.size,
            "skill": skill,
            "armor": str(self.armor),
            "move": dict(self.move),
        }


def stats_of(design: Design, house_rules: HouseRules) -> UnitStats:
    # Each kind of slowing gear takes an inch off every Move (3.1, 3.3).
    slowing = {item.kind for item in design.gear if item.kind in GEAR and GEAR[item.kind].slows}
    penalty = len(slowing)
    move = {medium: slowed(inches, penalty) for medium, inches in design.moves.items()}
    return UnitStats(design.inches, _skill(design), _armor(design, house_rules), move)


def slowed(inches: int, penalty: int) -> int:
    """No penalty takes a Move below one inch."""
    return max(1, inches - penalty)


def _skill(design: Design) -> Dice | None:
    mind = design.own_mind
    if mind is None:
        return None
    stock = TEMPLATES[design.template].skill if design.template else MINDS[mind.kind].skill
    boosts = 0 if mind.kind == INCOMPETENT else mind.skill_boosts
    return (design.overrides.skill or stock) + boosts


def _armor(design: Design, house_rules: HouseRules) -> Dice:
    base = design.overrides.armor or _natural_armor(design)
    return base + (worn_armor(design, house_rules) or 0)


def _natural_armor(design: Design) -> Dice:
    if design.template:
        return TEMPLATES[design.template].armor
    return flat(design.vermin_armor) if design.is_vermin else structure_armor(design.level)


def worn_armor(design: Design, house_rules: HouseRules) -> Dice | None:
    """Only one suit has an effect, stowed or not."""
    if any(item.kind == "armor" for item in design.gear):
        return house_rules.gear["armor"].armor
    return None


@dataclass(frozen=True)
class ArmoredPart:
    """A named part, with the Armor that its unit's Structure Level gives it."""

    name: str
    kind: str
    armor: Dice

    @property
    def reported(self) -> dict[str, object]:
        return {"name": self.name, "kind": self.kind, "armor": str(self.armor)}


def armored_parts(design: Design) -> tuple[ArmoredPart, ...]:
    """Templates and Vermin count as level 0. Worn or overridden Armor is the body's alone."""
    return tuple(
        ArmoredPart(part.name, part.kind, part_armor(part.kind, design.level))
        for part in design.parts
    )


def hands_of(design: Design) -> int:
    """Two, and two more for each level of Multidexterity (7.4)."""
    levels = design.mind.multidexterity if design.mind else 0
    return 2 + 2 * levels


def is_airborne(design: Design) -> bool:
    return "flight" in design.moves and not design.space_only


def weapon_inches(design: Design) -> int:
    return sum(weapon.size * weapon.count for weapon in design.weapons if not weapon.stowed)


def weapon_limit(design: Design, size_damage: int = 0) -> int:
    """The inches of weapons that it may have (7.3), after any Size Damage (7.5)."""
    if design.is_vermin:
        return 1
    per_inch_of_size = 1 if is_airborne(design) else 2
    return (design.inches - size_damage) * per_inch_of_size


def operators_needed(design: Design) -> int:
    """One for each System (7.4): the propulsion, a melee weapon or device, a pair of like guns."""
    propulsion = 1 if design.moves else 0
    weapons = sum(_weapon_systems(weapon) for weapon in design.weapons)
    gear = sum(_gear_systems(item) for item in design.gear)
    return propulsion + weapons + gear


def _weapon_systems(weapon: Weapon) -> int:
    # A Charge with a Jousting Weapon is part of driving.
    if weapon.stowed or weapon.kind in (ARMOR_PLATE, "jousting"):
        return 0
    return weapon.count if weapon.kind == "melee" else ceil(weapon.count / 2)


def _gear_systems(item: Gear) -> int:
    if item.stowed:
        return 0
    if item.kind == CUSTOM:
        return item.count
    stock = GEAR[item.kind]
    if stock.damage is None:
        return 0
    return item.count if stock.range == CLOSE_COMBAT else ceil(item.count / 2)
