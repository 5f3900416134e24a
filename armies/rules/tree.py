"""An army as a tree: Squads hold their members, and carriers those who are aboard them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from armies.rules.army import carriers_of
from armies.rules.pricing import PricedArmy, PricedEntry, Squad
from creations.values.points import FREE


@dataclass(eq=False)
class Branch:
    """A Squad or an entry, with what belongs under it."""

    squad: Squad | None = None
    entry: PricedEntry | None = None
    children: list["Branch"] = field(default_factory=list)


@dataclass(frozen=True)
class TreeRow:
    branch: Branch
    siblings: list[Branch]
    depth: int


def tree_of(priced: PricedArmy) -> list[Branch]:
    """An entry aboard something outside its own Squad stays with its Squad."""
    roots: list[Branch] = []
    entries = [Branch(entry=entry) for entry in priced.entries]
    squads = {squad.name: Branch(squad=squad) for squad in priced.labelled_squads}
    for entry, branch in zip(priced.entries, entries, strict=True):
        squad = squads.get(entry.entry.squad)
        if squad and squad not in roots:
            roots.append(squad)
        if (
            entry.carrier is not None
            and priced.army.entries[entry.carrier].squad == entry.entry.squad
        ):
            entries[entry.carrier].children.append(branch)
        else:
            (squad.children if squad else roots).append(branch)
    return roots


def rows_of(roots: list[Branch]) -> Iterator[TreeRow]:
    waiting = [TreeRow(root, roots, 0) for root in reversed(roots)]
    while waiting:
        yield (row := waiting.pop())
        children = row.branch.children
        waiting += [TreeRow(child, children, row.depth + 1) for child in reversed(children)]


def order_after_moving(priced: PricedArmy, index: int, whole_squad: bool, step: int) -> list[int]:
    """The entries' indexes once an entry, or its Squad, has swapped with a neighbour."""
    roots, entry = tree_of(priced), priced.entries[index]
    for row in rows_of(roots):
        squad = row.branch.squad
        if (
            (squad and squad.name == entry.entry.squad)
            if whole_squad
            else row.branch.entry is entry
        ):
            place = row.siblings.index(row.branch)
            row.siblings.insert(max(0, place + step), row.siblings.pop(place))
            break
    return [row.branch.entry.index for row in rows_of(roots) if row.branch.entry]


def totals_with_all_aboard(priced: PricedArmy) -> dict[int, Fraction]:
    """For each carrier, its own total and that of everything on it."""
    carriers, totals = priced.army.carriers, dict[int, Fraction]()
    for entry in priced.entries:
        for carrier in carriers_of(entry.index, carriers):
            totals[carrier] = totals.get(carrier, FREE) + entry.total
    return {carrier: total + priced.entries[carrier].total for carrier, total in totals.items()}
