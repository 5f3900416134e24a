"""A whole library as a zip of army files, and back."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from typing import IO

from armies.file_names import file_name
from armies.rules.army import MAX_ENTRIES, Army, Entry
from armies.rules.army_file import ArmyFile, read_army, write_army
from armies.rules.json_text import MAX_BYTES, ArmyFileError
from armies.stored import armies_in
from creations.models import SavedDesign
from creations.photos import stored_photos

LOOSE_DESIGNS = "Designs in no army"
MAX_FILES, MAX_UNZIPPED = 1000, 1024 * 1024 * 1024


def army_file_bytes(army: Army) -> bytes:
    digests = {entry.design.photo for entry in army.entries if entry.design.photo}
    return write_army(ArmyFile(army, stored_photos(digests)))


def library_zip(library_id: int) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        taken: set[str] = set()
        for army in _everything(library_id):
            names = (file_name(army.name, "json" if n == 1 else f"{n}.json") for n in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            archive.writestr(name, army_file_bytes(army))
    return file.getvalue()


def _everything(library_id: int) -> Iterator[Army]:
    armies = armies_in(library_id)
    yield from (stored.army for stored in armies)
    used = {row.design_id for stored in armies for row in stored.rows}
    loose: dict[str, list[Entry]] = {}
    for row in SavedDesign.objects.filter(library_id=library_id, deleted_at=None).order_by("pk"):
        if row.pk not in used:
            loose.setdefault(row.ruleset, []).append(Entry.model_construct(design=row.design))
    for ruleset, entries in loose.items():
        for start in range(0, len(entries), MAX_ENTRIES):
            some = tuple(entries[start : start + MAX_ENTRIES])
            yield Army.model_construct(name=LOOSE_DESIGNS, ruleset=ruleset, entries=some)


def armies_from(source: IO[bytes]) -> list[ArmyFile]:
    """One army file, or each of those in a zip."""
    is_zip = source.read(2) == b"PK"
    source.seek(0)
    if not is_zip:
        return [read_army(source.read(MAX_BYTES + 1))]
    try:
        with zipfile.ZipFile(source) as archive:
            return [_member(archive, member) for member in _members(archive)]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise ArmyFileError("The zip file is damaged, or locked with a password.") from None


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    named = (m for m in archive.infolist() if m.filename.lower().endswith(".json"))
    members = [
        m for m in named if not m.filename.rpartition("/")[2].startswith("._")
    ]  # From macOS.
    if not members:
        raise ArmyFileError("The zip file holds no army file.")
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_UNZIPPED:
        raise ArmyFileError("The zip file holds too much: the limit is 1,000 files and 1 GB.")
    return members


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> ArmyFile:
    try:
        with archive.open(member) as file:
            return read_army(file.read(MAX_BYTES + 1))
    except ArmyFileError as error:
        raise ArmyFileError(*(f"{member.filename}: {text}" for text in error.messages)) from None
