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
CLEAN = """\
Name,Count,Type,Gear,Size,Structure Level,Move,Weapons,Squad,Aboard,Notes
Captain Maëlle,1,Hero,"Cutlass, Pistol",,,,,,,
Musketeer,5,,Musket,,,,,Volley,,
Boarder,2,Minifig,"Katana, Buckler",,,,,,,
Sapper,3,,"Knife, 2x Bomb",,,,,,,Renée’s lads
Land yacht,1,,,4,1,8,Gun 2,,,
Helmsman,1,,,,,,,,Land yacht,
"""
UNTIDY = """\
Harbour raiders

Ref;Model;Quantity;kind;Kit;SIZE;SL;Speed;Armament;Group;Riding;Comments;Points
7; Captain Maëlle;;HERO;cutlass & pistol;;;;;;;;16
8;Musketeer;x5;;;;;;musket;Volley;;;45

9;Boarder;2,0;trooper;katana and buckler;;;;;;;;16
10;Sapper;3;;"knife; bombs (2)";;;;;;;Renée’s lads;24
11;Land yacht;1;cart;;4 in;1;8”;2-inch gun;;;;14
12;Helmsman;1;;none;;;;;;LAND YACHT;;4
;Grand total;13;;;;;;;;;;119
"""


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
