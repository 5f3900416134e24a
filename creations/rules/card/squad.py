"""What the card of a Squad says of its members. Its game adds the stats and weapons."""

from cards.card import BillLine, Card, Cost, Livery, Paragraph, Section
from creations.rules.card.bill import bill
from creations.rules.card.text import casualty_boxes
from creations.rules.force import Squad
from creations.rules.prices import Currency, legend, marked
from creations.values.phrases import times


def members_card(squad: Squad, livery: Livery, currency: Currency, has_house_stats: bool) -> Card:
    """`has_house_stats` says that the game will mark a figure on it as a house value."""
    members = squad.members
    casualties = []
    for member in members:
        casualties += casualty_boxes(member.names, member.count, title=member.name)
    lines = [
        BillLine(times(member.name, member.count), "", member.marked_total) for member in members
    ]
    sources = {source for member in members for source in member.unit.sources}
    total = marked(squad.total, sources)
    marks = legend(sources | {"house"} if has_house_stats else sources)
    short_bill = Paragraph(f"{total} {currency}", f"in all; {marks}")
    return Card(
        name=squad.name,
        livery=livery,
        cost=Cost(total, currency.symbol),
        teasers=(Paragraph("Members and casualties:", "see back."),),
        sections=(Section("Casualties", tuple(casualties)),),
        closing=bill(lines, total, currency, marks),
        short_closing=(short_bill,) if marks else (),  # The front has the total already.
    )
