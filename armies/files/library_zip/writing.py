"""Writes a library's zip piece by piece, with one army and one photo in memory at a time."""

import io
import re
import time
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from armies.files.army_file import army_json, text_of
from armies.files.json_text import MAX_BYTES
from armies.files.library_zip.index import (
    INDEX_FILE,
    LONE_DESIGNS,
    PHOTO_FOLDER,
    Index,
    ListedDesign,
    ListedFile,
)
from armies.files.library_zip.unpacking import plain_name
from armies.models import SavedArmy
from armies.pages.file_names import file_name
from armies.rules.army import MAX_ENTRIES, Army
from armies.rules.entry import Entry
from armies.rules.heading import Heading
from armies.storage.armies import load
from cards.pictures import photo_file
from creations.access.photo_use import photo_sizes
from creations.models import SavedDesign
from creations.photos import stored_photos
from creations.rules.appearance import data_url
from creations.rulesets import RULESETS

# An army file repeats a photo for each entry that shows it. This is room for a full library's
# photos as base64, and keeps 500 armies that share them from making a zip of many gigabytes.
ROOM_FOR_PHOTOS = 500 * 1024 * 1024
# Quotes in a player's text are escaped, so only the field itself can match.
_PHOTO_FIELD = re.compile(r'(?:(?<="photo": ")|(?<="emblem": "))[0-9a-f]{64}(?=")')
_ABOUT_LEFT_OUT = f"""These army files had no room for all their photos, which are in the folder
"{PHOTO_FOLDER}" instead. Import the whole zip, and every photo is back in its place.

"""


@dataclass(frozen=True)
class _Member:
    """A file in the zip."""

    name: str
    pieces: Iterable[bytes]


@dataclass(frozen=True)
class _Source:
    """What one army file is written from."""

    army: Army
    designs: Sequence[SavedDesign]  # One for each entry.
    changed: datetime | None = None
    is_army: bool = True


