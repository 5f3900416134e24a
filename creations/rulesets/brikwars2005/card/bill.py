"""What a card says of its price."""

from cards.card import Paragraph, Section
from creations.rules.card.bill import bill, bill_lines, short_bill
from creations.rules.prices import legend
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.unit import Unit


def unit_bill(unit: Unit) -> Section:
    return bill(bill_lines(unit.lines), unit.marked_each, CONSTRUCTION_POINTS, _marks(unit))


def short_unit_bill(unit: Unit) -> Paragraph:
    return short_bill(unit.lines, unit.marked_each, CONSTRUCTION_POINTS, _marks(unit))


def _marks(unit: Unit) -> str:
    """A stat that the player has overridden carries the same mark as a house price."""
    if unit.design.overridden:
        return legend(unit.sources | {"house"})
    return legend(unit.sources)
