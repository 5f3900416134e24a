"""What a card says of its price."""

from collections.abc import Iterable

from cards.card import BillLine, Block, Cost, Paragraph, Section
from cards.wording import isolated
from creations.rules.prices import legend
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.unit import Unit


def cost_of(amount: str) -> Cost:
    return Cost(amount, CONSTRUCTION_POINTS.symbol)


def bill(lines: Iterable[BillLine], total: str, marks: str) -> Section:
    """The lines, their total, and what the marks beside the prices mean."""
    blocks: list[Block] = list(lines)
    blocks.append(BillLine(f"Total {CONSTRUCTION_POINTS}", "", total, is_total=True))
    if marks:
        blocks.append(Paragraph("", marks))
    return Section("Cost", tuple(blocks))


def unit_bill(unit: Unit) -> Section:
    lines = [BillLine(line.label, f"§{line.rule}", line.marked_cost) for line in unit.lines]
    return bill(lines, unit.marked_each, _marks(unit))


def short_unit_bill(unit: Unit) -> Paragraph:
    """The same as one sum."""
    text = " + ".join(f"{isolated(line.name)} ({line.marked_cost})" for line in unit.lines)
    if marks := _marks(unit):
        text += f"; {marks}"
    return Paragraph(f"{unit.marked_each} {CONSTRUCTION_POINTS}:", text)


def _marks(unit: Unit) -> str:
    """A stat that the player has overridden carries the same mark as a house price."""
    if unit.design.overridden:
        return legend(unit.sources | {"house"})
    return legend(unit.sources)
