"""The stats of a QuikWars unit, and the one rule that an army can break. Nothing has a price."""

from collections.abc import Iterator, Sequence

from creations.rules.unit import Attack, Deployment, PricedUnit, RuleWarning, Stats
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.stock import CLOSE_COMBAT
from creations.rulesets.quikwars.catalogue import GEAR, HERO, siege_dice, siege_range
from creations.rulesets.quikwars.design import QuikDesign
from creations.values.dice import d
from creations.values.phrases import counted
from creations.values.points import FREE


def quik_unit(
    design: QuikDesign, house: HouseRules, deployment: Deployment
) -> PricedUnit[QuikDesign]:
    armor = d(6, design.armor_dice) if design.armor_dice else None
    stats = Stats(size=None, skill=None, armor=armor, move=design.moves)
    return PricedUnit(design, (), FREE, 0, stats, tuple(_attacks(design)), ())


def _attacks(design: QuikDesign) -> Iterator[Attack]:
    for gear in (GEAR[kind] for kind in design.gear):
        if gear.damage_dice:
            reach = f'{gear.range}"' if gear.range else CLOSE_COMBAT
            yield Attack(gear.name, None, reach, d(6, gear.damage_dice))
    for weapon in design.siege_weapons:
        reach, damage = f'{siege_range(weapon.crew)}"', d(6, siege_dice(weapon.crew))
        yield Attack(weapon.title, None, reach, damage, notes=(f"crew of {weapon.crew}",))


def army_warnings(models: Sequence[tuple[QuikDesign, int]]) -> Iterator[RuleWarning]:
    heroes = sum(count for design, count in models if design.type == HERO)
    if heroes > 1:
        fix = f"Make {counted(heroes - 1, 'of them a Minifig', 'of them Minifigs')}."
        yield RuleWarning(
            "extra-hero", f"The army has {heroes} Heroes, but should have 1. {fix}", "Q.2.2"
        )
