"""An army or a library as a file, and back."""

from typing import IO

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.contents import Contents
from armies.files.json_text import MAX_BYTES
from armies.files.library_zip.reading import read_library
from armies.files.library_zip.unpacking import MAX_UNZIPPED as MAX_UNZIPPED  # The largest upload.
from armies.files.staging import PhotoSpool
from armies.rules.army import Army
from creations.photos import stored_photos


def army_file_bytes(army: Army) -> bytes:
    digests = {entry.design.photo for entry in army.entries if entry.design.photo}
    return write_army(ArmyFile(army, stored_photos(digests)))


def contents_of(source: IO[bytes], photos: PhotoSpool) -> Contents:
    """What an army file or a zip of them holds. Its photos go to `photos`."""
    is_zip = source.read(2) == b"PK"
    source.seek(0)
    contents = read_library(source, photos.add) if is_zip else _one_army(source, photos)
    contents.photo_sizes = photos.sizes
    return contents


def _one_army(source: IO[bytes], photos: PhotoSpool) -> Contents:
    file = read_army(source.read(MAX_BYTES + 1))
    for digest, jpeg in file.photos.items():
        photos.add(digest, jpeg)
    contents = Contents.of_army(file.army)
    contents.notices += file.notices
    return contents
