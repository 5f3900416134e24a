"""Proposes what to leave at home, so that an army comes as close to its budget as it can."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from math import floor, lcm

from armies.rules.army import MAX_ENTRIES
from armies.rules.lots import Lot, lots_of
from armies.rules.packing import Parcel, best_packing
from armies.rules.pricing import PricedArmy, price_army
from creations.values.points import FREE

_MOST_LINE_UPS = 32

# How many models come along of some lots' first entries, by the lots' indexes.
Taken = Mapping[int, int]


@dataclass(frozen=True)
class Proposal:
    staying: dict[int, int]  # How many models stay at home, by their entries' indexes.
    result: PricedArmy  # The army that is left. It is over its budget if the pins alone are.


def fit_to_budget(priced: PricedArmy, pinned: Collection[int]) -> Proposal:
    """Keeps the pinned entries and every crew. It splits an entry only if that comes closer.

    Of equally close choices, it leaves at home what is lowest in the list.
    """
    return _Fitting(priced, lots_of(priced, pinned)).best()


class _Fitting:
    """Packs the lots with fixed prices around each line-up of those whose prices are not fixed.

    Such prices, as a Cranky Hero's is, depend on who else comes along.
    """

    def __init__(self, priced: PricedArmy, lots: list[Lot]) -> None:
        assert priced.army.budget is not None
        self._priced = priced
        self._budget = priced.army.budget
        self._lots = lots
        self._unfixed = [index for index, lot in enumerate(lots) if not self._has_fixed_price(lot)]

    def best(self) -> Proposal:
        best = self._proposal(self._with_only_the_pins_and({}))
        for proposal in self._proposals():
            if self._is_closer(proposal, best):
                best = proposal
            if best.result.total == self._budget:
                break
        return best

    def _is_closer(self, proposal: Proposal, best: Proposal) -> bool:
        if proposal.result.excess or not self._has_room_for_its_splits(proposal):
            return False
        if best.result.excess or proposal.result.total > best.result.total:
            return True
        keeps_more_for_free = proposal.staying.items() < best.staying.items()
        return proposal.result.total == best.result.total and keeps_more_for_free

    def _has_room_for_its_splits(self, proposal: Proposal) -> bool:
        entries = self._priced.entries
        split = [index for index, count in proposal.staying.items() if count < entries[index].count]
        return len(self._priced.whole_army.entries) + len(split) <= MAX_ENTRIES

    def _proposals(self) -> Iterator[Proposal]:
        """Those of whole entries come first, so that they win a tie."""
        for may_split in (False, True):
            for line_up in self._line_ups(may_split):
                taken = self._packed_around(line_up, may_split)
                if taken is not None:
                    yield self._proposal(taken)

    def _has_fixed_price(self, lot: Lot) -> bool:
        army = self._priced.army
        return all(
            army.game.fixed_price(member.unit.design, army.house_rules) is not None
            for member in lot.members
            if member.counted
        )

    def _line_ups(self, may_split: bool) -> Iterator[Taken]:
        """Every choice among the unfixed lots or, if those are many, the likeliest ones."""
        choices = [_choices_of(self._lots[index], may_split) for index in self._unfixed]
        every = list(islice(product(*choices), _MOST_LINE_UPS + 1))
        if len(every) > _MOST_LINE_UPS:
            yield from self._longest_line_ups(may_split)
            return
        for counts in every:
            yield dict(zip(self._unfixed, counts, strict=True))

    def _longest_line_ups(self, may_split: bool) -> Iterator[Taken]:
        """Goes down the list for as long as the budget lasts, then stops ever earlier."""
        steps = []  # Each takes some more models of one lot.
        for index in self._unfixed:
            for count in reversed(_choices_of(self._lots[index], may_split)):
                if count:
                    steps.append((index, count))
        fewest = {index: _fewest_of(self._lots[index]) for index in self._unfixed}

        def line_up(length: int) -> Taken:
            return fewest | dict(steps[:length])

        def is_too_dear(length: int) -> bool:
            taken = self._with_only_the_pins_and(line_up(length))
            return bool(self._proposal(taken).result.excess)

        too_long = bisect_left(range(len(steps) + 1), True, key=is_too_dear)
        for length in reversed(range(max(0, too_long - _MOST_LINE_UPS), too_long)):
            yield line_up(length)

    def _with_only_the_pins_and(self, line_up: Taken) -> Taken:
        return {index: _fewest_of(lot) for index, lot in enumerate(self._lots)} | dict(line_up)

    def _packed_around(self, line_up: Taken, may_split: bool) -> Taken | None:
        costs = self._costs_with(line_up)
        scale = lcm(*(cost.denominator for cost in costs))  # Packing takes whole numbers.
        parcels = []
        for index, lot in enumerate(self._lots):
            aboard = range(index + 1, index + 1 + lot.inside)
            carries_the_line_up = any(line_up.get(other) for other in aboard)
            fewest = lot.head.count if carries_the_line_up else _fewest_of(lot)
            parcel = Parcel(
                cost=int(max(FREE, costs[index]) * scale),
                fewest=(line_up.get(index) or fewest) // lot.models_in_a_piece,
                most=line_up.get(index, lot.head.count) // lot.models_in_a_piece,
                is_divisible=may_split and lot.is_divisible,
                inside=lot.inside,
            )
            parcels.append(parcel)
        packing = best_packing(parcels, floor(self._budget * scale))
        if packing is None:
            return None
        return {
            index: packing[index] * lot.models_in_a_piece for index, lot in enumerate(self._lots)
        }

    def _costs_with(self, line_up: Taken) -> list[Fraction]:
        """What one piece of each lot costs with its share of the crew, beside this line-up."""
        everything = {index: lot.head.count for index, lot in enumerate(self._lots)}
        proposal = self._proposal(everything | dict(line_up))
        coming = [
            entry
            for entry in self._priced.entries
            if proposal.staying.get(entry.index) != entry.count
        ]
        pairs = zip(coming, proposal.result.entries, strict=True)
        prices = {before.index: after.unit.each for before, after in pairs}
        costs = []
        for lot in self._lots:
            totals = [prices.get(member.index, FREE) * member.count for member in lot.members]
            costs.append(sum(totals, FREE) * lot.models_in_a_piece / lot.head.count)
        return costs

    def _proposal(self, taken: Taken) -> Proposal:
        staying = {}
        for index, lot in enumerate(self._lots):
            left_behind = lot.head.count - taken[index]
            if left_behind:
                for member in lot.members:
                    staying[member.index] = member.count * left_behind // lot.head.count
        army = self._priced.army
        coming = [
            entry.changed(count=entry.count - staying.get(index, 0))
            for index, entry in enumerate(army.entries)
            if staying.get(index) != entry.count
        ]
        return Proposal(staying, price_army(army.changed(entries=tuple(coming))))


def _fewest_of(lot: Lot) -> int:
    return lot.head.count if lot.is_pinned else 0


def _choices_of(lot: Lot, may_split: bool) -> list[int]:
    """The numbers of its models that could come along, the most first."""
    if lot.is_pinned:
        return [lot.head.count]
    if may_split and lot.is_divisible:
        return list(range(lot.head.count, -1, -1))
    return [lot.head.count, 0]
