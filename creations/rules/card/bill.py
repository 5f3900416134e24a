"""What a card says of its price."""

from collections.abc import Iterable

from cards.card import BillLine, Block, Paragraph, Section
from cards.wording import isolated
from creations.rules.prices import Currency, Line


def bill(lines: Iterable[BillLine], total: str, currency: Currency, marks: str) -> Section:
    """The lines, their total, and what the marks beside the prices mean."""
    blocks: list[Block] = list(lines)
    blocks.append(BillLine(f"Total {currency}", "", total, is_total=True))
    if marks:
        blocks.append(Paragraph("", marks))
    return Section("Cost", tuple(blocks))


def bill_lines(lines: Iterable[Line]) -> list[BillLine]:
    return [BillLine(line.label, line.citation, line.marked_cost) for line in lines]


def short_bill(lines: Iterable[Line], total: str, currency: Currency, marks: str) -> Paragraph:
    """The same as one sum."""
    text = " + ".join(f"{isolated(line.name)} ({line.marked_cost})" for line in lines)
    if marks:
        text += f"; {marks}"
    return Paragraph(f"{total} {currency}:", text)
