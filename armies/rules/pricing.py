"""An army as its game prices it, and how that compares with its budget."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from armies.rules.army import Army
from armies.rules.casting import Cast, cast_of
from armies.rules.entry import Entry
from armies.rules.heading import Heading
from cards.pictures import Picture
from cards.squad_marks import SquadMark, marks_for
from creations.rules.base_design import CATEGORIES, BaseDesign
from creations.rules.force import (
    Force,
    ForceEntry,
    PricedEntry,
    PricedForce,
    Squad,
    named_squads,
    priced_entries,
)
from creations.rules.prices import Currency, Source, marked_sum
from creations.rules.unit import RuleWarning
from creations.values.points import FREE, show_points


@dataclass(frozen=True)
class Bench:
    """What is left at home. Only the owner's army page, files and reports look at it."""

    whole_army: Army  # With the benched entries in their places.
    entries: tuple[PricedEntry, ...]


@dataclass(frozen=True)
class PricedArmy:
    army: Army  # As it is fielded, without its benched entries.
    force: PricedForce
    # A frozen army's cards as JSON, by the keys that deck.py gives them.
    frozen_cards: Mapping[str, object] = field(default_factory=dict)
    bench: Bench | None = None
    cast: Cast = field(default_factory=dict)  # A design that is not in it has its usual figure.

    def picture_of(self, design: BaseDesign) -> Picture:
        return self.army.game.picture(design).with_figure(self.cast.get(design))

    @cached_property
    def squad_marks(self) -> dict[str, SquadMark]:
        """By the Squads' names, also in a game where a Squad is only a label."""
        return marks_for(entry.squad for entry in self.entries if entry.squad)

    def without_bench(self) -> "PricedArmy":
        """All that an opponent may see."""
        return replace(self, bench=None)

    @property
    def whole_army(self) -> Army:
        return self.bench.whole_army if self.bench else self.army

    @property
    def benched_entries(self) -> tuple[PricedEntry, ...]:
        return self.bench.entries if self.bench else ()

    @cached_property
    def all_entries(self) -> list[PricedEntry]:
        """One for each entry of `whole_army`, in its order."""
        fielded = iter(self.entries)
        benched = iter(self.benched_entries)
        return [next(benched) if at_home else next(fielded) for at_home in self.whole_army.at_home]

    @property
    def currency(self) -> Currency | None:
        return self.army.game.currency

    @property
    def entries(self) -> tuple[PricedEntry, ...]:
        return self.force.entries

    @property
    def squads(self) -> tuple[Squad, ...]:
        """Those that have rules. Where a Squad is only a label, there are none."""
        return self.force.squads

    @cached_property
    def listed_squads(self) -> list[Squad]:
        """Every Squad that has a name, even if it is only a label."""
        known = {squad.name: squad for squad in self.squads}
        return [known.get(squad.name, squad) for squad in named_squads(self.entries)]

    @cached_property
    def models(self) -> int:
        return sum(entry.count for entry in self.entries if entry.counted)

    @cached_property
    def total(self) -> Fraction:
        return sum((entry.total for entry in self.entries), FREE)

    @cached_property
    def totals_by_category(self) -> dict[str, Fraction]:
        totals = dict.fromkeys(CATEGORIES, FREE)
        for entry in self.entries:
            totals[entry.unit.design.category] += entry.total
        return totals

    @cached_property
    def is_estimated(self) -> bool:
        return any(entry.is_estimated for entry in self.entries)

    @property
    def marked_total(self) -> str:
        return marked_sum(self.total, self.is_estimated)

    @property
    def sources(self) -> set[Source]:
        return {source for entry in self.entries for source in entry.unit.sources}

    @property
    def remaining(self) -> Fraction | None:
        if self.army.budget is None:
            return None
        return self.army.budget - self.total

    @property
    def excess(self) -> Fraction:
        """By how much it is over its budget, or 0."""
        if self.remaining is None or self.remaining >= 0:
            return FREE
        return -self.remaining

    @property
    def warnings(self) -> tuple[RuleWarning, ...]:
        """Those about the whole army. Each unit has its own too."""
        return (*self._budget_warnings(), *self.force.warnings)

    def _budget_warnings(self) -> list[RuleWarning]:
        if self.currency is None or self.army.budget is None or not self.excess:
            return []
        message = (
            f"The army costs {self.marked_total} {self.currency}, "
            f"but the budget is {show_points(self.army.budget)}. "
            f"Remove {show_points(self.excess)} {self.currency}, or raise the budget."
        )
        return [RuleWarning("over-budget", message, self.currency.budget_rule)]


def force_of(army: Army) -> Force:
    entries = tuple(
        ForceEntry(entry.design, entry.count, entry.counted, entry.squad, carrier, entry.names)
        for entry, carrier in zip(army.entries, army.carriers, strict=True)
    )
    return Force(entries, army.house_rules)


def price_army(army: Army, cast: Cast | None = None) -> PricedArmy:
    """Without a cast, its designs choose their figures in the order of the list."""
    if cast is None:
        cast = cast_of(army.game, (entry.design for entry in army.entries))
    fielded = army.fielded()
    force = force_of(fielded)
    units = army.game.price_units(force)
    return PricedArmy(fielded, army.game.assemble(force, units), bench=_bench_of(army), cast=cast)


def _bench_of(army: Army) -> Bench | None:
    """Each benched entry is priced alone, and has no warnings."""
    if not any(entry.benched for entry in army.entries):
        return None
    force = force_of(army.left_at_home())
    units = [army.game.price_alone(entry.design, army.house_rules) for entry in force.entries]
    entries = priced_entries(force, [replace(unit, warnings=()) for unit in units])
    return Bench(army, tuple(replace(entry, benched=True) for entry in entries))


def price_lone_design(design: BaseDesign, ruleset: str) -> PricedArmy:
    """One design outside any army, in the shape that pages and printing take."""
    heading = Heading(name=design.name, ruleset=ruleset)
    army = Army.of(heading, [Entry.model_construct(design=design)])
    unit = army.game.price_alone(design, army.house_rules)
    return PricedArmy(army, army.game.assemble(force_of(army), [unit]))
