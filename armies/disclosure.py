"""What an opponent should know before anything else: where an army leaves the book."""

from collections.abc import Iterator
from dataclasses import dataclass

from armies.rules.pricing import PricedArmy, PricedEntry
from creations.rules.phrases import times
from creations.rules.points import show_points

Note = tuple[str, str]


@dataclass(frozen=True)
class Disclosure:
    house_rules: list[Note]
    own_values: list[Note]
    uncounted: list[str]
    warnings: list[Note]

    def __bool__(self) -> bool:
        return bool(self.house_rules or self.own_values or self.uncounted or self.warnings)


def disclosure_of(priced: PricedArmy) -> Disclosure:
    entries = priced.entries
    own_values = ((entry.name, "; ".join(_own_values(entry))) for entry in entries)
    warnings = [("Budget", warning) for warning in priced.warnings]
    warnings += [(entry.name, warning) for entry in entries for warning in entry.unit.warnings]
    return Disclosure(
        house_rules=priced.army.house_rules.explained(),
        own_values=list(dict.fromkeys((name, f"{text}.") for name, text in own_values if text)),
        uncounted=[times(e.name, e.entry.count) for e in entries if not e.entry.counted],
        warnings=[(name, f"{w.message} (§{w.rule})") for name, w in warnings],
    )


def _own_values(entry: PricedEntry) -> Iterator[str]:
    design = entry.entry.design
    for stat, dice in entry.unit.overridden.items():
        yield f"base {stat} set to {dice}"
    costs = [(g.name, g.cost) for g in design.gear] + [(s.name, s.cost) for s in design.specialties]
    for name, cost in costs:
        if cost is not None:
            yield f"{name} priced at {show_points(cost)} CP"
    for adjustment in design.adjustments:
        yield f"{adjustment.label}, {'+' * (adjustment.cost > 0)}{show_points(adjustment.cost)} CP"
