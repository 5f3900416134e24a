"""What calamine does not report of a workbook, read from the workbook's own XML.

It gives an empty cell for a formula that failed or has no saved result, and an empty Count
would pass for 1. Nor does it know the merged cells of an ODS file.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from zipfile import ZipFile

from armies.files.spreadsheets.cell_text import NO_RESULT
from armies.files.spreadsheets.worksheet import MAX_COLUMNS, address_of

Place = tuple[int, int]  # The indexes of a row and a column.
Merge = tuple[Place, Place]  # Its top left and bottom right cells.

_SOME_ERROR = "#ERROR!"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
# Parsing a million styled rows as XML would take many seconds, so these cells are searched for.
_XLSX_ERROR = re.compile(rb'<c r="(\w+)"[^>]* t="e"')
_XLSX_NO_RESULT = re.compile(
    rb'<c r="(\w+)"(?![^>]* t="str")[^>]*><f[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


@dataclass
class BlindSpots:
    errors: dict[str, str] = field(default_factory=dict)  # What cells should show, by address.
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
            errors = {address.decode(): _SOME_ERROR for address in _XLSX_ERROR.findall(xml)}
            errors |= {address.decode(): NO_RESULT for address in _XLSX_NO_RESULT.findall(xml)}
            yield sheet.get("name", ""), BlindSpots(errors)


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
            spots.errors[address_of(index, row_index + 1)] = _SOME_ERROR
        elif (
            cell.get(f"{_TABLE}formula") and not len(cell) and not cell.get(f"{_OFFICE}value-type")
        ):
            spots.errors[address_of(index, row_index + 1)] = NO_RESULT
        last_row = row_index + _number(cell, "number-rows-spanned") - 1
        last_column = index + _number(cell, "number-columns-spanned") - 1
        if (last_row, last_column) != (row_index, index):
            spots.merges.append(((row_index, index), (last_row, last_column)))
        index += _number(cell, "number-columns-repeated")


def _number(element: ElementTree.Element, attribute: str) -> int:
    return int(element.get(f"{_TABLE}{attribute}", 1))
