"""Refitting, for the games whose designs have lists of gear and of weapons with Sizes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from creations.rules.items import Item
from creations.rules.outfitter import D, Equipment, H, Outfitter

# Offered beside a kind's own name, so that a card can say "Spear" without a visit to the editor.
EVERYDAY_NAMES = {
    "hand-weapon": ("Knife", "Club", "Short sword"),
    "heavy-weapon": ("Spear", "Broadsword", "Battleaxe"),
    "two-handed-weapon": ("Lance", "Halberd", "Greatsword"),
    "short-ranged-weapon": ("Pistol", "Sling"),
    "long-ranged-weapon": ("Longbow", "Rifle"),
    "explosive": ("Grenade",),
}


class ItemOutfitter(Outfitter[D, H]):
    """The key of an offer is like "gear:heavy-weapon:Spear", "gear:shield:" or "weapons:gun:"."""

    gear_type: ClassVar[type[Item]]
    weapon_type: ClassVar[type[Item]]

    def carried(self, design: Any) -> list[Equipment]:
        items = [*design.gear, *design.weapons]
        return [Equipment(item.fingerprint, item.title, item.count) for item in items]

    def refitted(self, design: Any, given: Equipment | None, taken: Equipment | None) -> Any:
        """What is given has nothing of what it replaces, but for a weapon's Size and turret."""
        gear = list(design.gear)
        weapons = list(design.weapons)
        _take_out(gear, taken)
        old_weapon = _take_out(weapons, taken)
        if given:
            list_name, kind, name = given.key.split(":")
            if list_name == "gear":
                _put_in(gear, self.gear_type(kind=kind, name=name))
            else:
                fields = {"kind": kind, "size": 1}
                if old_weapon:
                    fields |= {"size": old_weapon.size, "turret": old_weapon.turret}
                _put_in(weapons, self.weapon_type.model_validate(fields))
        return design.changed(gear=tuple(gear), weapons=tuple(weapons))


def gear_offers(
    kinds: Iterable[Equipment], everyday_names: Mapping[str, Sequence[str]]
) -> list[Equipment]:
    """Shields, armor and the like come first, and then each kind of weapon under its heading.

    The key of each of `kinds` is the kind's own.
    """
    plain = []
    grouped = []
    for kind in kinds:
        if kind.key not in everyday_names:
            plain.append(Equipment(f"gear:{kind.key}:", kind.title, group="Gear", price=kind.price))
            continue
        for name in ("", *everyday_names[kind.key]):
            key = f"gear:{kind.key}:{name}"
            title = name or kind.title
            grouped.append(Equipment(key, title, group=f"{kind.title}s", price=kind.price))
    return plain + grouped


def weapon_offer(kind: str, title: str, price: str = "") -> Equipment:
    group = "Weapons of Size 1, or of the old one’s"
    return Equipment(f"weapons:{kind}:", title, group=group, price=price)


def _take_out(items: list[Any], taken: Equipment | None) -> Any:
    """Gives the item, or None if this list does not have it."""
    for item in items:
        if taken and item.fingerprint == taken.key:
            items.remove(item)
            return item
    return None


def _put_in(items: list[Any], new: Item) -> None:
    """One more of what it has already raises that item's count."""
    for index, item in enumerate(items):
        if item.changed(count=1) == new:
            items[index] = item.changed(count=item.count + 1)
            return
    items.append(new)
