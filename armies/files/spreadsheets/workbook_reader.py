"""A program that reads a workbook from standard input, and prints its worksheets as JSON.

It is a process of its own because calamine ends its process when it runs out of memory, and one
stray cell in a worksheet's far corner asks for hundreds of gigabytes.
"""

import io
import json
import sys
import zipfile
from bisect import bisect
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from itertools import zip_longest
from operator import attrgetter

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.blind_spots import BlindSpots, Merge, blind_spots_in
from armies.files.spreadsheets.worksheet import (
    LOCKED,
    MAX_CHARACTERS,
    MAX_WORKSHEETS,
    Book,
    Worksheet,
    worksheet_of,
)

_MOST_MEMORY = 768 * 1024 * 1024
_OLD_FORMAT_NOTICE = (
    "In an old .xls file, a formula that gives text or that failed may be read as an empty cell. "
    "If yours has any, save it as .xlsx."
)


def main() -> None:
    if sys.platform == "linux":  # Other systems do not hold a process to such a limit.
        import resource

        _, hard_limit = resource.getrlimit(resource.RLIMIT_AS)
        if hard_limit == resource.RLIM_INFINITY or hard_limit > _MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, hard_limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        answer = asdict(_read(sys.stdin.buffer.read()))
    except ArmyFileError as error:
        answer = {"refusal": str(error)}
    except PasswordError:
        answer = {"refusal": LOCKED}
    json.dump(answer, sys.stdout)


def _read(data: bytes) -> Book:
    if _is_locked_ods(data):
        raise ArmyFileError(LOCKED)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(sheets) > MAX_WORKSHEETS:
        excess = f"The spreadsheet has {len(sheets):,} worksheets: the limit is {MAX_WORKSHEETS}."
        raise ArmyFileError(f"{excess} Copy the army into a new file.")
    book = Book([])
    spots = {}
    if data.startswith(b"PK"):
        spots = blind_spots_in(zipfile.ZipFile(io.BytesIO(data)))
    else:
        book.notices.append(_OLD_FORMAT_NOTICE)
    room = MAX_CHARACTERS
    for sheet in sheets:
        if sheet.visible != SheetVisibleEnum.Visible:
            book.notices.append(f'The worksheet "{sheet.name}" is hidden, so it was not read.')
            continue
        cells = workbook.get_sheet_by_name(sheet.name)
        worksheet = _worksheet(cells, spots.get(sheet.name, BlindSpots()), room)
        room -= worksheet.characters
        book.worksheets.append(worksheet)
    return book


def _is_locked_ods(data: bytes) -> bool:
    """Calamine knows a locked file only by its name's ending, and an upload may have none."""
    if not data.startswith(b"PK"):
        return False
    manifest = zipfile.Path(io.BytesIO(data), "META-INF/manifest.xml")
    return manifest.exists() and b":encryption-data" in manifest.read_bytes()


def _worksheet(sheet: CalamineSheet, spots: BlindSpots, room: int) -> Worksheet:
    worksheet = worksheet_of(sheet.name, _with_errors(_rows(sheet), spots), room)
    width = max((len(line.cells) for line in worksheet.lines), default=0)
    for line in worksheet.lines:  # Only a text file's row can run past its header.
        line.cells += [""] * (width - len(line.cells))
    for merge in sheet.merged_cell_ranges or spots.merges:
        _spread(worksheet, merge)
    return worksheet


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    """From A1 on. Calamine gives the empty rows above the first cell, but not the columns."""
    if sheet.start is None:
        return
    _, first_column = sheet.start
    for values in sheet.iter_rows():
        if values.count("") == len(values):
            yield []
        else:
            yield [""] * first_column + [_shown(value) for value in values]


def _with_errors(rows: Iterator[list[str]], spots: BlindSpots) -> Iterator[list[str]]:
    """A cell that calamine takes for empty may lie beyond all that it gives."""
    row_indexes = range(max(spots.errors, default=-1) + 1)
    for row_index, row in zip_longest(row_indexes, rows):
        cells = row or []
        for index, shown in spots.errors.get(row_index, {}).items():
            cells += [""] * (index + 1 - len(cells))
            cells[index] = cells[index] or shown
        yield cells


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows, and no ".0".
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(value)


def _spread(worksheet: Worksheet, merge: Merge) -> None:
    """Gives a merged cell's text to every cell that it covers, in the rows that hold anything."""
    (top, left), (bottom, right) = merge
    first = bisect(worksheet.lines, top, key=attrgetter("number"))
    after_last = bisect(worksheet.lines, bottom + 1, key=attrgetter("number"))
    lines = worksheet.lines[first:after_last]
    if not lines or lines[0].number != top + 1 or left >= len(lines[0].cells):
        return
    text = lines[0].cells[left]
    for line in lines:
        for index in range(left, min(right + 1, len(line.cells))):
            line.cells[index] = text
            if index > left:
                line.merged_left.append(index)
            if line is not lines[0]:
                line.merged_up.append(index)


if __name__ == "__main__":
    main()
