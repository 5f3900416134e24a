"""The cards of an army."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from armies.rules.pricing import PricedArmy, PricedEntry
from armies.rules.strikes import Chances, chances_of
from cards.card import Card, Livery, Paragraph, Section
from cards.wording import isolated
from creations.rules.odds import percent
from creations.rulesets.brikwars2005.card.squad import squad_card
from creations.rulesets.brikwars2005.card.unit import Posting
from creations.values.phrases import times


def livery_of(priced: PricedArmy) -> Livery:
    return Livery(priced.army.name, priced.army.color)


def alike(priced: PricedArmy) -> list[list[PricedEntry]]:
    """The entries that share a card: the same design, at the same price."""
    groups: dict[object, list[PricedEntry]] = {}
    for entry in priced.entries:
        groups.setdefault((entry.entry.design, entry.entry.counted), []).append(entry)
    return list(groups.values())


def card_for(
    priced: PricedArmy, entries: list[PricedEntry], with_odds: bool = False, for_one: bool = False
) -> Card:
    """For all the models of these entries or, `for_one`, for any one of them."""
    models = sum(entry.entry.count for entry in entries)
    posting = Posting(
        count=1 if for_one else models,
        squads=_shares((e.entry.squad, e.entry.count) for e in entries),
        riding=_shares((e.carrier_name, e.entry.count) for e in entries),
        carrying=_tally(passenger for entry in entries for passenger in priced.aboard(entry)),
        carriers=models,
        counted=entries[0].entry.counted,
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
    return Paragraph(
        isolated(row.strike.name), f"{hits}kills a minifig {percent(row.kills_a_minifig)}"
    )


def _shares(places: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    """Each named place, with its number of models unless it has them all."""
    counts: Counter[str] = Counter()
    for name, count in places:
        counts[name] += count
    named = ((isolated(name), count) for name, count in counts.items() if name)
    return tuple(name + f" ({n} of {counts.total()})" * (len(counts) > 1) for name, n in named)


def _tally(entries: Iterable[PricedEntry]) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.entry.count
    return tuple(times(isolated(name), count) for name, count in counts.items())


def deck_of(priced: PricedArmy) -> list[Card]:
    return [card_for(priced, entries) for entries in alike(priced)]


def full_deck(priced: PricedArmy) -> list[Card]:
    return list(cards_by_key(priced).values())


def cards_by_key(priced: PricedArmy) -> dict[str, Card]:
    """The full deck. A key names its card in a form, wherever it has moved to since."""
    cards = {}
    for entries in alike(priced):
        entry = entries[0].entry
        cards[f"{entry.design.fingerprint}-{entry.counted:d}"] = card_for(priced, entries)
    for squad in priced.squads:
        cards[f"squad-{squad.name}"] = squad_card(squad, livery_of(priced))
    return cards
