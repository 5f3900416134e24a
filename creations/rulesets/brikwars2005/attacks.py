"""The weapon table of a design: its gear (chapter 3), then its weapons (7.3)."""

from collections.abc import Iterator

from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.catalogue import ARMOR_PLATE, BARE_HANDS, CUSTOM, WEAPONS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon
from creations.rulesets.brikwars2005.stock import StockGear


def attacks_of(design: Design, house: HouseRules) -> tuple[Attack, ...]:
    gear = (_gear_attack(item, design, house) for item in design.gear)
    rows = [row for row in gear if row.use is not None or row.range or row.damage]
    rows += [_weapon_attack(weapon, design) for weapon in design.weapons]
    if design.template and not any(item.hands_each and not item.stowed for item in design.gear):
        rows.append(_bare_hands(BARE_HANDS))
    return tuple(rows)


def _bare_hands(stock: StockGear) -> Attack:
    return Attack(stock.name, stock.use, stock.range, None, notes=(stock.note,))


def _gear_attack(item: Gear, design: Design, house: HouseRules) -> Attack:
    if item.kind == CUSTOM:
        notes = tuple(_gear_notes(item, ""))
        return Attack(
            item.name, item.use, item.range, item.damage, item.count, notes, is_heavy=True
        )
    stock = aimed = house.gear[item.kind]
    explosive = item.kind == "explosive"
    if explosive and (launcher := next((g for g in design.gear if g.launcher), None)):
        aimed = house.gear[launcher.kind]
    notes = tuple(_gear_notes(item, stock.note))
    heavy = item.kind in ("heavy-weapon", "two-handed-weapon")
    return Attack(
        item.title, aimed.use, aimed.range, stock.damage, item.count, notes, explosive, heavy
    )


def _gear_notes(item: Gear, stock_note: str) -> Iterator[str]:
    if item.hands_each > 1:
        yield "two hands" if item.hands_each == 2 else f"{item.hands_each} hands"
    if stock_note:
        yield stock_note
    if item.launcher:
        yield "launcher"
    if item.stowed:
        yield "stowed"


def largest_launcher(design: Design) -> Weapon | None:
    launchers = (weapon for weapon in design.weapons if weapon.kind == "launcher")
    return max(launchers, key=lambda weapon: weapon.size, default=None)


def is_payload(weapon: Weapon) -> bool:
    return weapon.kind == "explosive" and weapon.stowed


def _weapon_attack(weapon: Weapon, design: Design) -> Attack:
    stock = WEAPONS[weapon.kind]
    fired_by = (is_payload(weapon) and largest_launcher(design)) or weapon
    aimed = WEAPONS[fired_by.kind]
    reach = aimed.range if isinstance(aimed.range, str) else f'{aimed.range * fired_by.size}"'
    damage = stock.damage and stock.damage * weapon.size
    notes = tuple(_weapon_notes(weapon, launched=fired_by is not weapon))
    use = aimed.use * fired_by.size
    heavy = weapon.kind == "jousting" or weapon.size > 1  # Size 1 is a Hand Weapon's equal.
    return Attack(weapon.title, use, reach, damage, weapon.count, notes, stock.one_use, heavy)


def _weapon_notes(weapon: Weapon, launched: bool) -> Iterator[str]:
    if weapon.kind == ARMOR_PLATE:
        yield f"{weapon.area or 'one area'} +{weapon.size}d6"
    elif weapon.area:
        yield weapon.area
    if note := WEAPONS[weapon.kind].note:
        yield note
    if weapon.turret:
        yield "turret"
    if weapon.stowed:
        yield "launched" if launched else "stowed"
