"""The card that a row's name opens: as it was frozen, with what the battle has changed."""

from collections.abc import Sequence

from armies.battle.field.naming import own_name
from armies.battle.field.state import Battlefield
from armies.rules.deck import card_for, card_for_one, names_with_counts, shares
from cards.card import Card
from creations.rules.card.text import CardGroup, with_company
from creations.rules.tracker import TrackedModel


def card_of_entry(field: Battlefield, models: Sequence[TrackedModel]) -> Card:
    """For all of an entry's models, as the first of them stands."""
    first = models[0]
    card = card_for(field.armies[first.army], [field.tracker.current_entry(first)])
    return _amended(card, field, models)


def card_of_named(field: Battlefield, model: TrackedModel) -> Card:
    current = field.tracker.current_entry(model)
    card = card_for_one(field.armies[model.army], current, own_name(model))
    return _amended(card, field, [model])


def _amended(card: Card, field: Battlefield, models: Sequence[TrackedModel]) -> Card:
    standing = [model for model in models if model.is_standing]
    carriers = [field.carrier_of(model) for model in standing]
    passengers = field.passengers()
    riders = [rider for model in standing for rider in passengers.get(field.place_of(model), ())]
    group = CardGroup(
        riding=shares((carrier.entry.name if carrier else "", 1) for carrier in carriers),
        carrying=names_with_counts((rider.entry.name, 1) for rider in riders),
        carriers=len(standing),
    )
    return with_company(field.tracker.amend_card(card, models[0]), group)
