"""The list on the army page: a line for each Squad and each entry, in the order of the tree."""

from dataclasses import dataclass

from armies.models import SavedEntry
from armies.rules.army import carriers_of
from armies.rules.tree import Tree, totals_with_all_aboard
from armies.storage.armies import StoredArmy
from armies.workbench.addresses import EntryRoutes
from armies.workbench.model_names import as_typed
from creations.rules.force import PricedEntry, Squad
from creations.rules.prices import marked_sum
from creations.values.points import FREE


@dataclass(frozen=True)
class SquadLine:
    """A Squad has no row of its own, so it goes by the id and addresses of its first member."""

    squad: Squad
    id: str
    urls: dict[str, str]
    depth: int

    is_squad = True
    can_carry = False

    @property
    def key(self) -> str:
        return f"squad-{self.id}"

    @property
    def title(self) -> str:
        return self.squad.name


@dataclass(frozen=True)
class EntryLine:
    entry: PricedEntry
    id: str
    urls: dict[str, str]
    depth: int
    is_open: bool
    is_pinned: bool
    total_with_all_aboard: str | None  # None if it carries nothing.

    is_squad = False

    @property
    def key(self) -> str:
        return f"entry-{self.id}"

    @property
    def title(self) -> str:
        """Enough to tell it from another entry of its design."""
        title = self.entry.name
        if self.entry.count > 1:
            title += f" ×{self.entry.count}"
        if self.entry.squad:
            title += f" ({self.entry.squad})"
        return title

    @property
    def can_carry(self) -> bool:
        """Whether to offer it to several entries. One's own Aboard box offers a piggyback too."""
        return self.entry.unit.design.category not in ("Heroes", "Minifigs")

    @property
    def typed_names(self) -> str:
        return as_typed(self.entry.names)

    @property
    def opens(self) -> str:
        """The entry that is open after a press on its arrow: this one, or none if it is open."""
        return "" if self.is_open else self.id


@dataclass(frozen=True)
class BenchedLine:
    """An entry that is left at home, with all aboard it."""

    entry: PricedEntry
    id: str
    urls: dict[str, str]
    aboard: list[PricedEntry]

    @property
    def marked_price(self) -> str:
        """What they cost by themselves, apart from whatever an army would do to that."""
        entries = [entry for entry in (self.entry, *self.aboard) if entry.counted]
        price = sum((entry.unit.each * entry.count for entry in entries), FREE)
        return marked_sum(price, any(entry.unit.estimate for entry in entries))


def benched_lines_of(stored: StoredArmy) -> list[BenchedLine]:
    entries = stored.priced.benched_entries
    if not entries:
        return []
    routes = EntryRoutes(stored.row.pk)
    lines = {}
    for entry in entries:
        if entry.carrier is None:
            row = stored.row_of(entry)
            lines[entry.index] = BenchedLine(entry, str(row.pk), routes.urls_of(row), aboard=[])
    carriers = [entry.carrier for entry in entries]
    for entry in entries:
        if entry.carrier is not None:
            *_, outermost = carriers_of(entry.index, carriers)
            lines[outermost].aboard.append(entry)
    return list(lines.values())


def lines_of(stored: StoredArmy, opened: SavedEntry | None) -> list[SquadLine | EntryLine]:
    routes = EntryRoutes(stored.row.pk)
    totals = totals_with_all_aboard(stored.priced)
    lines: list[SquadLine | EntryLine] = []
    for tree_row in Tree(stored.priced).rows():
        branch = tree_row.branch
        if branch.squad:
            first = stored.row_of(branch.squad.members[0])
            urls = routes.urls_of(first)
            lines.append(SquadLine(branch.squad, str(first.pk), urls, tree_row.depth))
        elif branch.entry:
            row = stored.row_of(branch.entry)
            line = EntryLine(
                entry=branch.entry,
                id=str(row.pk),
                urls=routes.urls_of(row),
                depth=tree_row.depth,
                is_open=row == opened,
                is_pinned=row.pinned,
                total_with_all_aboard=totals.get(branch.entry.index),
            )
            lines.append(line)
    return lines
