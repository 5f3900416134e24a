"""Sample armies to start from. Each is an ordinary army file in this folder."""

from functools import cache
from pathlib import Path

from armies.files.army_file import read_army
from armies.rules.deck import deck_of
from armies.rules.pricing import PricedArmy, price_army
from cards.card import Card
from creations.rulesets import DEFAULT_RULESET


@cache
def samples() -> dict[str, PricedArmy]:
    """Every sample, priced, by the name of its file."""
    by_name = {}
    for path in sorted(Path(__file__).parent.glob("*.json")):
        army = read_army(path.read_bytes()).army
        by_name[path.stem] = price_army(army)
    return by_name


@cache
def showcase() -> list[Card]:
    """For the home page: the first card of each sample of the default game."""
    shown = [sample for sample in samples().values() if sample.army.ruleset == DEFAULT_RULESET]
    return [deck_of(sample)[0] for sample in shown]
