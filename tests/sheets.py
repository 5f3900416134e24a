"""Short ways to write and read spreadsheets."""

import io

import pytest
import xlsxwriter

from armies.files.errors import ArmyFileError
from armies.files.formats import read_one_army
from armies.files.spreadsheets.corrections import Corrections
from armies.rules.pricing import price_army
from tests.builders import EXAMPLES

SHEETS = EXAMPLES / "sheets"
CLEAN = (SHEETS / "clean.csv").read_text(encoding="utf-8")


def read(sheet, **corrections):
    """The army file that a sheet's text or bytes give."""
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return read_one_army(io.BytesIO(data), corrections=Corrections(**corrections))


def priced_sheet(sheet, **corrections):
    return price_army(read(sheet, **corrections).army)


def refusal_of(sheet, **corrections):
    with pytest.raises(ArmyFileError) as refused:
        read(sheet, **corrections)
    return str(refused.value)


def one_row(**cells):
    """A sheet of one unit. Each keyword is a header, with _ for a space."""
    cells = {"Name": "Unit"} | cells
    header = "\t".join(cells).replace("_", " ")
    row = "\t".join('"' + text.replace('"', '""') + '"' for text in cells.values())
    return f"{header}\n{row}"


def design_in(**cells):
    [entry] = read(one_row(**cells)).army.entries
    return entry.design.as_json()


def workbook(*steps, **worksheets):
    """An XLSX file with these rows on each worksheet. Each step then gets the first worksheet."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        for name, rows in worksheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
        for step in steps:
            step(book, book.worksheets()[0])
    return stream.getvalue()
