"""The stats and attacks of a QuikWars unit. Nothing has a price."""

from collections.abc import Iterator
from dataclasses import dataclass

from creations.rules.unit import (
    CLOSE_COMBAT,
    Attack,
    PricedUnit,
    Stat,
    Stats,
    move_stats,
)
from creations.rulesets.quikwars.catalogue import GEAR, siege_dice, siege_range
from creations.rulesets.quikwars.design import QuikDesign
from creations.values.dice import Dice, d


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
            yield Attack(gear.name, use=None, range=reach, damage=d(6, gear.damage_dice))
    for weapon in design.siege_weapons:
        reach = f'{siege_range(weapon.crew)}"'
        damage = d(6, siege_dice(weapon.crew))
        notes = (f"crew of {weapon.crew}",)
        yield Attack(weapon.title, use=None, range=reach, damage=damage, notes=notes)
