"""Makes an entry of one row, and finds the cell that is to blame for each fault."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from armies.files.spreadsheets.cell_text import NO_RESULT, is_error, means_nothing, unguarded
from armies.files.spreadsheets.columns import (
    AT_HOME,
    COUNT,
    COUNTED,
    ENTRY_COLUMNS,
    ID,
    NAME,
    NAMES,
    NOTES,
)
from armies.files.spreadsheets.findings import SheetFault
from armies.files.spreadsheets.headers import SheetColumn
from armies.files.spreadsheets.worksheet import Line, address_of
from armies.rules.entry import Entry, EntryFields
from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.layout import is_stated
from creations.rules.spreadsheet.row import Answers, Cell, SheetRow
from creations.rules.spreadsheet.typed_items import plain_count, split_names, without_count
from creations.values.faults import Fault, faults_in, quoted
from creations.values.fields import squashed

Model = TypeVar("Model", bound=BaseModel)
_TICKS = ("yes", "y", "x", "true", "1", "✓", "✔", "✔️", "✅")
_CROSSES = ("no", "n", "false", "0")
# "1 Wizard", or a plural, as in "3 Archers" and "12 Pikemen". Not "88 Flak".
_COUNT_THEN_NAME = re.compile(r"(?i)(1|\d{1,3}(?= .*(?:s|men)\b)) (.+)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?[-. ]+[A-Z][a-z]{2}")
_DATE_ADVICE = "The spreadsheet may have made a date of something like 1/2. Type a whole number."


@dataclass
class EntryRow:
    """A row of the table, with the columns of the header that it is under."""

    line: Line
    columns: Sequence[SheetColumn]
    row: SheetRow
    overflows: bool = False  # It has cells past the end of its header. Only a text file can.
    entry: Entry | None = None  # None while it has a fault.

    @classmethod
    def of(cls, line: Line, columns: Sequence[SheetColumn], answers: Answers) -> "EntryRow":
        filled = line.filled
        cells = []
        for column in columns:
            text = _text_under(column, filled.get(column.index, ""))
            if column.meaning and text:
                address = address_of(column.index, line.number)
                cells.append(Cell(address, column.meaning.key, text))
        return cls(line, columns, SheetRow(cells, answers))

    @property
    def name(self) -> str:
        return self.entry.design.name if self.entry else self.row.text(NAME.key)

    def fault_at(self, cell: Cell, message: str) -> SheetFault:
        meanings = (column.meaning for column in self.columns if column.meaning)
        title = next(meaning.title for meaning in meanings if meaning.key == cell.column)
        return SheetFault(message, self.line.number, cell.address, title)

    def cell_even_if_empty(self, key: str) -> Cell | None:
        for column in self.columns:
            if column.meaning and column.meaning.key == key:
                return self.row.cell(key) or Cell(
                    address_of(column.index, self.line.number), key, ""
                )
        return None


def _text_under(column: SheetColumn, text: str) -> str:
    if column.meaning is None or means_nothing(text):
        return ""
    if squashed(column.header) in map(squashed, column.meaning.item_titles):
        if text.lower() in _TICKS:
            return column.header  # A tick under Shield is a shield.
        if text.lower() in _CROSSES:
            return ""
    if column.meaning in (AT_HOME, COUNTED) and text.lower() in (*_TICKS, *_CROSSES):
        return "yes" if text.lower() in _TICKS else "no"
    return unguarded(text)


def read_entry(found: EntryRow, game: Ruleset) -> list[SheetFault]:
    """Gives the row its entry, which is aboard nothing as yet, or else says why not."""
    row = found.row
    if found.overflows:
        fix = 'If a cell holds a list, put it in quotation marks, as in "Sword, Shield".'
        return [SheetFault(f"has more cells than the header. {fix}", found.line.number)]
    _check_cells(found)
    design_fields = game.sheet.read(row) if not row.faults else {}
    if not row.is_understood:  # Further faults might only follow from these.
        return [found.fault_at(fault.cell, fault.message) for fault in row.faults]

    entry_fields: dict[str, Any] = {column.key: row.text(column.key) for column in ENTRY_COLUMNS}
    names = split_names(row.text(NAMES.key))
    name, count = _name_and_count(found)
    entry_fields[NAMES.key] = names
    entry_fields[COUNT.key] = plain_count(count) or max(1, len(names))
    design_fields |= {"name": name, "notes": row.text(NOTES.key)}

    faults: list[SheetFault] = []
    design = _validated(game.design_type, design_fields, found, faults)
    fields = _validated(EntryFields, entry_fields, found, faults)
    if design and fields:
        found.entry = Entry.model_construct(**dict(fields), design=design)
        game.sheet.review(row, design)
    return faults


def _name_and_count(found: EntryRow) -> tuple[str, str]:
    """Without a Count, the Name may hold one. The count is empty if neither does."""
    row = found.row
    cell = row.cell(NAME.key)
    if cell is None or row.cell(COUNT.key):
        return row.text(NAME.key), row.text(COUNT.key)
    name, count = without_count(cell.text)
    counted = _COUNT_THEN_NAME.fullmatch(name)
    has_a_count_column = found.cell_even_if_empty(COUNT.key) is not None
    if count or has_a_count_column or not counted:
        return name, count
    count, name = counted.groups()
    row.tell(cell, f"{quoted(cell.text)} is read as {count} of {quoted(name)}.")
    return name, count


def _check_cells(found: EntryRow) -> None:
    """Refuses what the spreadsheet itself has made unreadable."""
    line = found.line
    row = found.row
    as_saved = {address_of(index, line.number): text for index, text in line.filled.items()}
    merged_up = {address_of(index, line.number) for index in line.merged_up}
    count = row.cell("count")
    has_own_count = count is not None and count.address not in merged_up
    for cell in row.cells:
        if cell.column == ID.key or is_stated(cell.column):  # No price depends on these.
            continue
        text = as_saved[cell.address]
        if text == NO_RESULT:
            fix = "Open the file in a spreadsheet, and save it again."
            row.refuse(cell, f"holds a formula that was saved without its result. {fix}")
        elif is_error(text):
            row.refuse(cell, "holds a formula that failed. Mend it, or type its value.")
        elif cell.column == NAME.key and cell.address in merged_up and not has_own_count:
            fix = "Put the whole unit on one row, or give this row a Name or a Count of its own."
            row.refuse(cell, f"{quoted(text)} is merged with the cell above. {fix}")


def _validated(
    model: type[Model], fields: dict[str, Any], found: EntryRow, faults: list[SheetFault]
) -> Model | None:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        faults += [_in_its_cell(fault, found) for fault in faults_in(error)]
        return None


def _in_its_cell(fault: Fault, found: EntryRow) -> SheetFault:
    steps = [str(step) for step in fault.place]
    keys = (".".join(steps[:length]) for length in range(len(steps), 0, -1))
    cell = next(filter(None, map(found.cell_even_if_empty, keys)), None)
    if cell is None:
        return SheetFault(f"{' '.join(steps)} {fault.message}", found.line.number)
    advice = f" {_DATE_ADVICE}" if _DATE.fullmatch(cell.text) else ""
    return found.fault_at(cell, fault.message + advice)
