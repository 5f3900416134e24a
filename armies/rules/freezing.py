"""Freezes an army for a link or a battle, with every card that it may be asked for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from armies.rules.deck import alike, card_for
from armies.rules.frozen_cards import WordedCard
from armies.rules.pricing import PricedArmy, PricedEntry
from armies.rules.snapshot import frozen
from creations.rulesets.brikwars2005.catalogue import MAX_CRANKINESS


def snapshot_of(priced: PricedArmy) -> dict[str, Any]:
    sharing_a_card = {entry.index: group for group in alike(priced) for entry in group}
    cards = [
        list(_cards_of(priced, entry, sharing_a_card[entry.index])) for entry in priced.entries
    ]
    return frozen(priced, cards)


def _cards_of(
    priced: PricedArmy, entry: PricedEntry, group: list[PricedEntry]
) -> Iterator[WordedCard]:
    crankiness = entry.unit.crankiness
    # The Odds are worked out from the frozen stats, and added whenever a card is shown.
    unit = replace(entry.unit, design=entry.unit.design.changed(show_odds=False))
    plain = replace(entry, unit=unit)

    yield WordedCard(card_for(priced, [plain]), crankiness)
    if entry.entry.count > 1:
        yield WordedCard(card_for(priced, [plain], for_one=True), crankiness)
    if len(group) > 1 and entry is group[0]:
        yield WordedCard(card_for(priced, [plain, *group[1:]]), crankiness)
    if unit.design.has_heroic_ego:  # In a battle, Crankiness changes as Heroes fall (6.2).
        for level in range(MAX_CRANKINESS + 1):
            cranky = replace(entry, unit=replace(unit, crankiness=level))
            yield WordedCard(card_for(priced, [cranky]), level)
