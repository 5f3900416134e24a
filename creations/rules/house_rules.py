"""What the details page needs to know of an army's house rules, whatever its game."""

from dataclasses import dataclass
from typing import ClassVar

from creations.rules.notes import Note
from creations.values.document import Document


@dataclass(frozen=True)
class Switch:
    """A house rule that is on or off. `key` is its field."""

    key: str
    title: str
    text: str


@dataclass(frozen=True)
class StockPrice:
    """A price that the players may replace. `key` is its key in the field `prices`."""

    key: str
    name: str
    usual: str


class BaseHouseRules(Document):
    """With every field at its default, an army plays by the book."""

    prices_hint: ClassVar[str] = ""  # Follows the general advice above the house prices.

    def switches(self) -> list[Switch]:
        return []

    def stock_prices(self) -> dict[str, list[StockPrice]]:
        """In groups, by their titles."""
        return {}

    def explained(self) -> list[Note]:
        """Each rule that is in force."""
        return []
