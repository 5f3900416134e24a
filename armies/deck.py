"""The cards of an army."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from armies.rules.pricing import PricedArmy, PricedEntry
from armies.rules.strikes import Chances, chances_of
from armies.squad_card import squad_card
from cards.card import Card, Livery, Paragraph, Section
from creations.card_text.unit_card import Posting
from creations.rules.odds import percent
from creations.rules.phrases import times


def livery_of(priced: PricedArmy) -> Livery:
    return Livery(priced.army.name, priced.army.color)


def alike(priced: PricedArmy) -> list[list[PricedEntry]]:
    """The entries that share a card: the same design, at the same price."""
    groups: dict[object, list[PricedEntry]] = {}
    for entry in priced.entries:
        groups.setdefault((entry.entry.design, entry.entry.counted), []).append(entry)
    return list(groups.values())


def card_for(priced: PricedArmy, entries: list[PricedEntry], with_odds: bool = False) -> Card:
    posting = Posting(
        count=sum(entry.entry.count for entry in entries),
        squads=tuple(dict.fromkeys(e.entry.squad for e in entries if e.entry.squad)),
        riding=tuple(dict.fromkeys(e.carrier_name for e in entries if e.carrier_name)),
        carrying=_tally(passenger for entry in entries for passenger in priced.aboard(entry)),
    )
    card = priced.army.game.card(
        entries[0].unit, priced.army.house_rules, livery_of(priced), posting
    )
    if with_odds or entries[0].unit.design.show_odds:
        odds = Section("Odds", tuple(map(_odds_paragraph, chances_of(priced, entries[0]))))
        return replace(card, sections=(odds, *card.sections))
    return card


def _odds_paragraph(row: Chances) -> Paragraph:
    hits = f"hits {percent(row.hit)}, " * bool(row.strike.skill)
    return Paragraph(row.strike.name, f"{hits}kills a minifig {percent(row.kills_a_minifig)}")


def _tally(entries: Iterable[PricedEntry]) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.entry.count
    return tuple(times(name, count) for name, count in counts.items())


def deck_of(priced: PricedArmy) -> list[Card]:
    return [card_for(priced, entries) for entries in alike(priced)]


def full_deck(priced: PricedArmy) -> list[Card]:
    return deck_of(priced) + [squad_card(squad, livery_of(priced)) for squad in priced.squads]
