"""Reads a library's zip, one file at a time. It may be an old one, or edited and repacked."""

import zipfile
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from pydantic import ValidationError

from armies.files.army_file import ArmyFile, read_army
from armies.files.contents import Contents, KeepPhoto, NewArmy, NewDesign
from armies.files.errors import ArmyFileError
from armies.files.library_zip.index import INDEX_FILE, LONE_DESIGNS, Index, ListedFile
from armies.files.library_zip.unpacking import Unpacker, plain_name
from armies.rules.army import Army
from cards.pictures import photo_file
from creations.access.limits import most_in_a_library
from creations.rules.base_design import BaseDesign
from creations.values.faults import RefusedError
from creations.values.photos import digest_of, stored_form


@dataclass(frozen=True)
class _Identity:
    """Entries that agree in all of this share a design. So a copy that was edited stands alone."""

    fingerprint: str
    number: int | None = None  # Its number in the index.
    file: int | None = None  # Set if it has no number, so that only its own army shares it.
    entry: int | None = None  # Set too in a file of lone designs, so that nothing shares it.


def read_library(source: IO[bytes], keep_photo: KeepPhoto) -> Contents:
    return _Reader(Unpacker(source), keep_photo).read()


class _Reader:
    def __init__(self, unpacker: Unpacker, keep_photo: KeepPhoto) -> None:
        self._unpacker = unpacker
        self._keep_photo = keep_photo
        self._contents = Contents()
        self._zip_index = self._read_index()
        # What the index lists, until the army file that it is about turns up.
        self._unclaimed = {plain_name(listed.file): listed for listed in self._zip_index.files}
        self._design_indexes: dict[_Identity, int] = {}  # In `contents.designs`.
        self._folder_photos: dict[str, str | None] = {}  # The hash of each that has been read.

    def read(self) -> Contents:
        for file_position, member in enumerate(self._unpacker.army_files):
            self._add(file_position, member)
        self._contents.armies.reverse()  # A zip has the newest first, and it is stored last.
        # Without an index, a design that many armies shared has become a design for each.
        if not self._zip_index.files and len(self._contents.designs) > most_in_a_library("designs"):
            self._contents.share_equal_designs()
            self._contents.notices.append(
                "Armies that have the very same design will share it, to fit into a library."
            )
        return self._contents

    def _read_index(self) -> Index:
        members = self._unpacker.named(INDEX_FILE)
        if len(members) > 1:
            raise ArmyFileError("The zip file holds several libraries. Import one at a time.")
        if members:
            try:
                return Index.model_validate_json(self._unpacker.read(members[0]))
            except ValidationError:
                self._contents.notices.append(
                    f"{INDEX_FILE} cannot be read, so each army gets designs of its own, "
                    "and only the photos in the army files are imported."
                )
        return Index(version=1, designs={}, files=[])

    def _add(self, file_position: int, member: zipfile.ZipInfo) -> None:
        """Adds an army file's photos, its designs and, unless it only carries those, its army."""
        file = self._army_file(member)
        for digest, photo in file.photos.items():
            self._keep_photo(digest, photo)
        army = file.army
        listed = self._claim_listing(member, army)
        if listed and listed.emblem_left_out and not army.emblem:
            emblem = self._photo_from_folder(listed.emblem_left_out, army.name)
            army = army.changed(emblem=emblem or "")
        is_army = listed.is_army if listed else not _only_carries_designs(army)
        indexes = self._add_designs(file_position, army, listed, is_army)
        if is_army:
            changed = listed.changed if listed else None
            self._contents.armies.append(NewArmy.of(army, indexes, changed))

    def _add_designs(
        self, file_position: int, army: Army, listed: ListedFile | None, is_army: bool
    ) -> list[int]:
        """Adds those that are new, and gives the index of each entry's design."""
        left_out = set(listed.photos_left_out if listed else ())
        indexes = []
        for entry_position, number in enumerate(self._numbers(army, listed)):
            design = army.entries[entry_position].design
            if number is not None and number in left_out and not design.photo:
                listed_design = self._zip_index.designs[number]
                photo = self._photo_from_folder(listed_design.photo or "", listed_design.name)
                design = design.changed(photo=photo)
            if number is not None:
                identity = _Identity(design.fingerprint, number=number)
            elif is_army:
                identity = _Identity(design.fingerprint, file=file_position)
            else:
                identity = _Identity(design.fingerprint, file=file_position, entry=entry_position)
            indexes.append(self._design_index_of(identity, army.ruleset, design))
        return indexes

    def _army_file(self, member: zipfile.ZipInfo) -> ArmyFile:
        data = self._unpacker.read(member)
        try:
            file = read_army(data)
        except ArmyFileError as error:
            messages = (f"{member.filename}: {text}" for text in error.messages)
            raise ArmyFileError(*messages) from None
        self._contents.notices += [f"{member.filename}: {text}" for text in file.notices]
        return file

    def _claim_listing(self, member: zipfile.ZipInfo, army: Army) -> ListedFile | None:
        """What the index says of a file: found by its name or, if that changed, by its army's."""
        if plain_name(member.filename) in self._unclaimed:
            return self._unclaimed.pop(plain_name(member.filename))
        for name, listed in self._unclaimed.items():
            if listed.name == army.name and not self._unpacker.named(name):
                return self._unclaimed.pop(name)
        return None

    def _numbers(self, army: Army, listed: ListedFile | None) -> Iterator[int | None]:
        """For each entry, its design's number. By name, since entries may have been moved."""
        waiting: dict[str, deque[int]] = {}
        listed_numbers = listed.designs if listed else []
        for number in listed_numbers:
            waiting.setdefault(self._zip_index.designs[number].name, deque()).append(number)
        for entry in army.entries:
            numbers = waiting.get(entry.design.name)
            yield numbers.popleft() if numbers else None

    def _photo_from_folder(self, digest: str, owner: str) -> str | None:
        name = photo_file(digest)
        if name not in self._folder_photos:
            self._folder_photos[name] = self._read_photo(name, owner)
        return self._folder_photos[name]

    def _read_photo(self, name: str, owner: str) -> str | None:
        members = self._unpacker.named(name)
        if not members:
            self._contents.notices.append(f"The photo of {owner} is missing from the zip.")
            return None
        try:
            photo = stored_form(self._unpacker.read(members[0]))
        except (RefusedError, ArmyFileError):
            notice = f"The photo of {owner} cannot be read, so it is left out."
            self._contents.notices.append(notice)
            return None
        digest = digest_of(photo)
        self._keep_photo(digest, photo)
        return digest

    def _design_index_of(self, identity: _Identity, ruleset: str, design: BaseDesign) -> int:
        """Where the design is in `contents.designs`. It is added there if it is new."""
        if identity not in self._design_indexes:
            new = NewDesign(ruleset=ruleset, document=design.as_json(), number=identity.number)
            if identity.number is not None:
                new.changed = self._zip_index.designs[identity.number].changed
                new.binned = self._zip_index.designs[identity.number].binned
            self._design_indexes[identity] = len(self._contents.designs)
            self._contents.designs.append(new)
        return self._design_indexes[identity]


def _only_carries_designs(army: Army) -> bool:
    """Whether it is the file that an export makes of lone designs, and no player's army."""
    says_only_its_name = army.as_json().keys() <= {"name", "ruleset", "entries"}
    return (
        army.name == LONE_DESIGNS
        and says_only_its_name
        and bool(army.entries)
        and all(entry.as_json().keys() == {"design"} for entry in army.entries)
    )
