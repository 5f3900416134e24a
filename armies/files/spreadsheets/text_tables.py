"""Opens CSV and TSV files, and cells that were pasted."""

import csv
import io
import re
from collections.abc import Iterator
from typing import IO

from armies.files.army_file import FORMAT
from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.headers import header_score
from armies.files.spreadsheets.worksheet import Book, bytes_within_limit, worksheet_of
from creations.values.decoding import decoded

_SEPARATORS = "\t,;|"
_OPENING = 20_000  # Enough of a file to hold its header.
_EXCEL_HINT = re.compile(r'(?i)\A"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)')
_CODE_FENCE = re.compile(r"\A\s*```\w*[\r\n]+|```\s*\Z")
_JSON_OR_LINK = re.compile(rb'[\s\x80-\xff]*(```\w*\s*)?(\{|\[\s*[\[\]{"\d]|https?://|\Z)')
_MARKUP = re.compile(r"(?i)\s*<(?:\?xml|!doctype|html|table)")
_BINARY = re.compile(rb"^%PDF|^PK[\x03\x05]|^\x89PNG|^\xff\xd8|^GIF8")


def is_text_table(source: IO[bytes]) -> bool:
    """Any text that is not meant as an army file. That has messages of its own."""
    opening = source.read(_OPENING).replace(b"\0", b"")  # UTF-16 has a NUL beside each letter.
    is_army_file = _JSON_OR_LINK.match(opening) or f'"{FORMAT}"'.encode() in opening
    return not is_army_file and not _BINARY.match(opening)


def read_text_table(source: IO[bytes]) -> Book:
    file = decoded(bytes_within_limit(source))
    if file is None:
        raise ArmyFileError("The file is not readable text. Save it as CSV in UTF-8, or as .xlsx.")
    text = _CODE_FENCE.sub("", file.text.lstrip("\ufeff"))
    if _MARKUP.match(text):
        raise ArmyFileError("The file is XML or a web page. Open it, and save it as .xlsx or .ods.")
    hint = _EXCEL_HINT.match(text)
    if hint and hint[1] in _SEPARATORS:
        separator = hint[1]
        text = text[hint.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _merit(text[:_OPENING], candidate))
    worksheet = worksheet_of("", _rows(text, separator, strict=False))
    has_line_breaks = any(
        re.search("[\r\n]", cell) for line in worksheet.lines for cell in line.cells
    )
    if has_line_breaks:  # A quotation mark that is never closed would swallow the rows below it.
        worksheet = worksheet_of("", _rows(text, separator, strict=True))
    return Book([worksheet], list(file.notices))


def _merit(opening: str, separator: str) -> tuple[int, int]:
    """The right separator lays the header bare. Without a header, it is the commonest."""
    worksheet = worksheet_of("", _rows(opening, separator, strict=False))
    score = header_score(worksheet)
    if not score:
        return (0, opening.count(separator))
    return (score, min(len(line.cells) for line in worksheet.lines))


def _rows(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    stream = io.StringIO(text, newline="")
    number = 1
    try:
        for row in csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict):
            yield row
            number += 1
    except csv.Error:
        raise ArmyFileError(
            f'Row {number}: a quotation mark (") opens a cell and does not close it, or the cell '
            "is far too long. Remove the mark, or save the sheet as .xlsx."
        ) from None
