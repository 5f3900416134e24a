"""Keeps the words of a frozen army's cards, and gives them back in place of today's."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from armies.rules.army import Army
from cards.card import Card, Livery
from creations.rules.unit import PricedUnit
from creations.rulesets import Ruleset
from creations.rulesets.brikwars2005.card.unit import Posting
from creations.rulesets.brikwars2005.house_rules import HouseRules

_CARD = TypeAdapter(Card)
_LOOKS = {"livery", "picture"}  # These are no rules, so they stay as today's.


@dataclass(frozen=True)
class WordedCard:
    """One entry's cards differ in their number of models, and in how Cranky those are."""

    card: Card
    crankiness: int


@dataclass(frozen=True)
class FrozenUnit(PricedUnit):
    cards: dict[str, Any] = field(compare=False)  # As `stored_cards` gave them.


class FrozenArmy(Army):
    """Its game is today's, except that it words no card anew that a unit has kept."""

    @property
    def game(self) -> Ruleset[Any]:
        today = super().game

        def card(unit: PricedUnit, house: HouseRules, livery: Livery, posting: Posting) -> Card:
            return _as_kept(today.card(unit, house, livery, posting), unit)

        return replace(today, card=card)


def stored_cards(cards: Sequence[WordedCard]) -> dict[str, Any]:
    """The first in full, and each as the fields in which it differs from that."""
    first = _words(cards[0].card)
    variants = {}
    for worded in cards:
        words = _words(worded.card)
        differing = {name: value for name, value in words.items() if value != first[name]}
        variants[_variant(worded.card, worded.crankiness)] = differing
    return {"first": first, "variants": variants}


def _as_kept(today: Card, unit: PricedUnit) -> Card:
    if not isinstance(unit, FrozenUnit):
        return today
    differing = unit.cards["variants"].get(_variant(today, unit.crankiness))
    if differing is None:
        return today
    looks = {name: getattr(today, name) for name in _LOOKS}
    return _CARD.validate_python(unit.cards["first"] | differing | looks)


def _words(card: Card) -> dict[str, Any]:
    words: dict[str, Any] = _CARD.dump_python(card, mode="json", exclude=_LOOKS)
    return words


def _variant(card: Card, crankiness: int) -> str:
    return f"{card.count} at Cranky {crankiness}"
