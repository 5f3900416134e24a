"""An army in lots: the smallest sets of entries that can be left at home by themselves."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from armies.rules.pricing import PricedArmy
from creations.rules.force import Force, ForceEntry, PricedEntry
from creations.rules.unit import PricedUnit


@dataclass(frozen=True)
class Lot:
    """An entry with its crew. Its other passengers are lots of their own, inside this one."""

    members: tuple[PricedEntry, ...]  # The entry first.
    inside: int  # How many of the following lots are aboard it.
    is_pinned: bool  # Whether it has a pinned entry, or carries one.

    @property
    def head(self) -> PricedEntry:
        return self.members[0]

    @property
    def is_divisible(self) -> bool:
        """Whether some of its models can stay at home, each with an equal share of the crew."""
        return self._shares_evenly and not self.inside and not self.is_pinned

    @property
    def models_in_a_piece(self) -> int:
        """The fewest of its first entry's models that have a whole number of crew.

        Three boats with four rowers are one piece, since a third of a rower has no price.
        """
        return 1 if self._shares_evenly else self.head.count

    @property
    def _shares_evenly(self) -> bool:
        return all(member.count % self.head.count == 0 for member in self.members)


def lots_of(priced: PricedArmy, pinned: Collection[int]) -> list[Lot]:
    """Each lot, followed by those that are aboard it. `pinned` holds indexes of entries."""
    afoot = [entry for entry in priced.entries if entry.carrier is None]
    return [lot for entry in afoot for lot in _lots_from(priced, entry, pinned)]


def _lots_from(priced: PricedArmy, head: PricedEntry, pinned: Collection[int]) -> Iterator[Lot]:
    members = [head]
    inside: list[Lot] = []
    for member in members:  # It grows as we go, since a crew may have a crew.
        aboard = sorted(priced.force.aboard(member), key=lambda entry: entry.index not in pinned)
        needed = _entries_in_the_crew(priced, member, aboard)
        members += aboard[:needed]
        for passenger in aboard[needed:]:
            inside += _lots_from(priced, passenger, pinned)
    has_a_pin = any(member.index in pinned for member in members)
    carries_a_pin = any(lot.is_pinned for lot in inside)
    yield Lot(tuple(members), len(inside), has_a_pin or carries_a_pin)
    yield from inside


def _entries_in_the_crew(
    priced: PricedArmy, carrier: PricedEntry, aboard: list[PricedEntry]
) -> int:
    """How many of those aboard it needs, from the first on, to be as well crewed as it is now."""
    if not aboard:
        return 0

    def are_enough(entries: int) -> bool:
        vehicle = ForceEntry(carrier.unit.design, carrier.count, carrier.counted)
        crew = [
            ForceEntry(entry.unit.design, entry.count, entry.counted, carrier=0)
            for entry in aboard[:entries]
        ]
        units = priced.army.game.price_units(Force((vehicle, *crew), priced.army.house_rules))
        return _crew_missing(units[0]) <= _crew_missing(carrier.unit)

    # A steed needs no Operator, but nobody brings one along without its rider.
    fewest = 1 if carrier.unit.design.category == "Creatures" else 0
    # False sorts before True.
    return bisect_left(range(len(aboard)), True, lo=fewest, key=are_enough)


def _crew_missing(unit: PricedUnit) -> int:
    return unit.missing_crew.count if unit.missing_crew else 0
