"""The final stats of a design, whole or after Size Damage."""

from dataclasses import dataclass, replace

from creations.rules.unit import Stat, Stats, move_stats
from creations.rulesets.brikwars2020.arms import HEAVY_ARMOR, LIGHT_ARMOR, LIGHT_ARMOR_BONUS
from creations.rulesets.brikwars2020.creation_rules import ACTION_DICE, POWER_PER_SIZE
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.templates import TEMPLATES
from creations.values.dice import Dice, d, flat


@dataclass(frozen=True)
class Stats2020(Stats):
    size: int
    action: Dice | None  # None without a Mind.
    armor: Dice
    move: dict[str, int]
    power: int | None  # None for a template.
    deflection: int = 0
    extra_actions: int = 0  # Each on a d6.
    half_speed: bool = False  # The Move is given in full all the same.

    @property
    def pace(self) -> int:
        return max(self.move.values(), default=0)

    @property
    def labelled(self) -> list[Stat]:
        stats = [Stat("Size", f'{self.size}"', "size"), Stat("Armor", str(self.armor), "armor")]
        if self.deflection:
            stats.append(Stat("Deflection", str(self.deflection), "armor"))
        for move in move_stats(self.move):
            value = f"{move.value} (Half Speed)" if self.half_speed else move.value
            stats.append(replace(move, value=value))
        if self.action:
            stats.append(Stat("Action", str(self.action), "skill"))
        if self.power is not None:
            stats.append(Stat("Power", str(self.power), "size"))
        return stats

    @property
    def reported(self) -> dict[str, object]:
        return {
            "size": self.size,
            "skill": str(self.action) if self.action else None,
            "armor": str(self.armor),
            "power": self.power,
            "move": dict(self.move),
        }

    def at_effective_size(self, size: int) -> "Stats2020":
        """After Size Damage, Power follows what is left, and Armor has no more d10s than that."""
        if size == self.size:
            return self
        pool = tuple(
            (sides, min(count, size) if sides == 10 else count) for sides, count in self.armor.pool
        )
        power = None if self.power is None else self.power * size // self.size
        return replace(self, size=size, armor=replace(self.armor, pool=pool), power=power)


def stats_of(design: Design2020) -> Stats2020:
    return Stats2020(
        size=design.inches,
        action=action_of(design),
        armor=_armor(design),
        move=design.moves,
        power=power_of(design),
        deflection=_deflection(design),
        extra_actions=design.enhancements.minds if design.has_full_mind else 0,
        half_speed="speed" in design.impairments or design.has_gear(HEAVY_ARMOR),
    )


def action_of(design: Design2020) -> Dice | None:
    if design.own_mind is None:
        return None
    if design.overrides.skill:
        return design.overrides.skill
    if design.template:
        return TEMPLATES[design.template].action
    if design.own_mind.is_half:
        return design.own_mind.action
    return ACTION_DICE[min(design.enhancements.action, len(ACTION_DICE) - 1)]


def _armor(design: Design2020) -> Dice:
    """Only one suit of Light Armor has an effect, stowed or not."""
    base = design.overrides.armor or _natural_armor(design)
    return base + LIGHT_ARMOR_BONUS if design.has_gear(LIGHT_ARMOR) else base


def _natural_armor(design: Design2020) -> Dice:
    if design.template:
        return TEMPLATES[design.template].armor
    if "armor" in design.impairments:
        return flat(0)
    return d(10, design.enhancements.armor) if design.enhancements.armor else d(6)


def _deflection(design: Design2020) -> int:
    own = design.overrides.deflection
    base = design.enhancements.deflection if own is None else own
    return base + 1 if design.has_gear(HEAVY_ARMOR) else base


def power_of(design: Design2020) -> int | None:
    if design.overrides.power is not None:
        return design.overrides.power
    if design.template:
        return None
    is_halved = design.flies or "power" in design.impairments
    per_inch = 1 if is_halved else POWER_PER_SIZE
    return (per_inch + design.enhancements.power) * design.built_size


def power_needed(design: Design2020) -> int:
    """To use all its weapons in one turn. What is stowed takes none."""
    return sum(weapon.size * weapon.count for weapon in design.weapons if not weapon.stowed)
