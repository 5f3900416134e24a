"""Reads an upload of any format, and refuses one that not even an empty library could hold."""

from typing import IO

from armies.files.contents import Contents
from armies.files.formats import Format, format_of, read_one_army
from armies.files.photo_spool import PhotoSpool, SpoolFullError
from creations.access.limits import most_in_a_library, most_photo_megabytes
from creations.refusals import SaveRefusedError


def read_upload(source: IO[bytes], photos: PhotoSpool) -> Contents:
    """Gives what the file holds, apart from its photos, which go to `photos`."""
    file_format = format_of(source)
    try:
        contents = _read(file_format, source, photos)
    except SpoolFullError:
        excess = f"more than the {most_photo_megabytes():,} MB of photos that a library holds"
        raise _too_large(file_format, excess) from None
    _check_count(file_format, len(contents.armies), "armies")
    _check_count(file_format, contents.design_count, "designs")
    contents.photo_sizes = photos.sizes
    return contents


def _read(file_format: Format, source: IO[bytes], photos: PhotoSpool) -> Contents:
    if file_format.read_library:
        return file_format.read_library(source, photos.add)
    file = read_one_army(source)
    for digest, photo in file.photos.items():
        photos.add(digest, photo)
    contents = Contents.of_army(file.army)
    contents.notices += file.notices
    contents.recount = file.recount
    return contents


def _check_count(file_format: Format, count: int, what: str) -> None:
    """Refuses more than a library holds. Even our own export can have that, after a merge."""
    limit = most_in_a_library(what)
    if count > limit:
        raise _too_large(file_format, f"{count:,} {what} and a library holds {limit:,}")


def _too_large(file_format: Format, excess: str) -> SaveRefusedError:
    message = f"This {file_format.noun} has {excess}. {file_format.how_to_shrink}"
    return SaveRefusedError(message, status=413)
