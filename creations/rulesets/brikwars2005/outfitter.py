"""Giving a model other gear (chapter 3), or another weapon (7.3)."""

from typing import TypeVar, cast

from creations.rules.choices import Choice
from creations.rules.items import CUSTOM
from creations.rules.outfitter import Equipment, Outfitter
from creations.rulesets.brikwars2005.catalogue import WEAPONS
from creations.rulesets.brikwars2005.choices import editor_choices
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon

Carried = TypeVar("Carried", Gear, Weapon)

# Offered beside a kind's own name, so that a card can say "Spear" without a visit to the editor.
_EVERYDAY_NAMES = {
    "hand-weapon": ("Knife", "Club", "Short sword"),
    "heavy-weapon": ("Spear", "Broadsword", "Battleaxe"),
    "two-handed-weapon": ("Lance", "Halberd", "Greatsword"),
    "short-ranged-weapon": ("Pistol", "Sling", "Wand"),
    "long-ranged-weapon": ("Longbow", "Rifle"),
    "explosive": ("Grenade",),
}


class Outfitter2005(Outfitter[Design, HouseRules]):
    """The key of an offer is like "gear:heavy-weapon:Spear", "gear:shield:" or "weapons:gun:"."""

    def offered(self, design: Design, house_rules: HouseRules) -> list[Equipment]:
        offers = []
        if design.own_mind or design.gear:
            offers += _gear_offers(house_rules)
        if not design.template or design.weapons:
            offers += _weapon_offers()
        return offers

    def carried(self, design: Design) -> list[Equipment]:
        items: list[Gear | Weapon] = [*design.gear, *design.weapons]
        return [Equipment(item.fingerprint, item.title, item.count) for item in items]

    def refitted(self, design: Design, given: Equipment | None, taken: Equipment | None) -> Design:
        """What is given has nothing of what it replaces, but for a weapon's Size and turret."""
        gear = list(design.gear)
        weapons = list(design.weapons)
        _take_out(gear, taken)
        old_weapon = _take_out(weapons, taken)
        if given:
            list_name, kind, name = given.key.split(":")
            if list_name == "gear":
                _put_in(gear, Gear(kind=kind, name=name))
            elif old_weapon:
                _put_in(weapons, Weapon(kind=kind, size=old_weapon.size, turret=old_weapon.turret))
            else:
                _put_in(weapons, Weapon(kind=kind, size=1))
        return design.changed(gear=tuple(gear), weapons=tuple(weapons))


def _gear_offers(house_rules: HouseRules) -> list[Equipment]:
    """Shields, Armor and the like come first, and then each kind of weapon under its heading."""
    plain = []
    grouped = []
    for kind in cast(list[Choice], editor_choices(house_rules)["gear"]):
        if kind.value == CUSTOM:
            continue
        price = f"{kind.price} CP"
        if kind.value not in _EVERYDAY_NAMES:
            plain.append(Equipment(f"gear:{kind.value}:", kind.label, group="Gear", price=price))
            continue
        for name in ("", *_EVERYDAY_NAMES[kind.value]):
            key = f"gear:{kind.value}:{name}"
            grouped.append(Equipment(key, name or kind.label, group=f"{kind.label}s", price=price))
    return plain + grouped


def _weapon_offers() -> list[Equipment]:
    group = "Weapons of Size 1, or of the old one’s"
    return [
        Equipment(f"weapons:{kind}:", weapon.name, group=group, price=f"{weapon.cost} CP an inch")
        for kind, weapon in WEAPONS.items()
    ]


def _take_out(items: list[Carried], taken: Equipment | None) -> Carried | None:
    for item in items:
        if taken and item.fingerprint == taken.key:
            items.remove(item)
            return item
    return None


def _put_in(items: list[Carried], new: Carried) -> None:
    """One more of what it has already raises that item's count."""
    for index, item in enumerate(items):
        if item.changed(count=1) == new:
            items[index] = item.changed(count=item.count + 1)
            return
    items.append(new)
