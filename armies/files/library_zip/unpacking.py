"""The files in a zip, however it was packed. Whatever is wrong with it becomes a message."""

import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PureWindowsPath
from typing import IO

from armies.files.errors import ArmyFileError
from armies.files.json_text import MAX_BYTES

MAX_ARMY_FILES = 1000
MAX_UNZIPPED = 2 * 1024 * 1024 * 1024
_ENCRYPTED = 0x1  # A bit of a member's flags.


def is_zip(source: IO[bytes]) -> bool:
    return source.read(2) == b"PK"


def plain_name(path: str) -> str:
    """A file's name without its folder, its case, or the way that a system spells accents."""
    return unicodedata.normalize("NFC", PureWindowsPath(path).name).casefold()


class Unpacker:
    def __init__(self, source: IO[bytes]) -> None:
        with _damage_named("The zip file"):
            self._archive = zipfile.ZipFile(source)
        self._by_name: dict[str, list[zipfile.ZipInfo]] = {}
        self.army_files: list[zipfile.ZipInfo] = []
        for member in self._archive.infolist():
            name = plain_name(member.filename)
            self._by_name.setdefault(name, []).append(member)
            is_from_macos = name.startswith("._")
            if name.endswith(".json") and not is_from_macos and not member.is_dir():
                self.army_files.append(member)
        self._check_amount()

    def _check_amount(self) -> None:
        if not self.army_files:
            raise ArmyFileError("The zip file holds no army file.")
        advice = "Take some army files out of it."
        if len(self.army_files) > MAX_ARMY_FILES:
            excess = f"This zip has {len(self.army_files):,} army files"
            raise ArmyFileError(f"{excess}: the limit is {MAX_ARMY_FILES:,} army files. {advice}")
        if sum(member.file_size for member in self._archive.infolist()) > MAX_UNZIPPED:
            raise ArmyFileError(f"This zip holds too much: the limit is 2 GB unpacked. {advice}")

    def named(self, name: str) -> list[zipfile.ZipInfo]:
        return self._by_name.get(plain_name(name), [])

    def read(self, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & _ENCRYPTED:
            raise ArmyFileError("The zip file is locked with a password. Zip it again without one.")
        if member.file_size > MAX_BYTES:
            raise ArmyFileError(f"{member.filename} is too large: the limit for a file is 50 MB.")
        with _damage_named(f"{member.filename} in the zip"), self._archive.open(member) as file:
            return file.read(MAX_BYTES)


@contextmanager
def _damage_named(what: str) -> Iterator[None]:
    try:
        yield
    except NotImplementedError:
        advice = "Unzip it, and zip it again with the usual settings."
        raise ArmyFileError(f"{what} is packed in a way that cannot be read. {advice}") from None
    except Exception:  # Each of zipfile's decompressors raises kinds of its own.
        raise ArmyFileError(f"{what} is damaged or cut short. Export or copy it again.") from None
