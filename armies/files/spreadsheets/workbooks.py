"""Opens XLSX, ODS and old XLS files, within limits of size, time and memory."""

import io
import json
import re
import subprocess
import sys
import threading
import zipfile
from typing import IO

from pydantic import TypeAdapter

from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.worksheet import (
    LOCKED,
    MAX_UNPACKED_MEGABYTES,
    Book,
    bytes_within_limit,
)
from cards.folders import PACKAGE

MAX_SECONDS = 20
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"  # An XLS file, or an XLSX file with a password.
_LOCKED_XLSX_PART = "EncryptedPackage".encode("utf-16-le")
_NUMBERS_PART = "Index/Document.iwa"
_TELLTALE_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "META-INF/manifest.xml", _NUMBERS_PART}
_FIRST_PARTS = (b"[Content_Types].xml", b"mimetype", b"_rels/", b"docProps/", b"xl/")
_ZIP_HEADER = 30  # Bytes before the name of a zip's first part.
_DAMAGED = "The file is damaged, cut short, or no spreadsheet. Open it, and save it again as .xlsx."
_TOO_WIDE = (
    "The spreadsheet is too large to read, or damaged. It may have a stray cell far from its table."
    " Copy the army into a new file."
)
_turns = threading.BoundedSemaphore(2)  # Bounds the memory of all readers together.


def is_workbook(source: IO[bytes]) -> bool:
    opening = source.read(64)
    if not opening.startswith(b"PK"):
        return opening.startswith(_OFFICE_CONTAINER)
    try:
        return not _TELLTALE_PARTS.isdisjoint(zipfile.ZipFile(source).namelist())
    except Exception:  # A damaged zip raises many kinds. Its start may still tell what it was.
        return opening[_ZIP_HEADER:].startswith(_FIRST_PARTS)


def read_workbook(source: IO[bytes]) -> Book:
    data = bytes_within_limit(source)
    if data.startswith(b"PK"):
        _check_zip(data)
    elif _LOCKED_XLSX_PART in data:
        raise ArmyFileError(LOCKED)
    try:
        with _turns:
            reader = subprocess.run(
                [sys.executable, "-m", "armies.files.spreadsheets.workbook_reader"],
                input=data,
                capture_output=True,
                timeout=MAX_SECONDS,
                cwd=PACKAGE.parent,  # So that a folder named "armies" elsewhere cannot shadow ours.
            )
    except subprocess.TimeoutExpired:
        slow = f"The spreadsheet takes too long to read: the limit is {MAX_SECONDS} seconds."
        raise ArmyFileError(f"{slow} Copy the army into a new file.") from None
    if reader.returncode:
        is_too_wide = re.search(rb"(?i)memory|cell limit", reader.stderr)
        raise ArmyFileError(_TOO_WIDE if is_too_wide else _DAMAGED)
    answer = json.loads(reader.stdout)
    if "refusal" in answer:
        raise ArmyFileError(answer["refusal"])
    return TypeAdapter(Book).validate_python(answer)


def _check_zip(data: bytes) -> None:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:
        raise ArmyFileError(_DAMAGED) from None
    if _NUMBERS_PART in archive.namelist():
        raise ArmyFileError("This file is from Numbers. There, choose File, Export To, Excel.")
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 1024 * 1024:
        limit = f"the limit is {MAX_UNPACKED_MEGABYTES} MB unpacked"
        raise ArmyFileError(
            f"The spreadsheet is too large: {limit}. Copy the army into a new file."
        )
