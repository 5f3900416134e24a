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
    """A Squad or an entry, with what belongs under it. The trunk is neither."""

    squad: Squad | None = None
    entry: PricedEntry | None = None
    parent: "Branch | None" = None
    children: list["Branch"] = field(default_factory=list)

    def adopt(self, child: "Branch", place: int) -> None:
        if child.parent:
            child.parent.children.remove(child)
        child.parent = self
        self.children.insert(place, child)

    @property
    def place(self) -> int:
        """Its index among its siblings."""
        assert self.parent
        return self.parent.children.index(self)


@dataclass(frozen=True)
class TreeRow:
    branch: Branch
    depth: int


class Tree:
    """An entry aboard something outside its Squad stays with its Squad.

    A Squad that is wholly aboard one carrier is under that.
    """

    def __init__(self, priced: PricedArmy) -> None:
        self.trunk = Branch()
        self.entries = [Branch(entry=entry) for entry in priced.entries]
        self.squads = {squad.name: Branch(squad=squad) for squad in priced.listed_squads}
        for entry, branch in zip(priced.entries, self.entries, strict=True):
            squad = self.squads.get(entry.squad)
            if squad and squad.squad and squad.parent is None:
                carrier = _carrier_of(squad.squad)
                _append(self.trunk if carrier is None else self.entries[carrier], squad)
            if entry.carrier is not None and priced.entries[entry.carrier].squad == entry.squad:
                _append(self.entries[entry.carrier], branch)
            else:
                _append(squad or self.trunk, branch)

    def branch_of(self, entry: PricedEntry, whole_squad: bool) -> Branch:
        if whole_squad and entry.squad:
            return self.squads[entry.squad]
        return self.entries[entry.index]

    def rows(self) -> Iterator[TreeRow]:
        """Each branch, followed by all that is under it."""
        return _rows_under(self.trunk, depth=0)

    def order(self) -> list[PricedEntry]:
        return [row.branch.entry for row in self.rows() if row.branch.entry]


def _append(parent: Branch, child: Branch) -> None:
    parent.adopt(child, len(parent.children))


def _carrier_of(squad: Squad) -> int | None:
    """The one outsider that all of a Squad is aboard, if there is such a one."""
    fellows = {member.index for member in squad.members}
    carriers = {member.carrier for member in squad.members if member.carrier not in fellows}
    return carriers.pop() if len(carriers) == 1 else None


def _rows_under(parent: Branch, depth: int) -> Iterator[TreeRow]:
    for branch in parent.children:
        yield TreeRow(branch, depth)
        yield from _rows_under(branch, depth + 1)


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
