"""The first page of a night's PDF: its terms, who is in, and a table for the score."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.urls import reverse

from armies.battle.starting.creating import address_for
from armies.models import Seat
from armies.nights.guards import Visit
from armies.nights.table import HandIn, Side, Table
from armies.rules.scenario import Scenario

_ROUNDS_IN_A_TABLE = 10  # Also how many there is room for, if there is no limit.


@dataclass(frozen=True)
class Line:
    seat: Seat
    hand_in: HandIn | None  # None if it is not in yet, or is hidden from whoever prints.

    @property
    def handicap(self) -> Fraction:
        return Fraction(self.seat.handicap)


@dataclass(frozen=True)
class PrintedSide:
    number: int
    lines: list[Line]

    @property
    def total(self) -> str:
        """Empty unless all of its lists can be read."""
        hand_ins = [line.hand_in for line in self.lines if line.hand_in]
        if len(hand_ins) < len(self.lines):
            return ""
        return Side(self.number, hand_ins).marked_strength

    @property
    def names(self) -> list[str]:
        """Its players' or, where one has given none, their army's."""
        names = [
            line.seat.player or (line.hand_in.priced.army.name if line.hand_in else "")
            for line in self.lines
        ]
        return [name for name in names if name]


@dataclass(frozen=True)
class Link:
    url: str
    label: str


def first_page_context(site: str, visit: Visit, table: Table) -> dict[str, Any]:
    return {
        "night": visit.night,
        "terms": table.terms,
        "sides": _sides(visit, table),
        "score_tables": _rounds_by_table(table.terms.scenario),
        "link": _link(site, visit),
    }


def _sides(visit: Visit, table: Table) -> list[PrintedSide]:
    """Whoever has not handed in by the start of the battle is not in it."""
    lines = [
        Line(seat, table.hand_in_of(seat) if visit.may_read(seat) else None)
        for seat in table.seats
        if seat.snapshot or not visit.night.has_started
    ]
    return [
        PrintedSide(number, [line for line in lines if line.seat.side == number])
        for number in sorted({line.seat.side for line in lines})
    ]


def _rounds_by_table(scenario: Scenario | None) -> list[range]:
    limit = scenario.round_limit if scenario else None
    rounds = range(1, (limit or _ROUNDS_IN_A_TABLE) + 1)
    starts = range(0, len(rounds), _ROUNDS_IN_A_TABLE)
    return [rounds[start : start + _ROUNDS_IN_A_TABLE] for start in starts]


def _link(site: str, visit: Visit) -> Link | None:
    """The invitation is the host's to give out."""
    night = visit.night
    if night.battle and night.has_started:
        return Link(site + address_for(night.battle, None), "Open the battle")
    if visit.is_host and not night.is_revoked:
        return Link(site + reverse("night", args=[night.token]), "Bring an army")
    return None
