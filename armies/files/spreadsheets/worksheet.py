"""A spreadsheet's cells as plain text, whatever format they came in, and its limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import IO

from armies.files.errors import ArmyFileError

MAX_FILE_MEGABYTES = 20
MAX_UNPACKED_MEGABYTES = 200
MAX_WORKSHEETS = 30
MAX_ROWS = 1000  # That hold something, on one worksheet.
MAX_COLUMNS = 100
MAX_CHARACTERS = 2_000_000  # In all the worksheets together.
_LAST_ROW = 1_048_576  # Of Excel and LibreOffice. Empty rows count towards this one.
LOCKED = "The spreadsheet is locked with a password. Save it without one."
_INVISIBLE = "\ufeff\u200b"  # Copying from a web page leaves these at the ends of cells.


@dataclass
class Line:
    """A row that holds something."""

    number: int  # From 1, as a spreadsheet shows it.
    cells: list[str]
    # The indexes of cells that only repeat another, with which they are merged.
    merged_left: list[int] = field(default_factory=list)
    merged_up: list[int] = field(default_factory=list)

    @property
    def filled(self) -> dict[int, str]:
        """What it holds, by the index of the column. A cell that spans several counts once."""
        cells = enumerate(self.cells)
        return {index: text for index, text in cells if text and index not in self.merged_left}


@dataclass
class Worksheet:
    name: str  # Empty in a text file.
    lines: list[Line]
    # Why it is past a limit. Then `lines` is only its start, and another worksheet may still serve.
    excess: str = ""

    @property
    def characters(self) -> int:
        return sum(len(text) for line in self.lines for text in line.cells)

    def texts_by_address(self) -> dict[str, str]:
        return {
            address_of(index, line.number): text
            for line in self.lines
            for index, text in line.filled.items()
        }


@dataclass
class Book:
    worksheets: list[Worksheet]
    notices: list[str] = field(default_factory=list)
    file_name: str = ""


def worksheet_of(name: str, rows: Iterable[Sequence[str]], room: int = MAX_CHARACTERS) -> Worksheet:
    """Keeps the rows that hold something, and stops at the first that is past a limit."""
    lines: list[Line] = []
    for number, row in enumerate(rows, start=1):
        if number > _LAST_ROW:
            return Worksheet(name, lines, f"too many rows: the limit is {_LAST_ROW:,} in all")
        if not "".join(row).strip():
            continue
        room -= sum(len(text) for text in row)
        excess = ""
        if len(lines) == MAX_ROWS:
            excess = f"too many rows: the limit is {MAX_ROWS:,} that are not empty"
        elif "".join(row[MAX_COLUMNS:]).strip():
            excess = f"too many columns in row {number}: the limit is {MAX_COLUMNS}"
        elif room < 0:
            excess = f"too much text: the limit is {MAX_CHARACTERS:,} characters"
        if excess:
            return Worksheet(name, lines, excess)
        lines.append(Line(number, [tidied(text) for text in row[:MAX_COLUMNS]]))
    return Worksheet(name, lines)


def tidied(text: str) -> str:
    return text.replace("\0", "").strip().strip(_INVISIBLE).strip()  # PostgreSQL takes no NUL.


def column_letters(index: int) -> str:
    """A for 0, and AA for 26."""
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (column_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def address_of(index: int, row_number: int) -> str:
    return f"{column_letters(index)}{row_number}"


def bytes_within_limit(source: IO[bytes]) -> bytes:
    most = MAX_FILE_MEGABYTES * 1024 * 1024
    data = source.read(most + 1)
    if len(data) > most:
        limit = f"the limit for a spreadsheet is {MAX_FILE_MEGABYTES} MB"
        raise ArmyFileError(f"The file is too large: {limit}.")
    return data
