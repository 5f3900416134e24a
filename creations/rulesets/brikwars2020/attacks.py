"""The weapon table of a design: its gear, then its weapons."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from creations.rules.hands import gear_notes
from creations.rules.items import CUSTOM
from creations.rules.unit import CLOSE_COMBAT, Attack
from creations.rulesets.brikwars2020.arms import (
    EXPLOSIVE,
    FIRES_EXPLOSIVES,
    GEAR,
    MELEE_SHIELD,
    WEAPONS,
    ActionDice,
)
from creations.rulesets.brikwars2020.creation_rules import USUAL_ACTION
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.parts import Armament, Gear2020, Weapon2020
from creations.rulesets.brikwars2020.stats import action_of
from creations.values.dice import Dice


@dataclass(frozen=True)
class Attack2020(Attack):
    house_figures: tuple[str, ...] = ()  # Those of Use, Range and Damage that replace stock ones.
    rolls_action_dice: bool = False  # For its Damage, which then earns no Bonus Dice.


def attacks_of(design: Design2020) -> tuple[Attack2020, ...]:
    action = action_of(design) or USUAL_ACTION
    attacks = [_gear_attack(item, design, action) for item in design.gear]
    attacks += [_weapon_attack(weapon, design, action) for weapon in design.weapons]
    return tuple(
        attack for attack in attacks if attack.use is not None or attack.range or attack.damage
    )


def _rolled(damage: Dice | ActionDice | None, action: Dice) -> Dice | None:
    return damage.rolled_with(action) if isinstance(damage, ActionDice) else damage


def _with_own_figures(attack: Attack2020, item: Armament) -> Attack2020:
    return replace(
        attack,
        use=attack.use if item.use is None else item.use,
        range=item.range or attack.range,
        damage=item.damage or attack.damage,
        house_figures=tuple(item.own_figures),
        rolls_action_dice=attack.rolls_action_dice and item.damage is None,
    )


def _gear_attack(item: Gear2020, design: Design2020, action: Dice) -> Attack2020:
    if item.kind == CUSTOM:
        notes = tuple(gear_notes(item, ""))
        return Attack2020(item.name, item.use, item.range, item.damage, item.count, notes)
    stock = GEAR[item.kind]
    attack = Attack2020(
        name=item.title,
        use=stock.use,
        range=stock.range,
        damage=_rolled(stock.damage, action),
        count=item.count,
        notes=tuple(gear_notes(item, stock.note)),
        one_use=stock.one_use,
        rolls_action_dice=isinstance(stock.damage, ActionDice),
    )
    launchers = [other for other in design.gear if other.launcher]
    if item.kind == EXPLOSIVE and launchers:
        attack = _fired_by(attack, _gear_attack(launchers[0], design, action))
    elif item.kind == EXPLOSIVE:
        attack = replace(attack, notes=("thrown", *attack.notes))
    return _with_own_figures(attack, item)


def _fired_by(explosive: Attack2020, launcher: Attack2020) -> Attack2020:
    return replace(explosive, use=launcher.use, range=launcher.range)


def _weapon_attack(weapon: Weapon2020, design: Design2020, action: Dice) -> Attack2020:
    stock = WEAPONS[weapon.kind]
    launcher = _launcher_of(weapon, design)
    attack = Attack2020(
        name=weapon.title,
        use=stock.use.at(weapon.size),
        range=f'{stock.range.at(weapon.size)}"' if stock.range else CLOSE_COMBAT,
        damage=_rolled(stock.damage * weapon.size, action) if stock.damage else None,
        count=weapon.count,
        notes=tuple(_weapon_notes(weapon, launched=launcher is not None)),
        one_use=stock.one_use,
        rolls_action_dice=isinstance(stock.damage, ActionDice),
    )
    if launcher:
        attack = _fired_by(attack, _weapon_attack(launcher, design, action))
    return _with_own_figures(attack, weapon)


def _launcher_of(weapon: Weapon2020, design: Design2020) -> Weapon2020 | None:
    """A stowed Explosive is fired by the largest Launcher or Cannon: of equals, the first."""
    if weapon.kind != EXPLOSIVE or not weapon.stowed:
        return None
    launchers = (other for other in design.weapons if other.kind in FIRES_EXPLOSIVES)
    return max(launchers, key=lambda launcher: launcher.size, default=None)


def _weapon_notes(weapon: Weapon2020, launched: bool) -> Iterator[str]:
    if weapon.kind == MELEE_SHIELD:
        yield f"Parry: {weapon.size} Deflection"
    if weapon.area:
        yield weapon.area
    if WEAPONS[weapon.kind].note:
        yield WEAPONS[weapon.kind].note
    if weapon.turret:
        yield "turret"
    if weapon.stowed:
        yield "launched" if launched else "stowed"
