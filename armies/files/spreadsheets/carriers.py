"""Puts each entry aboard the one that its Aboard cell names."""

from armies.files.spreadsheets.columns import ABOARD, ID
from armies.files.spreadsheets.entries import EntryRow
from armies.files.spreadsheets.findings import Findings, rows_named
from armies.rules.army import carriers_of
from armies.rules.entry import Entry
from creations.rules.spreadsheet.vocabulary import Vocabulary
from creations.values.faults import RefusedError, quoted


def spelling_of(name: str) -> str:
    """Aboard finds a name in any case or spacing."""
    return " ".join(name.casefold().split())


def linked_entries(rows: list[EntryRow], findings: Findings) -> list[Entry]:
    """The entries of those rows that have one."""
    directory = _Directory(rows)
    carriers: list[int | None] = [None] * len(rows)
    for index, found in enumerate(rows):
        cell = found.row.cell(ABOARD.key)
        if cell is None:
            continue
        try:
            carriers[index] = directory.index_of(cell.text, passenger=index)
            if index in carriers_of(index, carriers):
                raise RefusedError(f"{quoted(cell.text)} makes a loop: it would be aboard itself.")
        except RefusedError as error:
            carriers[index] = None
            findings.faults.append(found.fault_at(cell, str(error)))

    ids = {index: f"row-{rows[index].line.number}" for index in carriers if index is not None}
    entries = []
    for index, found in enumerate(rows):
        carrier = carriers[index]
        aboard = ids[carrier] if carrier is not None and rows[carrier].entry else ""
        if found.entry:
            entries.append(found.entry.changed(id=ids.get(index, ""), aboard=aboard))
    return entries


class _Directory:
    """Finds a row by its Name, or else by its ID or as "row 5"."""

    def __init__(self, rows: list[EntryRow]) -> None:
        self._rows = rows
        self._by_name: dict[str, list[int]] = {}
        self._by_id: dict[str, list[int]] = {}
        for index, found in enumerate(rows):
            self._by_name.setdefault(spelling_of(found.name), []).append(index)
            for other_name in (found.row.text(ID.key), f"row {found.line.number}"):
                self._by_id.setdefault(spelling_of(other_name), []).append(index)

    def index_of(self, typed: str, passenger: int) -> int:
        spelling = spelling_of(typed)
        matches = self._by_name.get(spelling) or self._by_id.get(spelling)
        if not matches:
            raise RefusedError(f"no row has the Name {quoted(typed)}. {self._likely_fix(typed)}")
        others = [index for index in matches if index != passenger] or matches
        if len(others) > 1:
            numbers = [self._rows[index].line.number for index in others]
            fix = f'Write "row {numbers[0]}", or give each a Name of its own.'
            raise RefusedError(f"{rows_named(numbers)} are each {quoted(typed)}. {fix}")
        return others[0]

    def _likely_fix(self, typed: str) -> str:
        names = Vocabulary("name", {found.name: found.name for found in self._rows})
        likely = names.suggestions(typed)
        if likely:
            return f"Did you mean {quoted(likely[0])}?"
        return "Give the carrier a row of its own, or empty this cell."
