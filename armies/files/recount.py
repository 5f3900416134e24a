"""Where our total for another tool's file differs from that tool's own, and why."""

from collections.abc import Sequence

from pydantic import BaseModel

from armies.rules.pricing import PricedArmy
from creations.rules.other_tools import TheirPrice, show_theirs
from creations.values.phrases import times
from creations.values.points import FREE


class Difference(BaseModel):
    unit: str
    theirs: str
    ours: str
    why: str


class Recount(BaseModel):
    """It is plain text, so that it can wait with an upload."""

    summary: str
    differences: list[Difference]

    @property
    def sentences(self) -> list[str]:
        """For a command to print."""
        by_unit = [
            f"{row.unit}: {row.theirs} there, {row.ours} here. {row.why}"
            for row in self.differences
        ]
        return [self.summary, *by_unit]


def recount_of(priced: PricedArmy, tool: str, their_prices: Sequence[TheirPrice]) -> Recount:
    differences = [
        Difference(
            unit=times(entry.name, entry.count),
            theirs=show_theirs(theirs.total),
            ours=entry.marked_total,
            why=" ".join(theirs.reasons),
        )
        for entry, theirs in zip(priced.entries, their_prices, strict=True)
        if entry.total != theirs.total
    ]
    their_total = sum((theirs.total for theirs in their_prices), FREE)
    ours = f"{priced.marked_total} {priced.currency}"
    if their_total == priced.total:
        totals = f"Its total is {ours}, both there and here."
    else:
        totals = f"Its total is {show_theirs(their_total)} there, and {ours} here."
    source = f"This is a {priced.army.game.title} army from {tool}."
    return Recount(summary=f"{source} {totals}", differences=differences)
