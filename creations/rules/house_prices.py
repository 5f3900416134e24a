"""Reads and explains the prices that players put in place of a game's own."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from creations.rules.notes import Note
from creations.rules.prices import Currency
from creations.values.document import is_blank
from creations.values.faults import RefusedError, quoted
from creations.values.fields import KeyWord, Points, Reader
from creations.values.points import as_number, show_points

HousePrices = tuple[tuple[str, Fraction], ...]


class PriceList(Reader):
    """Kept as sorted pairs, so that house rules can be hashed and compared."""

    def __init__(self, readers: Mapping[str, Points], example: str) -> None:
        """`readers` has one for each key that may have a house price."""
        self.readers = readers
        self.keys = KeyWord(readers)
        self.example = example

    def read(self, value: object) -> HousePrices:
        if not isinstance(value, dict):
            raise RefusedError(f"should be an object like {self.example}, not {quoted(value)}.")
        prices: dict[str, Fraction] = {}
        for typed, price in value.items():
            key = self.keys.read(typed)
            if key in prices:
                raise RefusedError("is given twice. Keep one.", key)
            if not is_blank(price):
                prices[key] = self._price(key, price)
        return tuple(sorted(prices.items()))

    def _price(self, key: str, price: object) -> Fraction:
        try:
            return self.readers[key].read(price)
        except RefusedError as error:
            raise RefusedError(str(error), key) from None

    def write(self, value: HousePrices) -> object:
        return {key: as_number(price) for key, price in value}

    def json_schema(self) -> dict[str, Any]:
        prices = {key: reader.json_schema() for key, reader in self.readers.items()}
        return {"type": "object", "properties": prices, "additionalProperties": False}


def explained_price(name: str, price: Fraction, usual: Fraction, currency: Currency) -> Note:
    costs = f"{name} costs {show_points(price)} {currency}"
    if price == usual:
        return Note("House price", f"{costs}, as it usually does.")
    return Note("House price", f"{costs} instead of {show_points(usual)}.")
