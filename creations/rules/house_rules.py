"""What shared code needs to know of an army's house rules, whatever its game."""

from dataclasses import dataclass
from typing import ClassVar

from cards.wording import isolated, sentence, without_bullet
from creations.rules.notes import Note
from creations.values.document import Document
from creations.values.fields import Text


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

    text: Text = ""  # Rules in the players' own words, one a line. They change no figure.

    @property
    def written_rules(self) -> list[str]:
        """Each line of `text` as a sentence, so that several can stand in one paragraph."""
        lines = [without_bullet(line).strip() for line in self.text.split("\n")]
        return [sentence(isolated(line)) for line in lines if line]

    def switches(self) -> list[Switch]:
        return []

    def stock_prices(self) -> dict[str, list[StockPrice]]:
        """In groups, by their titles."""
        return {}

    def explained(self) -> list[Note]:
        """Each rule that is in force."""
        written = [Note("Own rule", rule) for rule in self.written_rules]
        return written + self.explained_settings()

    def explained_settings(self) -> list[Note]:
        """Each switch that is on, and each house price."""
        return []
