"""Giving a model other gear (chapter 3), or another weapon (7.3)."""

from typing import cast

from creations.rules.choices import Choice
from creations.rules.item_outfitter import EVERYDAY_NAMES, ItemOutfitter, gear_offers, weapon_offer
from creations.rules.items import CUSTOM
from creations.rules.outfitter import Equipment
from creations.rulesets.brikwars2005.catalogue import WEAPONS
from creations.rulesets.brikwars2005.choices import editor_choices
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.parts import Gear, Weapon

_EVERYDAY_NAMES = EVERYDAY_NAMES | {"short-ranged-weapon": ("Pistol", "Sling", "Wand")}


class Outfitter2005(ItemOutfitter[Design, HouseRules]):
    gear_type = Gear
    weapon_type = Weapon

    def offered(self, design: Design, house_rules: HouseRules) -> list[Equipment]:
        offers = []
        if design.own_mind or design.gear:
            offers += gear_offers(_gear_kinds(house_rules), _EVERYDAY_NAMES)
        if not design.template or design.weapons:
            offers += [
                weapon_offer(kind, weapon.name, f"{weapon.cost} CP an inch")
                for kind, weapon in WEAPONS.items()
            ]
        return offers


def _gear_kinds(house_rules: HouseRules) -> list[Equipment]:
    return [
        Equipment(kind.value, kind.label, price=f"{kind.price} CP")
        for kind in cast(list[Choice], editor_choices(house_rules)["gear"])
        if kind.value != CUSTOM
    ]
