"""What an army's poster says."""

from collections.abc import Sequence

from armies.rules.deck import alike, card_for, livery_of
from armies.rules.pricing import PricedArmy
from cards.card import Cost
from cards.layout.poster import Portrait, Poster
from cards.wording import isolated
from creations.rules.force import PricedEntry
from creations.rules.prices import marked_sum
from creations.values.phrases import counted
from creations.values.points import FREE


def poster_of(priced: PricedArmy) -> Poster:
    army = priced.army
    facts = [counted(priced.models, "model"), army.game.title]
    if army.player:
        facts.append(isolated(army.player))
    return Poster(
        livery=livery_of(priced),
        facts=" · ".join(facts),
        total=Cost(priced.marked_total, str(priced.currency)) if priced.currency else None,
        portraits=tuple(_portrait(priced, entries) for entries in alike(priced)),
    )


def _portrait(priced: PricedArmy, entries: Sequence[PricedEntry]) -> Portrait:
    """Its picture is its card's, which a frozen army keeps."""
    card = card_for(priced, entries)
    assert card.picture
    price = ""
    if priced.currency:
        total = sum((entry.total for entry in entries), FREE)
        price = f"{marked_sum(total, entries[0].is_estimated)} {priced.currency}"
    return Portrait(card.name, card.count, card.picture, price)
