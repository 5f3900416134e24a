"""The weapon table of a design: its gear (chapter 3), then its weapons (7.3)."""

from collections.abc import Iterator
from dataclasses import dataclass

from creations.rules.hands import gear_notes
from creations.rules.items import CUSTOM
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.catalogue import ARMOR_PLATE, BARE_HANDS, WEAPONS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon


@dataclass(frozen=True)
class WeaponAttack(Attack):
    is_heavy: bool = False  # Large enough to add its Damage to a Charge (5.4).


_BARE_HANDS = WeaponAttack(
    BARE_HANDS.name, BARE_HANDS.use, BARE_HANDS.range, None, notes=(BARE_HANDS.note,)
)


def attacks_of(design: Design, house_rules: HouseRules) -> tuple[WeaponAttack, ...]:
    attacks = []
    for item in design.gear:
        attack = _gear_attack(item, design, house_rules)
        if attack.use is not None or attack.range or attack.damage:
            attacks.append(attack)
    attacks += [_weapon_attack(weapon, design) for weapon in design.weapons]
    holds_something = any(item.hands_each and not item.stowed for item in design.gear)
    if design.template and not holds_something:
        attacks.append(_BARE_HANDS)
    return tuple(attacks)


def _gear_attack(item: Gear, design: Design, house_rules: HouseRules) -> WeaponAttack:
    if item.kind == CUSTOM:
        return WeaponAttack(
            name=item.name,
            use=item.use,
            range=item.range,
            damage=item.damage,
            count=item.count,
            notes=tuple(gear_notes(item, "")),
            is_heavy=True,
        )
    stock = house_rules.gear[item.kind]
    is_explosive = item.kind == "explosive"
    launchers = [other for other in design.gear if other.launcher]
    # An Explosive is aimed like the weapon that fires it (3.2).
    aimed_like = house_rules.gear[launchers[0].kind] if is_explosive and launchers else stock
    return WeaponAttack(
        name=item.title,
        use=aimed_like.use,
        range=aimed_like.range,
        damage=stock.damage,
        count=item.count,
        notes=tuple(gear_notes(item, stock.note)),
        one_use=is_explosive,
        is_heavy=item.kind in ("heavy-weapon", "two-handed-weapon"),
    )


def largest_launcher(design: Design) -> Weapon | None:
    launchers = (weapon for weapon in design.weapons if weapon.kind == "launcher")
    return max(launchers, key=lambda weapon: weapon.size, default=None)


def is_payload(weapon: Weapon) -> bool:
    return weapon.kind == "explosive" and weapon.stowed


def _weapon_attack(weapon: Weapon, design: Design) -> WeaponAttack:
    """A payload takes its Use and Range from the largest Launcher (7.3)."""
    stock = WEAPONS[weapon.kind]
    launcher = largest_launcher(design) if is_payload(weapon) else None
    fired_by = launcher or weapon
    return WeaponAttack(
        name=weapon.title,
        use=WEAPONS[fired_by.kind].use * fired_by.size,
        range=_range_of(fired_by),
        damage=stock.damage * weapon.size if stock.damage else None,
        count=weapon.count,
        notes=tuple(_weapon_notes(weapon, launched=launcher is not None)),
        one_use=stock.one_use,
        is_heavy=weapon.kind == "jousting" or weapon.size > 1,  # Size 1 is a Hand Weapon's equal.
    )


def _range_of(weapon: Weapon) -> str:
    reach = WEAPONS[weapon.kind].range
    if isinstance(reach, str):  # Close Combat or a ram, at any Size.
        return reach
    return f'{reach * weapon.size}"'


def _weapon_notes(weapon: Weapon, launched: bool) -> Iterator[str]:
    if weapon.kind == ARMOR_PLATE:
        yield f"{weapon.area or 'one area'} +{weapon.size}d6"
    elif weapon.area:
        yield weapon.area
    if WEAPONS[weapon.kind].note:
        yield WEAPONS[weapon.kind].note
    if weapon.turret:
        yield "turret"
    if weapon.stowed:
        yield "launched" if launched else "stowed"
