"""How a card writes a stat."""

from collections.abc import Iterable, Mapping

from cards.card import Tile, TileValue
from creations.rules.card.text import NONE
from creations.rules.prices import MARKS

MIXED = "Mixed"
_MEDIUM_WORDS = {"ground": "ground", "water": "water", "underwater": "dive", "flight": "fly"}


def marked_stat(value: object, is_house_value: bool) -> str:
    """With the mark of a house value, if the player has overridden it."""
    figure = NONE if value is None else str(value)
    return figure + MARKS["house"] if is_house_value else figure


def move_tile(moves: Mapping[str, int], is_house_value: bool = False) -> Tile:
    """It names each way to move, unless the unit only goes over the ground."""
    if not moves:
        return Tile.of("Move", marked_stat(None, is_house_value))
    values = []
    for medium, inches in moves.items():
        word = "" if list(moves) == ["ground"] else _MEDIUM_WORDS[medium]
        values.append(TileValue(marked_stat(f'{inches}"', is_house_value), word))
    return Tile("Move", tuple(values))


def common_stat(figures: Iterable[str]) -> str:
    """One figure for the members of a Squad, if they agree."""
    different = set(figures)
    if len(different) > 1:
        return MIXED
    return different.pop() if different else NONE
