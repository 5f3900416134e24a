"""Prices a whole army: Crankiness, who is aboard what, Squads and the budget."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from armies.rules.army import Army, Entry
from creations.rules.base_design import BaseDesign
from creations.rules.unit import ALONE, Deployment, PricedUnit, RuleWarning, marked
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.catalogue import MAX_CRANKINESS
from creations.rulesets.brikwars2005.stock import Source
from creations.values.points import FREE, show_points


@dataclass(frozen=True)
class PricedEntry:
    index: int
    entry: Entry
    unit: PricedUnit
    carrier: int | None
    carrier_name: str

    @property
    def name(self) -> str:
        return self.entry.design.name

    @cached_property
    def total(self) -> Fraction:
        return self.unit.each * self.entry.count

    @property
    def marked_total(self) -> str:
        return marked(
            self.total, self.unit.sources & {"estimated"} if self.entry.counted else set()
        )


@dataclass(frozen=True)
class Squad:
    name: str
    members: tuple[PricedEntry, ...]

    @property
    def models(self) -> int:
        return sum(member.entry.count for member in self.members)

    @property
    def total(self) -> Fraction:
        return sum((member.total for member in self.members), FREE)

    @cached_property
    def on_foot(self) -> list[PricedEntry]:
        """The members that are not directly aboard a fellow member."""
        fellows = {member.index for member in self.members}
        return [member for member in self.members if member.carrier not in fellows]

    @property
    def move(self) -> int:
        """8.3"""
        return min(member.unit.stats.pace for member in self.on_foot)

    @property
    def type(self) -> str:
        """8.3: anything ridden, operated or directed makes it cavalry."""
        directed = any(member.entry.design.is_directed for member in self.members)
        return "cavalry" if directed or len(self.on_foot) < len(self.members) else "infantry"


@dataclass(frozen=True)
class PricedArmy:
    army: Army
    entries: tuple[PricedEntry, ...]
    crankiness: int

    @cached_property
    def total(self) -> Fraction:
        return sum((entry.total for entry in self.entries), FREE)

    @property
    def remaining(self) -> Fraction | None:
        return None if self.army.budget is None else self.army.budget - self.total

    @property
    def models(self) -> int:
        return sum(entry.count for entry in self.army.entries if entry.counted)

    @property
    def heroes(self) -> int:
        return heroes_in(self.army)

    @cached_property
    def crankiness_with_another_hero(self) -> int:
        return crankiness_of(self.heroes + 1)

    @cached_property
    def discount_for_another_hero(self) -> Fraction:
        """What its Heroes would cost less, since one more makes them all Crankier (6.2)."""
        discount = FREE
        for hero in self.entries:
            if hero.entry.counted and hero.entry.design.has_heroic_ego:
                crankier = Deployment(crankiness=self.crankiness_with_another_hero)
                unit = self.army.game.price(hero.entry.design, self.army.house_rules, crankier)
                discount += hero.total - unit.each * hero.entry.count
        return discount

    @property
    def estimated(self) -> bool:
        return any(e.entry.counted and "estimated" in e.unit.sources for e in self.entries)

    @property
    def sources(self) -> set[Source]:
        return {source for entry in self.entries for source in entry.unit.sources}

    @property
    def has_points(self) -> bool:
        return self.army.game.has_points

    @property
    def from_2010(self) -> list[str]:
        return list(dict.fromkeys(name for e in self.army.entries for name in e.design.from_2010))

    @property
    def squads(self) -> tuple[Squad, ...]:
        """Those that the rules know. Without points a Squad is only a label."""
        return self.labelled_squads if self.has_points else ()

    @cached_property
    def labelled_squads(self) -> tuple[Squad, ...]:
        members: dict[str, list[PricedEntry]] = {}
        for entry in self.entries:
            if entry.entry.squad:
                members.setdefault(entry.entry.squad, []).append(entry)
        return tuple(Squad(name, tuple(entries)) for name, entries in members.items())

    @property
    def warnings(self) -> tuple[RuleWarning, ...]:
        counted = [(entry.design, entry.count) for entry in self.army.entries if entry.counted]
        return (*self.over_budget, *self.army.game.army_warnings(counted))

    @property
    def over_budget(self) -> tuple[RuleWarning, ...]:
        budget = self.army.budget
        if budget is None or self.total <= budget:
            return ()
        total, limit, over = map(show_points, (self.total, budget, self.total - budget))
        message = (
            f"The army costs {total} CP, but the budget is {limit}. "
            f"Remove {over} CP, or raise the budget."
        )
        return (RuleWarning("over-budget", message, "1.1"),)

    def aboard(self, carrier: PricedEntry) -> list[PricedEntry]:
        return self._passengers.get(carrier.index, [])

    @cached_property
    def _passengers(self) -> dict[int | None, list[PricedEntry]]:
        passengers: dict[int | None, list[PricedEntry]] = {}
        for entry in self.entries:
            passengers.setdefault(entry.carrier, []).append(entry)
        return passengers


def heroes_in(army: Army) -> int:
    return sum(e.count for e in army.entries if e.counted and e.design.has_heroic_ego)


def crankiness_of(heroes: int) -> int:
    """6.2"""
    return min(MAX_CRANKINESS, max(0, heroes - 1))


def price_army(army: Army) -> PricedArmy:
    price, carriers = RULESETS[army.ruleset].price, army.carriers
    crankiness = crankiness_of(heroes_in(army))
    operators: Counter[int | None] = Counter()
    for entry, carrier in zip(army.entries, carriers, strict=True):
        operators[carrier] += entry.count * entry.design.can_operate

    def priced(index: int, entry: Entry) -> PricedEntry:
        carrier = carriers[index]
        mount = None if carrier is None else army.entries[carrier].design
        mounted = bool(mount and mount.moves)
        deployment = Deployment(entry.count, entry.counted, crankiness, mounted, operators[index])
        unit = price(entry.design, army.house_rules, deployment)
        return PricedEntry(index, entry, unit, carrier, mount.name if mount else "")

    return PricedArmy(army, tuple(priced(*pair) for pair in enumerate(army.entries)), crankiness)


def price_alone(design: BaseDesign, ruleset: str) -> PricedArmy:
    """One design outside any army, in the shape that pages and printing take."""
    entry = Entry.model_construct(design=design)
    army = Army.model_construct(name=design.name, ruleset=ruleset, entries=(entry,))
    unit = RULESETS[ruleset].price(design, army.house_rules, ALONE)
    return PricedArmy(army, (PricedEntry(0, entry, unit, None, ""),), crankiness=0)
