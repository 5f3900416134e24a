"""A card for a unit that is made up at the table, with a pen."""

from dataclasses import replace

from cards.card import BLANK, Card, Chip, Livery
from creations.rules.card.blank import blank_card
from creations.rulesets.brikwars2020.currency import UNIT_INCHES


def blank_unit_card(livery: Livery) -> Card:
    card = blank_card(livery, UNIT_INCHES, ("Size", "Armor", "Move", "Action"), rows=3)
    return replace(card, chips=(Chip("Power", BLANK, "blue"), Chip("Deflection", BLANK, "red")))
