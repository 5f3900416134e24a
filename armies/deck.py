"""The cards of an army."""

from collections import Counter
from collections.abc import Iterable

from armies.rules.pricing import PricedArmy, PricedEntry
from armies.squad_card import squad_card
from cards.card import Card, Livery
from creations.card_text.unit_card import Posting
from creations.rules.phrases import times


def livery_of(priced: PricedArmy) -> Livery:
    return Livery(priced.army.name, priced.army.color)


def alike(priced: PricedArmy) -> list[list[PricedEntry]]:
    """The entries that share a card: the same design, at the same price."""
    groups: dict[object, list[PricedEntry]] = {}
    for entry in priced.entries:
        groups.setdefault((entry.entry.design, entry.entry.counted), []).append(entry)
    return list(groups.values())


def card_for(priced: PricedArmy, entries: list[PricedEntry]) -> Card:
    posting = Posting(
        count=sum(entry.entry.count for entry in entries),
        squads=tuple(dict.fromkeys(e.entry.squad for e in entries if e.entry.squad)),
        riding=tuple(dict.fromkeys(e.carrier_name for e in entries if e.carrier_name)),
        carrying=_tally(passenger for entry in entries for passenger in priced.aboard(entry)),
    )
    return priced.army.game.card(
        entries[0].unit, priced.army.house_rules, livery_of(priced), posting
    )


def _tally(entries: Iterable[PricedEntry]) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.entry.count
    return tuple(times(name, count) for name, count in counts.items())


def deck_of(priced: PricedArmy) -> list[Card]:
    return [card_for(priced, entries) for entries in alike(priced)]


def full_deck(priced: PricedArmy) -> list[Card]:
    return deck_of(priced) + [squad_card(squad, livery_of(priced)) for squad in priced.squads]
