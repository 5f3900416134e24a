"""Who is at a night, and what their lists come to under its terms. No total is stored."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from armies.models import Night, Seat
from armies.rules.disclosure import Disclosure, disclosure_of
from armies.rules.pricing import PricedArmy, price_army
from armies.rules.snapshot import thawed
from armies.rules.terms import Terms, under_terms
from creations.rules.prices import marked_sum


@dataclass(frozen=True)
class HandIn:
    seat: Seat
    priced: PricedArmy  # Under the night's terms, and with the seat's handicap.

    @classmethod
    def of(cls, seat: Seat, terms: Terms) -> "HandIn":
        assert seat.snapshot
        as_handed_in = thawed(seat.snapshot)
        army = under_terms(as_handed_in.army, terms, Fraction(seat.handicap))
        return cls(seat, price_army(army, as_handed_in.cast))

    @property
    def strength(self) -> Fraction:
        """Its total or, in a game without points, its models."""
        return self.priced.total if self.priced.currency else Fraction(self.priced.models)

    @cached_property
    def disclosure(self) -> Disclosure:
        return disclosure_of(self.priced)

    @property
    def remarks(self) -> Disclosure:
        """Where it leaves the book, apart from the house rules, which are everybody's."""
        return replace(self.disclosure, house_rules=[])

    def as_shown(self, terms: Terms) -> PricedArmy:
        """The player's name at the night and the scenario's Objective replace the army's own."""
        army = self.priced.army
        if terms.scenario and terms.scenario.objective:
            army = army.changed(objective=terms.scenario.objective)
        if self.seat.player:
            army = army.changed(player=self.seat.player)
        return replace(self.priced, army=army)


@dataclass(frozen=True)
class Side:
    number: int
    hand_ins: list[HandIn]

    @property
    def strength(self) -> Fraction:
        return sum((hand_in.strength for hand_in in self.hand_ins), Fraction(0))

    @property
    def marked_strength(self) -> str:
        is_estimated = any(hand_in.priced.is_estimated for hand_in in self.hand_ins)
        return marked_sum(self.strength, is_estimated)


@dataclass(frozen=True)
class Table:
    terms: Terms
    seats: list[Seat]  # In the order in which they were taken, which is that of their turns.
    handed_in: list[HandIn]

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.snapshot]

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.handed_in)

    @property
    def models(self) -> int:
        """As a battle counts them for its limit: those that cost nothing too."""
        return sum(entry.count for hand_in in self.handed_in for entry in hand_in.priced.entries)

    def hand_in_of(self, seat: Seat) -> HandIn | None:
        return next((hand_in for hand_in in self.handed_in if hand_in.seat == seat), None)


def terms_of(night: Night) -> Terms:
    return Terms.model_validate(night.terms)


def table_of(night: Night) -> Table:
    terms = terms_of(night)
    seats = list(night.seats.select_related("army"))
    return Table(terms, seats, [HandIn.of(seat, terms) for seat in seats if seat.snapshot])


def sides_of(hand_ins: Iterable[HandIn]) -> list[Side]:
    by_side = defaultdict(list)
    for hand_in in hand_ins:
        by_side[hand_in.seat.side].append(hand_in)
    return [Side(number, by_side[number]) for number in sorted(by_side)]