class _Pipe(io.RawIOBase):
    """Holds what `zipfile` writes until it is taken."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken = bytes(self._written)
        self._written.clear()
        return taken


def write_library(library_id: int) -> Iterator[bytes]:
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for member in _Packer(library_id).members():
            year_to_second = time.localtime()[:6]
            header = zipfile.ZipInfo(member.name, date_time=year_to_second)
            header.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(header, "w") as file:
                for piece in member.pieces:
                    file.write(piece)
                    yield pipe.take()
    yield pipe.take()


class _Packer:
    """Walks a library, and builds the index as it goes."""

    def __init__(self, library_id: int) -> None:
        self._library_id = library_id
        self._index = Index(version=1, designs={}, files=[])
        self._room_in_zip = ROOM_FOR_PHOTOS
        self._folder_photos: set[str] = set()  # Those that an army file had no room for.
        self._file_names: set[str] = set()

    def members(self) -> Iterator[_Member]:
        for source in self._armies():
            yield self._army_file(source)
        for source in self._lone_designs():
            yield self._army_file(source)
        for digest in sorted(self._folder_photos):
            for photo in stored_photos([digest]).values():
                yield _Member(f"{PHOTO_FOLDER}/{photo_file(digest)}", [photo])
        lacking = [
            listed.file
            for listed in self._index.files
            if listed.photos_left_out or listed.emblem_left_out
        ]
        if lacking:
            readme = _ABOUT_LEFT_OUT + "\n".join(lacking)
            yield _Member("README.txt", [readme.encode()])
        index = self._index.model_dump_json(exclude_defaults=True)
        yield _Member(INDEX_FILE, [index.encode()])

    def _armies(self) -> Iterator[_Source]:
        rows = SavedArmy.objects.shelved_in(self._library_id)
        for row in rows.order_by("-updated_at", "-pk"):
            stored = load(row)
            yield _Source(
                stored.army, [entry.design for entry in stored.entry_rows], row.updated_at
            )

    def _lone_designs(self) -> Iterator[_Source]:
        """Army files that carry the designs which no army has brought into the index."""
        shelved = SavedDesign.objects.shelved_in(self._library_id).order_by("pk")
        for ruleset in RULESETS:
            rows = shelved.filter(ruleset=ruleset)
            lone = [pk for pk in rows.values_list("pk", flat=True) if pk not in self._index.designs]
            for start in range(0, len(lone), MAX_ENTRIES):
                designs = list(rows.filter(pk__in=lone[start : start + MAX_ENTRIES]))
                entries = [Entry.model_construct(design=row.design) for row in designs]
                army = Army.of(Heading(name=LONE_DESIGNS, ruleset=ruleset), entries)
                yield _Source(army, designs, is_army=False)

    def _army_file(self, source: _Source) -> _Member:
        """Makes one army file, and lists it and its designs in the index."""
        digests = source.army.photos
        sizes = photo_sizes(digests)
        self._list_designs(source, stored_digests=sizes.keys())
        numbers = [row.pk for row in source.designs]

        fields = army_json(source.army)
        text = text_of(fields)
        room_in_file = MAX_BYTES - len(text.encode())
        emblem = source.army.livery.uploaded_emblem
        emblem_left_out = None
        if emblem and emblem in sizes:
            room_taken = self._take_room(emblem, _as_base64(sizes[emblem]), room_in_file)
            room_in_file -= room_taken
            emblem_left_out = None if room_taken else emblem
        left_out = self._without_room(numbers, sizes, room_in_file)
        has_lost_photos = digests != sizes.keys()
        if left_out or emblem_left_out or has_lost_photos:
            if emblem_left_out or (emblem and emblem not in sizes):
                del fields["emblem"]
            for number, entry in zip(numbers, fields["entries"], strict=True):
                if number in left_out or self._index.designs[number].photo is None:
                    entry["design"].pop("photo", None)
            text = text_of(fields)

        listed = ListedFile(
            file=self._unused_file_name(source.army.name),
            name=source.army.name,
            changed=source.changed,
            is_army=source.is_army,
            designs=numbers,
            photos_left_out=sorted(left_out),
            emblem_left_out=emblem_left_out,
        )
        self._index.files.append(listed)
        return _Member(listed.file, _with_photos(text))

    def _list_designs(self, source: _Source, stored_digests: Collection[str]) -> None:
        """Adds them to the index. One whose photo the server has lost is listed without one."""
        for row, entry in zip(source.designs, source.army.entries, strict=True):
            self._index.designs[row.pk] = ListedDesign(
                name=entry.design.name,
                changed=row.updated_at,
                binned=row.deleted_at,
                photo=entry.design.photo if entry.design.photo in stored_digests else None,
            )

    def _without_room(
        self, numbers: list[int], sizes: dict[str, int], room_in_file: int
    ) -> set[int]:
        """Shares out the room for photos, and gives the numbers of the designs that get none."""
        left_out = set()
        for number, uses in Counter(numbers).items():
            digest = self._index.designs[number].photo
            if digest is None:
                continue
            room_taken = self._take_room(digest, uses * _as_base64(sizes[digest]), room_in_file)
            room_in_file -= room_taken
            if not room_taken:
                left_out.add(number)
        return left_out

    def _take_room(self, digest: str, needed: int, room_in_file: int) -> int:
        """Gives the bytes that a photo takes in an army file: none, if it must go in the folder."""
        if needed > min(room_in_file, self._room_in_zip):
            self._folder_photos.add(digest)
            return 0
        self._room_in_zip -= needed
        return needed

    def _unused_file_name(self, title: str) -> str:
        """A file name that no system, nor our own reader, could take for an earlier one."""
        name = file_name(title, "json")
        number = 1
        while plain_name(name) in self._file_names:
            number += 1
            name = file_name(title, f"{number}.json")
        self._file_names.add(plain_name(name))
        return name


def _as_base64(size: int) -> int:
    return size * 4 // 3


def _with_photos(text: str) -> Iterator[bytes]:
    """The text of an army file, with each photo in place of its hash."""
    position = 0
    for field in _PHOTO_FIELD.finditer(text):
        yield text[position : field.start()].encode()
        for photo in stored_photos([field.group()]).values():
            yield data_url(photo).encode()
        position = field.end()
    yield text[position:].encode()
