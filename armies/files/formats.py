"""The one table of file formats: what the program can read, and what it can write.

The Import page, the exports and the commands all go by it, so a new format is one more row.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import IO

from armies.files.army_file import ArmyFile, write_army
from armies.files.contents import Contents, KeepPhoto
from armies.files.digital_models.reading import SurveyedModel, army_of, read_digital_model
from armies.files.discord_text import as_discord_text
from armies.files.errors import ArmyFileError
from armies.files.json_text import MAX_BYTES, is_json_under_a_comment
from armies.files.library_zip.reading import read_library
from armies.files.library_zip.unpacking import MAX_UNZIPPED, is_zip
from armies.files.library_zip.writing import write_library
from armies.files.other_tools import read_any_json
from armies.files.spreadsheets.corrections import Corrections
from armies.files.spreadsheets.reading import army_in
from armies.files.spreadsheets.text_tables import is_text_table, read_text_table
from armies.files.spreadsheets.workbooks import is_workbook, read_workbook
from armies.files.spreadsheets.worksheet import Book
from armies.files.spreadsheets.writing import write_csv, write_xlsx
from armies.files.text_export import MARKUPS, Markup, as_text
from armies.rules.pricing import PricedArmy
from creations.ldraw.endings import ENDINGS
from creations.ldraw.reading.bundle import is_a_model
from creations.photos import stored_photos

MAX_UPLOAD = MAX_UNZIPPED  # No format takes a larger file than a library's zip.


@dataclass(frozen=True)
class Format:
    """A kind of file. What it cannot do is None."""

    noun: str  # As in "This zip has …".
    extension: str
    content_type: str

    write_army: Callable[[PricedArmy], bytes] | None = None
    write_library: Callable[[int], Iterator[bytes]] | None = None  # By its id, piece by piece.

    read_army: Callable[[IO[bytes]], ArmyFile] | None = None
    read_library: Callable[[IO[bytes], KeepPhoto], Contents] | None = None
    read_book: Callable[[IO[bytes]], Book] | None = None  # A spreadsheet's cells.
    read_model: Callable[[IO[bytes]], SurveyedModel] | None = None
    recognises: Callable[[IO[bytes]], bool] | None = None  # By its bytes, never by its name.
    takes_leftovers: bool = False  # It recognises so much that all others are asked first.
    accepts: tuple[str, ...] = ()  # What the Import page's file chooser shows.
    how_to_shrink: str = ""  # Advice for one that holds more than a library does.


def _read_json(source: IO[bytes]) -> ArmyFile:
    return read_any_json(source.read(MAX_BYTES + 1))


def _write_json(priced: PricedArmy) -> bytes:
    army = priced.whole_army
    return write_army(ArmyFile(army, stored_photos(army.photos)))


def _write_text(markup: Markup, priced: PricedArmy) -> bytes:
    return as_text(priced, markup).encode()


def _write_discord_text(priced: PricedArmy) -> bytes:
    return as_discord_text(priced).encode()


def _text_format(markup: Markup) -> Format:
    return Format(
        noun="text",
        extension=markup.extension,
        content_type="text/plain; charset=utf-8",
        write_army=partial(_write_text, markup),
    )


# A key is what an export's address names after `?as=`.
FORMATS = {
    "json": Format(
        noun="army file",
        extension="json",
        content_type="application/json",
        write_army=_write_json,
        read_army=_read_json,
        recognises=is_json_under_a_comment,
        accepts=(".json", ".txt", "application/json"),
        how_to_shrink="Take some units out of it.",
    ),
    "ldraw": Format(
        noun="digital model",
        extension="mpd",
        content_type="application/x-ldraw",
        read_model=read_digital_model,
        recognises=is_a_model,
        accepts=ENDINGS,
    ),
    "xlsx": Format(
        noun="spreadsheet",
        extension="xlsx",
        content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        write_army=write_xlsx,
        read_book=read_workbook,
        recognises=is_workbook,
        accepts=(".xlsx", ".xlsm", ".xls", ".ods"),
    ),
    "zip": Format(
        noun="zip",
        extension="zip",
        content_type="application/zip",
        write_library=write_library,
        read_library=read_library,
        recognises=is_zip,
        accepts=(".zip",),
        how_to_shrink="Take some army files out of it.",
    ),
    "csv": Format(
        noun="spreadsheet",
        extension="csv",
        content_type="text/csv; charset=utf-8",
        write_army=write_csv,
        read_book=read_text_table,
        recognises=is_text_table,
        takes_leftovers=True,
        accepts=(".csv", ".tsv", ".tab", "text/csv", "text/comma-separated-values"),
    ),
    "text": _text_format(MARKUPS["text"]),
    "markdown": _text_format(MARKUPS["markdown"]),
    "bbcode": _text_format(MARKUPS["bbcode"]),
    "discord": Format(
        noun="text",
        extension="discord.txt",
        content_type="text/plain; charset=utf-8",
        write_army=_write_discord_text,
    ),
}


def format_of(source: IO[bytes]) -> Format:
    """The first format that recognises the file, or else JSON, whose messages name the fault."""
    for file_format in sorted(FORMATS.values(), key=lambda row: row.takes_leftovers):
        is_recognised = file_format.recognises and file_format.recognises(source)
        source.seek(0)
        if is_recognised:
            return file_format
    return FORMATS["json"]


def read_one_army(
    source: IO[bytes],
    file_name: str = "",
    corrections: Corrections | None = None,
    with_pictures: bool = True,
) -> ArmyFile:
    """Reads a file that holds one army.

    A spreadsheet and a digital model need the name and the corrections, which give their game.
    `with_pictures` is for a model, whose pictures take most of its time.
    """
    corrections = corrections or Corrections()
    file_format = format_of(source)
    if file_format.read_model:
        model = file_format.read_model(source)
        return army_of(model, file_name, corrections.ruleset, with_pictures)
    if file_format.read_book:
        book = replace(file_format.read_book(source), file_name=file_name)
        return army_in(book, corrections)
    if file_format.read_army is None:
        raise ArmyFileError(
            f"This is a {file_format.noun} of a whole library, and not one army. "
            "Take an army file out of it, or use the Import page."
        )
    return file_format.read_army(source)


def accepted_uploads(with_libraries: bool = True) -> str:
    """What a file chooser should show, as its `accept` attribute."""
    formats = [row for row in FORMATS.values() if with_libraries or not row.read_library]
    return ",".join(kind for file_format in formats for kind in file_format.accepts)
