"""An army as a tree: Squads hold their members, and carriers those who are aboard them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from armies.rules.army import carriers_of
from armies.rules.pricing import PricedArmy
from creations.rules.force import PricedEntry, Squad
from creations.rules.prices import marked_sum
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
    branches = [Branch(entry=entry) for entry in priced.entries]
    squads = {squad.name: Branch(squad=squad) for squad in priced.listed_squads}
    for entry, branch in zip(priced.entries, branches, strict=True):
        squad = squads.get(entry.squad)
        if squad and squad not in roots:
            roots.append(squad)
        if entry.carrier is not None and priced.entries[entry.carrier].squad == entry.squad:
            branches[entry.carrier].children.append(branch)
        elif squad:
            squad.children.append(branch)
        else:
            roots.append(branch)
    return roots


def rows_of(branches: list[Branch], depth: int = 0) -> Iterator[TreeRow]:
    """Each branch, followed by all that is under it."""
    for branch in branches:
        yield TreeRow(branch, branches, depth)
        yield from rows_of(branch.children, depth + 1)


def order_after_moving(priced: PricedArmy, index: int, whole_squad: bool, step: int) -> list[int]:
    """The entries' indexes once an entry, or its Squad, has swapped with a neighbour."""
    roots = tree_of(priced)
    entry = priced.entries[index]

    def is_the_moving_one(branch: Branch) -> bool:
        if whole_squad:
            return branch.squad is not None and branch.squad.name == entry.squad
        return branch.entry is entry

    moving = next((row for row in rows_of(roots) if is_the_moving_one(row.branch)), None)
    if moving:
        place = moving.siblings.index(moving.branch)
        moving.siblings.pop(place)
        moving.siblings.insert(max(0, place + step), moving.branch)
    return [row.branch.entry.index for row in rows_of(roots) if row.branch.entry]


def totals_with_all_aboard(priced: PricedArmy) -> dict[int, str]:
    """For each carrier, the marked sum of its own total and that of everything on it."""
    carriers = priced.army.carriers
    loads: dict[int, list[PricedEntry]] = {}
    for entry in priced.entries:
        for carrier in carriers_of(entry.index, carriers):
            loads.setdefault(carrier, [priced.entries[carrier]]).append(entry)
    return {carrier: _marked_total(entries) for carrier, entries in loads.items()}


def _marked_total(entries: list[PricedEntry]) -> str:
    total = sum((entry.total for entry in entries), FREE)
    return marked_sum(total, any(entry.is_estimated for entry in entries))
