"""A card for a unit that is made up at the table, with a pen."""

from cards.card import BLANK, Card, Livery, Row, Tile
from creations.rulesets.brikwars2005.card.bill import cost_of
from creations.rulesets.brikwars2005.card.weapons import weapon_table

_EMPTY_ROW = Row(BLANK, ("", "", ""))


def blank_card(livery: Livery) -> Card:
    return Card(
        name=BLANK,
        livery=livery,
        cost=cost_of(BLANK),
        tiles=tuple(Tile.of(stat, BLANK) for stat in ("Size", "Armor", "Move", "Skill")),
        table=weapon_table([_EMPTY_ROW] * 4),
    )
