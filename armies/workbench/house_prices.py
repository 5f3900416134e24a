"""The list of house prices on the Details page.

Every stock item has a row, so that a link or a draft can reach its box, but only those with a price
are in sight. `house-prices.js` adds and removes rows. Without it, the buttons send the form, which
comes back unsaved with one row more or less.
"""

from dataclasses import dataclass

from django.http import QueryDict

from creations.rules.house_rules import BaseHouseRules, StockPrice
from creations.values.form_data import FormNode


@dataclass(frozen=True)
class PriceRow:
    stock: StockPrice
    box: FormNode
    is_new: bool  # The player has just asked for it.

    @property
    def is_listed(self) -> bool:
        return self.is_new or str(self.box) != ""


def price_groups(
    house_rules: BaseHouseRules, form: FormNode, sent: QueryDict
) -> dict[str, list[PriceRow]]:
    """A row for each stock item, under the title of its group."""
    boxes = form["house_rules"]["prices"]
    new_key = sent.get("item_to_price")
    return {
        title: [PriceRow(stock, boxes[stock.key], stock.key == new_key) for stock in group]
        for title, group in house_rules.stock_prices().items()
    }


def asks_for_a_row(sent: QueryDict) -> bool:
    """Whether the form was sent to add or remove a row, and not to be saved."""
    return "add_price" in sent or "remove_price" in sent


def without_removed_price(sent: QueryDict) -> dict[str, object]:
    """The button that removes a price has the name of its box as its value."""
    return {name: value for name, value in sent.items() if name != sent.get("remove_price")}
