"""Sample armies to start from. Each is an ordinary army file in this folder."""

from functools import cache
from itertools import zip_longest
from pathlib import Path

from armies.files.army_file import read_army
from armies.rules.deck import deck_of
from armies.rules.pricing import PricedArmy, price_army
from cards.card import Card

_CARDS_IN_A_SHOWCASE = 3


@cache
def samples() -> dict[str, PricedArmy]:
    """Every sample, priced, by the name of its file."""
    by_name = {}
    for path in sorted(Path(__file__).parent.glob("*.json")):
        army = read_army(path.read_bytes()).army
        by_name[path.stem] = price_army(army)
    return by_name


@cache
def showcase(ruleset: str) -> list[Card]:
    """Three cards for the home page: the first of each of a game's samples, then their next."""
    decks = [deck_of(sample) for sample in samples().values() if sample.army.ruleset == ruleset]
    in_turn = [card for cards in zip_longest(*decks) for card in cards if card]
    return in_turn[:_CARDS_IN_A_SHOWCASE]
