"""The cards of an army."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from armies.rules.casting import Cast
from armies.rules.pricing import PricedArmy
from cards.card import MOST_SQUAD_MARKS, Card, Livery, Paragraph, Section
from cards.wording import isolated
from creations.rules.card.text import CardGroup, with_names
from creations.rules.combat import Chances
from creations.rules.force import PricedEntry, Squad
from creations.rules.odds import percent
from creations.values.phrases import times

_CARD = TypeAdapter(Card)


def livery_of(priced: PricedArmy) -> Livery:
    return priced.army.livery


def alike(priced: PricedArmy) -> list[list[PricedEntry]]:
    """The entries that share a card: the same design, at the same price."""
    groups: dict[object, list[PricedEntry]] = {}
    for entry in priced.entries:
        groups.setdefault((entry.unit.design, entry.counted), []).append(entry)
    return list(groups.values())


def deck_of(priced: PricedArmy) -> list[Card]:
    """A card for each design."""
    return [card_for(priced, entries) for entries in alike(priced)]


def full_deck(priced: PricedArmy) -> list[Card]:
    """A card for each design, and one for each Squad."""
    return list(cards_by_key(priced).values())


def cards_by_key(priced: PricedArmy) -> dict[str, Card]:
    """The full deck. A key names its card in a form, wherever it has moved to since."""
    cards = {}
    for entries in alike(priced):
        first = entries[0]
        key = f"{first.unit.design.fingerprint}-{int(first.counted)}"
        cards[key] = card_for(priced, entries)
    for squad in priced.squads:
        card = card_for_squad(priced, squad)
        if card:
            cards[f"squad-{squad.name}"] = card
    return cards


def card_for(priced: PricedArmy, entries: Sequence[PricedEntry], with_odds: bool = False) -> Card:
    """The card for all the models of these entries."""
    names = tuple(name for entry in entries for name in entry.names)
    return with_names(_nameless_card(priced, entries, _models_in(entries), with_odds), names)


def card_of_design(priced: PricedArmy, entries: Sequence[PricedEntry]) -> Card:
    """The card for all the models of these entries, without their names or any odds."""
    return _card_without_odds(priced, entries, _models_in(entries))


def card_for_one(
    priced: PricedArmy, entry: PricedEntry, name: str = "", with_odds: bool = False
) -> Card:
    """The card for a single model of an entry."""
    card = _nameless_card(priced, [entry], 1, with_odds)
    return with_names(card, (name,)) if name else card


def card_for_squad(priced: PricedArmy, squad: Squad) -> Card | None:
    card = priced.army.game.squad_card(squad, livery_of(priced))
    if card is None:
        return None
    card = replace(card, picture=priced.picture_of(squad.most_numerous.unit.design))
    return _with_squad_marks(card, priced, squad.members)


def _with_squad_marks(card: Card, priced: PricedArmy, entries: Sequence[PricedEntry]) -> Card:
    """A design that serves in several Squads has the mark of each."""
    squads = dict.fromkeys(entry.squad for entry in entries if entry.squad and not entry.benched)
    if not squads:
        return card
    marks = tuple(priced.squad_marks[squad] for squad in squads)
    return replace(card, squad_marks=marks[:MOST_SQUAD_MARKS])


def _nameless_card(
    priced: PricedArmy, entries: Sequence[PricedEntry], count: int, with_odds: bool
) -> Card:
    card = _with_squad_marks(_card_without_odds(priced, entries, count), priced, entries)
    if not with_odds and not entries[0].unit.design.show_odds:
        return card
    chances = priced.army.game.combat.chances(priced.force, entries[0])
    paragraphs = [_odds_paragraph(row) for row in chances]
    if chances and chances[0].note:
        paragraphs.append(Paragraph("", chances[0].note))
    odds = Section("Odds", tuple(paragraphs))
    return replace(card, sections=(odds, *card.sections))


def cards_to_freeze(priced: PricedArmy) -> dict[str, object]:
    """Every card that may be asked for, as `PricedArmy.frozen_cards` holds them.

    They lack the models' names, which the frozen army has: a hundred names need no hundred cards.
    """
    cards = {}

    def keep(entries: Sequence[PricedEntry], count: int) -> None:
        card = _card_without_odds(priced, entries, count)
        cards[_frozen_key(entries, count)] = _CARD.dump_python(card, mode="json")

    for entry in priced.entries:
        keep([entry], entry.count)
        keep([entry], 1)
    for entries in alike(priced):
        keep(entries, _models_in(entries))
    return cards


def frozen_cast(entries: Sequence[PricedEntry], cards: Mapping[str, Any]) -> Cast:
    """The figures that frozen cards show."""
    return {
        entry.unit.design: cards[_frozen_key([entry], 1)]["picture"]["figure"] for entry in entries
    }


def _frozen_key(entries: Sequence[PricedEntry], count: int) -> str:
    indexes = ",".join(str(entry.index) for entry in entries)
    return f"{count} of {indexes}"


def _card_without_odds(priced: PricedArmy, entries: Sequence[PricedEntry], count: int) -> Card:
    frozen = priced.frozen_cards.get(_frozen_key(entries, count))
    if frozen:
        return _CARD.validate_python(frozen)
    passengers = [passenger for entry in entries for passenger in priced.force.aboard(entry)]
    group = CardGroup(
        count=count,
        squads=shares((entry.squad, entry.count) for entry in entries),
        riding=shares((entry.carrier_name, entry.count) for entry in entries),
        carrying=names_with_counts((entry.name, entry.count) for entry in passengers),
        carriers=_models_in(entries),
        counted=entries[0].counted,
    )
    army = priced.army
    card = army.game.unit_card(entries[0].unit, army.house_rules, livery_of(priced), group)
    return replace(card, picture=priced.picture_of(entries[0].unit.design))


def _models_in(entries: Iterable[PricedEntry]) -> int:
    return sum(entry.count for entry in entries)


def _odds_paragraph(row: Chances) -> Paragraph:
    text = f"kills a minifig {percent(row.kills_a_minifig)}"
    if row.strike.skill:
        text = f"hits {percent(row.hit)}, {text}"
    return Paragraph(isolated(row.strike.name), text)


def shares(places: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    """Each named place, with its number of models unless it has them all."""
    counts: Counter[str] = Counter()
    for name, count in places:
        counts[name] += count
    phrases = []
    for name, count in counts.items():
        if name and count == counts.total():
            phrases.append(isolated(name))
        elif name:
            phrases.append(f"{isolated(name)} ({count} of {counts.total()})")
    return tuple(phrases)


def names_with_counts(passengers: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for name, count in passengers:
        counts[name] += count
    return tuple(times(isolated(name), count) for name, count in counts.items())
