"""An army's agreed prices. This edition has no switches."""

from fractions import Fraction
from typing import Annotated, Protocol

from creations.rules.house_prices import HousePrices, PriceList, explained_price
from creations.rules.house_rules import BaseHouseRules, StockPrice
from creations.rules.notes import Note
from creations.rules.prices import Source, marked
from creations.rulesets.brikwars2020.arms import GEAR
from creations.rulesets.brikwars2020.creation_rules import CHEAPER, SUPERNATURAL_DICE, VALUE_STEPS
from creations.rulesets.brikwars2020.currency import PRICE, SIGNED_PRICE, UNIT_INCHES
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES


class Stock(Protocol):
    """Anything whose price a house price can replace."""

    @property
    def name(self) -> str: ...

    @property
    def cost(self) -> Fraction: ...

    @property
    def source(self) -> Source: ...


_GROUPS: dict[str, dict[str, Stock]] = {
    "Templates": {**TEMPLATES},
    "Value and SuperNatural dice": {**VALUE_STEPS, **SUPERNATURAL_DICE},
    "Gear": {**GEAR},
    "Specialties": {**SPECIALTIES},
}
STOCK = {key: stock for group in _GROUPS.values() for key, stock in group.items()}

_MAY_BE_NEGATIVE = (CHEAPER, *SPECIALTIES)
_PRICE_READERS = {key: SIGNED_PRICE if key in _MAY_BE_NEGATIVE else PRICE for key in STOCK}
_PRICE_LIST = PriceList(_PRICE_READERS, example='{"officer": 2}')


class HouseRules2020(BaseHouseRules):
    prices_hint = "A template’s price does not follow those of its Specialties."

    prices: Annotated[HousePrices, _PRICE_LIST] = ()

    def price_of(self, key: str) -> Fraction | None:
        return dict(self.prices).get(key)

    def stock_prices(self) -> dict[str, list[StockPrice]]:
        return {
            title: [StockPrice(key, STOCK[key].name, usual_price(key)) for key in group]
            for title, group in _GROUPS.items()
        }

    def explained_settings(self) -> list[Note]:
        return [
            explained_price(STOCK[key].name, price, STOCK[key].cost, UNIT_INCHES)
            for key, price in self.prices
        ]


def usual_price(key: str) -> str:
    """What it costs without a house price."""
    return marked(STOCK[key].cost, {STOCK[key].source})


BY_THE_BOOK = HouseRules2020()
