"""How one army differs from another of its game, or from itself as it was frozen.

Only what is fielded is compared, so a unit that is left at home counts as removed.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from armies.rules.casting import Cast
from armies.rules.entry_differences import differences, listed
from armies.rules.heading import Heading
from armies.rules.pairing import paired
from armies.rules.pricing import PricedArmy
from cards.wording import isolated, sentence
from creations.rules.force import PricedEntry
from creations.rules.prices import marked_sum
from creations.values.points import FREE, show_points, show_signed

_MOST_NAMES_IN_A_SUMMARY = 3
# These are only named. A frozen link would otherwise give away what its owner has written since.
_OTHER_FIELDS = {
    "name": "the army’s name",
    "color": "its colour",
    "second_color": "its second colour",
    "emblem": "its emblem",
    "backdrop": "its backdrop",
    "player": "its player",
    "contact": "the contact",
    "objective": "its Objective",
    "notes": "its notes",
    "reference": "its reference sheet",
}
_TOLD_IN_FULL = ("ruleset", "budget", "house_rules")


@dataclass(frozen=True)
class Difference:
    """In points. It is marked as a price is, if it rests on an estimate."""

    points: Fraction
    is_estimated: bool

    def __str__(self) -> str:
        return marked_sum(self.points, self.is_estimated and self.points != 0, show_signed)


@dataclass(frozen=True)
class Change:
    """An entry that was added, removed or changed."""

    entry: PricedEntry  # As it is now or, if it was removed, as it was.
    difference: Difference  # What that does to the total.
    facts: tuple[str, ...]


@dataclass(frozen=True)
class ChangeGroup:
    title: str
    changes: list[Change]

    @property
    def difference(self) -> Difference:
        return _sum_of(self.changes)


def _sum_of(changes: list[Change]) -> Difference:
    parts = [change.difference for change in changes if change.difference.points]
    points = sum((part.points for part in parts), FREE)
    return Difference(points, any(part.is_estimated for part in parts))


@dataclass(frozen=True)
class Comparison:
    before: PricedArmy
    after: PricedArmy
    added: list[Change]
    removed: list[Change]
    changed: list[Change]
    unchanged: list[PricedEntry]
    of_the_army: list[str]  # Sentences about its budget, its house rules and the rest.

    @cached_property
    def cast(self) -> Cast:
        return {**self.before.cast, **self.after.cast}

    @property
    def difference(self) -> Difference:
        return _sum_of([*self.added, *self.removed, *self.changed])

    @property
    def models(self) -> int:
        return self.after.models - self.before.models

    @property
    def groups(self) -> list[ChangeGroup]:
        """Those that hold anything."""
        groups = (
            ChangeGroup("Added", self.added),
            ChangeGroup("Removed", self.removed),
            ChangeGroup("Changed", self.changed),
        )
        return [group for group in groups if group.changes]

    @property
    def size(self) -> int:
        """How many things differ."""
        return sum(len(group.changes) for group in self.groups) + len(self.of_the_army)

    @property
    def summary(self) -> str:
        """A few sentences about an army that has changed, however much."""
        if not self.groups:
            return "It has the same units, but other details differ."
        sentences = [sentence(f"{group.title} {_some_names(group)}") for group in self.groups]
        currency = self.after.currency
        difference = self.difference
        if currency and difference.points:
            amount = marked_sum(abs(difference.points), difference.is_estimated)
            way = "more" if difference.points > 0 else "less"
            sentences.append(f"It costs {amount} {currency} {way}.")
        elif currency:
            sentences.append("It costs the same.")
        return " ".join(sentences)


def _some_names(group: ChangeGroup) -> str:
    names = list(dict.fromkeys(change.entry.name for change in group.changes))
    shown = listed(names[:_MOST_NAMES_IN_A_SUMMARY])
    others = len(names) - _MOST_NAMES_IN_A_SUMMARY
    return f"{shown} and {others} more" if others > 0 else shown


def compare(before: PricedArmy, after: PricedArmy) -> Comparison:
    """Both must be of one game. For an opponent's eyes, `after` must be without its bench."""
    if before.army.ruleset != after.army.ruleset:
        raise ValueError("Armies of different games cannot be compared.")
    pairs = paired(before.entries, after.entries)
    olds = {new_index: before.entries[old_index] for old_index, new_index in pairs.items()}
    added = []
    changed = []
    unchanged = []
    for new in after.entries:
        old = olds.get(new.index)
        if old is None:
            difference = Difference(new.total, new.is_estimated)
            added.append(Change(new, difference, tuple(_description(new))))
            continue
        facts = tuple(differences(old, new, after.currency, _same_carrier(old, new, pairs)))
        if facts:
            difference = Difference(new.total - old.total, old.is_estimated or new.is_estimated)
            changed.append(Change(new, difference, facts))
        else:
            unchanged.append(new)
    return Comparison(
        before=before,
        after=after,
        added=added,
        removed=_removed([old for old in before.entries if old.index not in pairs], after),
        changed=changed,
        unchanged=unchanged,
        of_the_army=list(_of_the_army(before, after, pairs)),
    )


def _same_carrier(old: PricedEntry, new: PricedEntry, pairs: dict[int, int]) -> bool:
    """A carrier that has been renamed is still the same one."""
    if old.carrier is None or new.carrier is None:
        return old.carrier == new.carrier
    return pairs.get(old.carrier) == new.carrier


def _removed(entries: list[PricedEntry], after: PricedArmy) -> list[Change]:
    """Those that are on the bench of `after` say so."""
    at_home = Counter(entry.unit.design for entry in after.benched_entries)
    changes = []
    for entry in entries:
        facts = list(_description(entry))
        if at_home[entry.unit.design]:
            at_home[entry.unit.design] -= 1
            facts.insert(0, "Left at home")
        changes.append(Change(entry, Difference(-entry.total, entry.is_estimated), tuple(facts)))
    return changes


def _description(entry: PricedEntry) -> Iterator[str]:
    """Of an entry that only one of the armies has."""
    design = entry.unit.design
    if design.equipment:
        yield f"{design.classification} with {listed(design.equipment)}"
    elif design.classification != design.name:
        yield design.classification
    if entry.names:
        yield f"Named {listed(entry.names)}"
    if entry.squad:
        yield f"In the Squad {isolated(entry.squad)}"
    if entry.carrier_name:
        yield f"Aboard {isolated(entry.carrier_name)}"
    if not entry.counted:
        yield "Not counted"


def _of_the_army(before: PricedArmy, after: PricedArmy, pairs: dict[int, int]) -> Iterator[str]:
    old = before.army
    new = after.army
    if old.budget != new.budget:
        yield f"The budget is {_budget(after)}, and was {_budget(before)}."
    old_rules = old.house_rules.explained()
    new_rules = new.house_rules.explained()
    yield from (f"New house rule: {rule.text}" for rule in new_rules if rule not in old_rules)
    yield from (f"House rule dropped: {rule.text}" for rule in old_rules if rule not in new_rules)
    others = [
        _OTHER_FIELDS.get(field, f"its {field.replace('_', ' ')}")
        for field in Heading.model_fields
        if field not in _TOLD_IN_FULL and getattr(old, field) != getattr(new, field)
    ]
    if list(pairs.values()) != sorted(pairs.values()):
        others.append("the order of its units")
    if others:
        yield f"Details that differ: {', '.join(others)}."


def _budget(priced: PricedArmy) -> str:
    budget = priced.army.budget
    return "open" if budget is None else f"{show_points(budget)} {priced.currency}"
