"""Giving a model other gear, or another weapon."""

from creations.rules.item_outfitter import EVERYDAY_NAMES, ItemOutfitter, gear_offers, weapon_offer
from creations.rules.outfitter import Equipment
from creations.rulesets.brikwars2020.arms import GEAR, WEAPONS
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.parts import Gear2020, Weapon2020
from creations.values.points import show_points


class Outfitter2020(ItemOutfitter[Design2020, HouseRules2020]):
    gear_type = Gear2020
    weapon_type = Weapon2020

    def offered(self, design: Design2020, house_rules: HouseRules2020) -> list[Equipment]:
        offers = []
        if design.own_mind or design.gear:
            kinds = [_gear_kind(kind, house_rules) for kind in GEAR]
            offers += gear_offers(kinds, EVERYDAY_NAMES)
        if design.category not in ("Minifigs", "Heroes") or design.size or design.weapons:
            offers += [weapon_offer(kind, weapon.name) for kind, weapon in WEAPONS.items()]
        return offers


def _gear_kind(kind: str, house_rules: HouseRules2020) -> Equipment:
    """All gear is free, so only a house price is worth showing."""
    price = house_rules.price_of(kind)
    shown = f"{show_points(price)} {UNIT_INCHES}" if price else ""
    return Equipment(kind, GEAR[kind].name, price=shown)
