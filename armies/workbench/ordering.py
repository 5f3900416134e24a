"""Moves entries and Squads about in the list. Call these while the army is locked."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.models import SavedEntry
from armies.rules.tree import Branch, Tree
from armies.storage.armies import StoredArmy
from armies.workbench.boarding import outermost, put_aboard
from armies.workbench.squads import join_squad
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class ListLine:
    """A line of the list: an entry or, since a Squad has no row, the Squad that it is in."""

    row: SavedEntry
    is_squad: bool = False


def rows_in(stored: StoredArmy, lines: Sequence[ListLine]) -> list[SavedEntry]:
    """The entries that some lines stand for, in the army's order."""
    squads = {line.row.squad for line in lines if line.is_squad and line.row.squad}
    chosen = {line.row for line in lines}
    if squads:
        chosen |= {row for row in stored.fielded_rows if row.squad in squads}
    return [row for row in stored.entry_rows if row in chosen]


def check_fielded(stored: StoredArmy, rows: Sequence[SavedEntry]) -> None:
    benched = set(stored.benched_rows)
    for row in rows:
        if row in benched:
            raise SaveRefusedError(f"{row} is left at home. Bring it along first.")


def move(stored: StoredArmy, line: ListLine, step: int) -> None:
    """Swaps a line with its neighbour above (a step of -1) or below (1)."""
    check_fielded(stored, [line.row])
    tree = Tree(stored.priced)
    branch = _branch(stored, tree, line)
    assert branch.parent
    branch.parent.adopt(branch, max(0, branch.place + step))
    _save_positions(_in_order(stored, tree))


def put_in_squad(stored: StoredArmy, rows: Sequence[SavedEntry], name: str) -> None:
    """They go to its end. The Squad would otherwise jump up to where the first of them was."""
    order = _in_order(stored, Tree(stored.priced))
    last_member = [row for row in order if row.squad == name][-1]
    joined = join_squad(stored, rows, name)
    _save_positions(_moved_after(order, joined, last_member))


def put_beside(
    stored: StoredArmy, lines: Sequence[ListLine], neighbour: ListLine, below: bool
) -> None:
    """Moves lines next to another one, and so into its Squad or aboard its carrier, or out."""
    order = _in_order(stored, Tree(stored.priced))
    joined = _give_the_place_of(stored, lines, neighbour)
    stored = StoredArmy(stored.row, _moved_after(order, joined, neighbour.row))
    tree = Tree(stored.priced)
    target = _branch(stored, tree, neighbour)
    assert target.parent
    moving = {_branch(stored, tree, line) for line in lines} - {target}
    siblings = [branch for branch in target.parent.children if branch not in moving]
    arriving = [branch for branch in target.parent.children if branch in moving]
    place = siblings.index(target) + 1 if below else siblings.index(target)
    target.parent.children = [*siblings[:place], *arriving, *siblings[place:]]
    _save_positions(_in_order(stored, tree))


def _give_the_place_of(
    stored: StoredArmy, lines: Sequence[ListLine], neighbour: ListLine
) -> set[SavedEntry]:
    """Returns those whose Squad has changed. The neighbour's own siblings stay as they are."""
    tree = Tree(stored.priced)
    parent = _branch(stored, tree, neighbour).parent
    assert parent
    newcomers = [line for line in lines if _branch(stored, tree, line).parent is not parent]
    boarding = outermost(stored, rows_in(stored, newcomers))
    put_aboard(stored, boarding, _carrier_at(stored, parent))
    whole_squads = {line.row.squad for line in lines if line.is_squad}
    joining = [row for row in boarding if row.squad not in whole_squads]
    return join_squad(stored, joining, _squad_at(parent))


def _carrier_at(stored: StoredArmy, parent: Branch) -> SavedEntry | None:
    """What the lines under a branch are aboard."""
    carrier = parent.parent if parent.squad else parent
    return stored.row_of(carrier.entry) if carrier and carrier.entry else None


def _squad_at(parent: Branch) -> str:
    """The Squad that the entries under a branch are in."""
    if parent.squad:
        return parent.squad.name
    return parent.entry.squad if parent.entry else ""


def _branch(stored: StoredArmy, tree: Tree, line: ListLine) -> Branch:
    return tree.branch_of(stored.priced_entry(line.row), line.is_squad)


def _in_order(stored: StoredArmy, tree: Tree) -> list[SavedEntry]:
    """Benched entries keep their places, for when they come along again."""
    fielded = (stored.row_of(entry) for entry in tree.order())
    return [entry.row if entry.priced.benched else next(fielded) for entry in stored.entries]


def _moved_after(
    order: list[SavedEntry], moving: set[SavedEntry], anchor: SavedEntry
) -> list[SavedEntry]:
    staying = [row for row in order if row == anchor or row not in moving]
    arriving = [row for row in order if row != anchor and row in moving]
    place = staying.index(anchor) + 1
    return [*staying[:place], *arriving, *staying[place:]]


def _save_positions(rows: list[SavedEntry]) -> None:
    for position, row in enumerate(rows):
        row.position = position
    SavedEntry.objects.bulk_update(rows, ["position"])
