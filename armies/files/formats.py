"""The one table of file formats: what the program can read, and what it can write.

The Import page, the exports and the commands all go by it, so a new format is one more row.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.contents import Contents, KeepPhoto
from armies.files.json_text import MAX_BYTES
from armies.files.library_zip.reading import read_library
from armies.files.library_zip.unpacking import MAX_UNZIPPED, is_zip
from armies.files.library_zip.writing import write_library
from armies.files.text_export import MARKUPS, Markup, as_text
from armies.rules.pricing import PricedArmy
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
    recognises: Callable[[IO[bytes]], bool] | None = None  # By its bytes, never by its name.
    accepts: tuple[str, ...] = ()  # What the Import page's file chooser shows.
    how_to_shrink: str = ""  # Advice for one that holds more than a library does.


def _read_json(source: IO[bytes]) -> ArmyFile:
    return read_army(source.read(MAX_BYTES + 1))


def _write_json(priced: PricedArmy) -> bytes:
    army = priced.whole_army
    digests = {entry.design.photo for entry in army.entries if entry.design.photo}
    return write_army(ArmyFile(army, stored_photos(digests)))


def _write_text(markup: Markup, priced: PricedArmy) -> bytes:
    return as_text(priced, markup).encode()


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
        accepts=(".json", ".txt", "application/json"),
        how_to_shrink="Take some units out of it.",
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
    "text": _text_format(MARKUPS["text"]),
    "markdown": _text_format(MARKUPS["markdown"]),
    "bbcode": _text_format(MARKUPS["bbcode"]),
}


def format_of(source: IO[bytes]) -> Format:
    """The first format that recognises the file, or else JSON, whose messages name the fault."""
    for file_format in FORMATS.values():
        is_recognised = file_format.recognises and file_format.recognises(source)
        source.seek(0)
        if is_recognised:
            return file_format
    return FORMATS["json"]


def read_one_army(source: IO[bytes]) -> ArmyFile:
    """Reads a file that holds one army. A whole library gets the JSON reader's refusal."""
    read = format_of(source).read_army or _read_json
    return read(source)


def accepted_uploads() -> str:
    """What a file chooser should show, as its `accept` attribute."""
    return ",".join(kind for file_format in FORMATS.values() for kind in file_format.accepts)
