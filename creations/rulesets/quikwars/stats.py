"""The stats of a QuikWars unit, and the one rule that an army can break. Nothing has a price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from creations.rules.force import ForceEntry
from creations.rules.unit import (
    CLOSE_COMBAT,
    Attack,
    PricedUnit,
    RuleWarning,
    Stat,
    Stats,
    move_stats,
)
from creations.rulesets.quikwars.catalogue import GEAR, HERO, siege_dice, siege_range
from creations.rulesets.quikwars.design import QuikDesign
from creations.values.dice import Dice, d
from creations.values.phrases import counted


@dataclass(frozen=True)
class QuikStats(Stats):
    armor: Dice | None
    move: dict[str, int]

    @property
    def labelled(self) -> list[Stat]:
        stats = []
        if self.armor:
            stats.append(Stat("Armor", str(self.armor), "armor"))
        stats += move_stats(self.move)
        return stats

    @property
    def reported(self) -> dict[str, object]:
        armor = str(self.armor) if self.armor else None
        return {"size": None, "skill": None, "armor": armor, "move": dict(self.move)}


@dataclass(frozen=True)
class QuikUnit(PricedUnit):
    design: QuikDesign
    stats: QuikStats


def quik_unit(design: QuikDesign) -> QuikUnit:
    armor = d(6, design.armor_dice) if design.armor_dice else None
    return QuikUnit(
        design=design,
        lines=(),
        stats=QuikStats(armor, design.moves),
        attacks=tuple(_attacks(design)),
        warnings=(),
    )


def _attacks(design: QuikDesign) -> Iterator[Attack]:
    for kind in design.gear:
        gear = GEAR[kind]
        if gear.damage_dice:
            reach = f'{gear.range}"' if gear.range else CLOSE_COMBAT
            yield Attack(gear.name, None, reach, d(6, gear.damage_dice))
    for weapon in design.siege_weapons:
        reach = f'{siege_range(weapon.crew)}"'
        damage = d(6, siege_dice(weapon.crew))
        yield Attack(weapon.title, None, reach, damage, notes=(f"crew of {weapon.crew}",))


def army_warnings(entries: Sequence[ForceEntry[QuikDesign]]) -> Iterator[RuleWarning]:
    heroes = sum(entry.count for entry in entries if entry.counted and entry.design.type == HERO)
    if heroes > 1:
        fix = f"Make {counted(heroes - 1, 'of them a Minifig', 'of them Minifigs')}."
        message = f"The army has {heroes} Heroes, but should have 1. {fix}"
        yield RuleWarning("extra-hero", message, "Q.2.2")
