"""What calamine does not report of a workbook, read from the workbook's own XML.

It gives an empty cell for a formula that failed or has no saved result, and an empty Count
would pass for 1. Nor does it know the merged cells of an ODS file.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from armies.files.spreadsheets.cell_text import NO_RESULT
from armies.files.spreadsheets.worksheet import MAX_COLUMNS

Place = tuple[int, int]  # The indexes of a row and a column.
Merge = tuple[Place, Place]  # Its top left and bottom right cells.

_SOME_ERROR = "#ERROR!"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
# Parsing a million styled rows as XML would take many seconds, so these cells are searched for.
_XLSX_ERROR = re.compile(rb'<c r="([A-Z]{1,3}\d{1,7})"[^>]* t="e"')
_XLSX_NO_RESULT = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?![^>]* t="str")[^>]*><f[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


@dataclass
class BlindSpots:
    # What cells should show, by the indexes of their row and their column.
    errors: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    merges: list[Merge] = field(default_factory=list)


def blind_spots_in(archive: ZipFile) -> dict[str, BlindSpots]:
    """By the names of the worksheets."""
    names = archive.namelist()
    if "xl/workbook.xml" in names:
        return dict(_in_xlsx(archive))
    if "content.xml" in names:
        return dict(_in_ods(archive))
    return {}


def _in_xlsx(archive: ZipFile) -> Iterator[tuple[str, BlindSpots]]:
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        path = "xl/" + targets.get(sheet.get(_RELATION), "").removeprefix("/xl/")
        if path in archive.namelist():
            xml = archive.read(path)
            yield sheet.get("name", ""), _in_xlsx_worksheet(xml)


def _in_xlsx_worksheet(xml: bytes) -> BlindSpots:
    spots = BlindSpots()
    for pattern, shown in ((_XLSX_ERROR, _SOME_ERROR), (_XLSX_NO_RESULT, NO_RESULT)):
        for found in pattern.finditer(xml):
            row_index, index = xl_cell_to_rowcol(found[1].decode())
            if index < MAX_COLUMNS:
                spots.errors[row_index][index] = shown
    return spots


def _in_ods(archive: ZipFile) -> Iterator[tuple[str, BlindSpots]]:
    spots = BlindSpots()
    row_index = 0
    for _, element in ElementTree.iterparse(archive.open("content.xml")):
        if element.tag == f"{_TABLE}table-row":
            _note_ods_row(element, row_index, spots)
            row_index += _number(element, "number-rows-repeated")
            element.clear()
        elif element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name", ""), spots
            spots = BlindSpots()
            row_index = 0


def _note_ods_row(row: ElementTree.Element, row_index: int, spots: BlindSpots) -> None:
    index = 0
    for cell in row:
        if index >= MAX_COLUMNS:
            return
        if cell.get(f"{_CALC}value-type") == "error":
            spots.errors[row_index][index] = _SOME_ERROR
        elif (
            cell.get(f"{_TABLE}formula") and not len(cell) and not cell.get(f"{_OFFICE}value-type")
        ):
            spots.errors[row_index][index] = NO_RESULT
        last_row = row_index + _number(cell, "number-rows-spanned") - 1
        last_column = index + _number(cell, "number-columns-spanned") - 1
        if (last_row, last_column) != (row_index, index):
            spots.merges.append(((row_index, index), (last_row, last_column)))
        index += _number(cell, "number-columns-repeated")


def _number(element: ElementTree.Element, attribute: str) -> int:
    return int(element.get(f"{_TABLE}{attribute}", 1))
