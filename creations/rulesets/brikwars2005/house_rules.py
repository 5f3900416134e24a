"""An army's agreed departures from the book (1.2)."""

from fractions import Fraction
from typing import Annotated

from creations.rules.house_prices import HousePrices, PriceList, explained_price
from creations.rules.house_rules import BaseHouseRules, StockPrice, Switch
from creations.rules.notes import Note
from creations.rules.prices import marked
from creations.rulesets.brikwars2005.catalogue import (
    GEAR,
    REVISED_GEAR,
    SPECIALTIES,
    STOCK,
    TEMPLATES,
)
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS, PRICE, SIGNED_PRICE
from creations.rulesets.brikwars2005.stock import StockGear
from creations.values.fields import Flag
from creations.values.points import show_points

HOUSE_RULE = "1.2"
SWITCHES = (
    Switch("round_up", "Whole points", "Each model’s price is rounded up to a whole CP."),
    Switch("half_mind_floor", "Half Mind floor", "A Half Mind costs at least 1 CP."),
    Switch(
        "full_price_extras",
        "Full-price extras",
        "Multidexterity and Multitasking cost as much on a Half Mind as on a full one.",
    ),
    Switch(
        "revised_gear",
        "Revised gear",
        "Gear as in the later web revision: Heavy Weapons have Use 3, Two-Handed Weapons Use 4, "
        'Long-Ranged Weapons reach 10", and Armor costs 1 CP for +2.',
    ),
)

_PRICE_READERS = {key: SIGNED_PRICE if key in SPECIALTIES else PRICE for key in STOCK}
_PRICE_LIST = PriceList(_PRICE_READERS, example='{"officer": 7}')


class HouseRules(BaseHouseRules):
    prices_hint = "A template’s price does not follow those of its Specialties."

    round_up: Flag = False
    half_mind_floor: Flag = False
    full_price_extras: Flag = False
    revised_gear: Flag = False
    prices: Annotated[HousePrices, _PRICE_LIST] = ()

    @property
    def gear(self) -> dict[str, StockGear]:
        return REVISED_GEAR if self.revised_gear else GEAR

    def price_of(self, key: str) -> Fraction | None:
        return dict(self.prices).get(key)

    def switches(self) -> list[Switch]:
        return list(SWITCHES)

    def stock_prices(self) -> dict[str, list[StockPrice]]:
        groups = {
            "Templates": list(TEMPLATES),
            "Gear": list(GEAR),
            "Specialties": list(SPECIALTIES),
        }
        return {
            title: [StockPrice(key, STOCK[key].name, usual_price(key, self)) for key in keys]
            for title, keys in groups.items()
        }

    def explained_settings(self) -> list[Note]:
        notes = [
            Note(switch.title, switch.text) for switch in SWITCHES if getattr(self, switch.key)
        ]
        notes += [_explained_price(key, price, self) for key, price in self.prices]
        return notes


def _explained_price(key: str, price: Fraction, house_rules: HouseRules) -> Note:
    stock = house_rules.gear.get(key) or STOCK[key]
    return explained_price(stock.name, price, stock.cost, CONSTRUCTION_POINTS)


def usual_price(key: str, house_rules: HouseRules) -> str:
    """What it costs without a house price."""
    stock = house_rules.gear.get(key) or STOCK[key]
    if isinstance(stock, StockGear):  # No gear has an estimated price.
        return show_points(stock.cost)
    return marked(stock.cost, {stock.source})


BY_THE_BOOK = HouseRules()
