"""A card for a unit that is made up at the table, with a pen."""

from collections.abc import Iterable

from cards.card import BLANK, Card, Cost, Livery, Row, Tile
from creations.rules.card.weapons import weapon_table
from creations.rules.prices import Currency

_EMPTY_ROW = Row(BLANK, ("", "", ""))


def blank_card(livery: Livery, currency: Currency, stats: Iterable[str], rows: int = 4) -> Card:
    return Card(
        name=BLANK,
        livery=livery,
        cost=Cost(BLANK, currency.symbol),
        tiles=tuple(Tile.of(stat, BLANK) for stat in stats),
        table=weapon_table([_EMPTY_ROW] * rows),
    )
