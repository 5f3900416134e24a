"""An army as a ruleset sees it: its entries and its house rules, without a name or a look."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Generic

from typing_extensions import TypeVar

from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import BaseHouseRules
from creations.rules.notes import Note
from creations.rules.prices import marked_sum
from creations.rules.unit import PricedUnit, RuleWarning
from creations.values.points import FREE

# A game fills these in with its own types of design, house rules and priced unit.
D = TypeVar("D", bound=BaseDesign, default=BaseDesign, covariant=True)
H = TypeVar("H", bound=BaseHouseRules, default=BaseHouseRules, covariant=True)
U = TypeVar("U", bound=PricedUnit, default=PricedUnit, covariant=True)


@dataclass(frozen=True)
class ForceEntry(Generic[D]):
    design: D
    count: int = 1
    counted: bool = True
    squad: str = ""
    carrier: int | None = None  # The index of the entry that it is directly aboard.
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Force(Generic[D, H]):
    entries: tuple[ForceEntry[D], ...]
    house_rules: H


@dataclass(frozen=True)
class PricedEntry(Generic[U]):
    index: int
    unit: U
    count: int
    counted: bool
    squad: str
    carrier: int | None
    carrier_name: str
    names: tuple[str, ...] = ()  # Of its first models. The others have none.
    benched: bool = False  # Then it is in no force, and adds nothing to a total.

    @property
    def name(self) -> str:
        return self.unit.design.name

    @property
    def unnamed(self) -> range:
        """The numbers, from 0, of its models that have no name."""
        return range(len(self.names), self.count)

    @cached_property
    def total(self) -> Fraction:
        return FREE if self.benched else self.unit.each * self.count

    @property
    def is_estimated(self) -> bool:
        return self.counted and not self.benched and "estimated" in self.unit.sources

    @property
    def marked_total(self) -> str:
        return marked_sum(self.total, self.is_estimated)


@dataclass(frozen=True)
class Squad(Generic[U]):
    """The entries with one Squad name. Where that is only a label, it has no type and no Move."""

    name: str
    members: tuple[PricedEntry[U], ...]
    type: str = ""
    move: int | None = None

    @property
    def most_numerous(self) -> PricedEntry[U]:
        return max(self.members, key=lambda member: member.count)

    @property
    def on_foot(self) -> list[PricedEntry[U]]:
        """The members that are not aboard another, and so set its pace."""
        fellows = {member.index for member in self.members}
        return [member for member in self.members if member.carrier not in fellows]

    @property
    def models(self) -> int:
        return sum(member.count for member in self.members)

    @property
    def total(self) -> Fraction:
        return sum((member.total for member in self.members), FREE)

    @property
    def marked_total(self) -> str:
        return marked_sum(self.total, any(member.is_estimated for member in self.members))


@dataclass(frozen=True)
class PricedForce(Generic[U, H]):
    entries: tuple[PricedEntry[U], ...]
    house_rules: H
    squads: tuple[Squad[U], ...] = ()  # Empty in a game where a Squad is only a label.
    warnings: tuple[RuleWarning, ...] = ()  # About the whole. Each unit has its own too.
    notes: tuple[Note, ...] = ()  # Army-level rules that are in effect, explained.
    disclosures: tuple[Note, ...] = ()  # What else an opponent should be told first.
    reported: dict[str, object] = field(default_factory=dict)  # More fields of the price report.

    def aboard(self, carrier: PricedEntry) -> list[PricedEntry[U]]:
        """The entries that are directly aboard one."""
        return self._passengers.get(carrier.index, [])

    @cached_property
    def _passengers(self) -> dict[int | None, list[PricedEntry[U]]]:
        passengers: dict[int | None, list[PricedEntry[U]]] = {}
        for entry in self.entries:
            passengers.setdefault(entry.carrier, []).append(entry)
        return passengers


def priced_entries(force: Force, units: Sequence[U]) -> tuple[PricedEntry[U], ...]:
    """Joins each entry of a force with its unit."""
    entries = []
    for index, (entry, unit) in enumerate(zip(force.entries, units, strict=True)):
        carrier_name = "" if entry.carrier is None else force.entries[entry.carrier].design.name
        priced = PricedEntry(
            index=index,
            unit=unit,
            count=entry.count,
            counted=entry.counted,
            squad=entry.squad,
            carrier=entry.carrier,
            carrier_name=carrier_name,
            names=entry.names,
        )
        entries.append(priced)
    return tuple(entries)


def named_squads(entries: Sequence[PricedEntry[U]]) -> list[Squad[U]]:
    """Groups entries by their Squad names, in the order that those first appear."""
    members: dict[str, list[PricedEntry[U]]] = {}
    for entry in entries:
        if entry.squad:
            members.setdefault(entry.squad, []).append(entry)
    return [Squad(name, tuple(entries)) for name, entries in members.items()]
