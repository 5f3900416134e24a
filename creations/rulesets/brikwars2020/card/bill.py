"""What a card says of its price."""

from collections.abc import Iterator

from cards.card import BillLine, Paragraph, Section
from creations.rules.card.bill import bill, bill_lines, short_bill
from creations.rules.prices import Line, legend
from creations.rulesets.brikwars2020.creation_rules import ENHANCEMENTS, IMPAIRMENTS, NO_MIND
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.unit import Unit2020
from creations.values.phrases import times


def unit_bill(unit: Unit2020) -> Section:
    lines = [*bill_lines(_telling_lines(unit)), *_build_lines(unit.design)]
    return bill(lines, unit.marked_each, UNIT_INCHES, _marks(unit))


def short_unit_bill(unit: Unit2020) -> Paragraph:
    return short_bill(_telling_lines(unit), unit.marked_each, UNIT_INCHES, _marks(unit))


def _telling_lines(unit: Unit2020) -> list[Line]:
    """Gear and weapons are free and on the card already, so a plain 0 is left off."""
    first, *others = unit.lines
    return [first, *(line for line in others if line.marked_cost != "0")]


def _build_lines(design: Design2020) -> Iterator[BillLine]:
    """They have no price, but an opponent can check the stats by them."""
    taken = design.enhancements.taken
    if taken:
        names = [times(ENHANCEMENTS[key], count) for key, count in taken.items()]
        yield BillLine(f"Enhanced: {', '.join(names)}", "", "")
    impaired = [IMPAIRMENTS[key] for key in design.impairments]
    if design.mind != NO_MIND and not design.has_full_mind:
        impaired.append("Half Mind")
    if impaired:
        yield BillLine(f"Impaired: {', '.join(impaired)}", "", "")


def _marks(unit: Unit2020) -> str:
    """A figure that the player has overridden carries the same mark as a house price."""
    if unit.design.overridden or any(attack.house_figures for attack in unit.attacks):
        return legend(unit.sources | {"house"})
    return legend(unit.sources)
