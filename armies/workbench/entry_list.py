"""The list on the army page: a line for each Squad and each entry, in the order of the tree."""

from dataclasses import dataclass

from armies.models import SavedEntry
from armies.rules.tree import rows_of, totals_with_all_aboard, tree_of
from armies.storage.armies import StoredArmy
from armies.workbench.addresses import EntryRoutes
from creations.rules.force import PricedEntry, Squad


@dataclass(frozen=True)
class SquadLine:
    """A Squad has no row of its own, so it goes by the id and addresses of its first member."""

    squad: Squad
    id: str
    urls: dict[str, str]

    is_squad = True


@dataclass(frozen=True)
class EntryLine:
    entry: PricedEntry
    id: str
    urls: dict[str, str]
    depth: int
    is_open: bool
    total_with_all_aboard: str | None  # None if it carries nothing.

    is_squad = False

    @property
    def opens(self) -> str:
        """The entry that is open after a press on its arrow: this one, or none if it is open."""
        return "" if self.is_open else self.id


def lines_of(stored: StoredArmy, opened: SavedEntry | None) -> list[SquadLine | EntryLine]:
    routes = EntryRoutes(stored.row.pk)
    totals = totals_with_all_aboard(stored.priced)
    lines: list[SquadLine | EntryLine] = []
    for tree_row in rows_of(tree_of(stored.priced)):
        branch = tree_row.branch
        if branch.squad:
            first = stored.row_of(branch.squad.members[0])
            lines.append(SquadLine(branch.squad, str(first.pk), routes.urls_of(first)))
        elif branch.entry:
            row = stored.row_of(branch.entry)
            line = EntryLine(
                entry=branch.entry,
                id=str(row.pk),
                urls=routes.urls_of(row),
                depth=tree_row.depth,
                is_open=row == opened,
                total_with_all_aboard=totals.get(branch.entry.index),
            )
            lines.append(line)
    return lines
