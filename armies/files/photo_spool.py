"""Holds the photos of an upload while it is being read, on disk rather than in memory."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from creations.access.limits import most_photo_bytes
from creations.refusals import SaveRefusedError


class SpoolFullError(Exception):
    """There are more photos than a library holds, so reading on would be in vain."""


class PhotoSpool:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sizes: dict[str, int] = {}  # In bytes, by hash.
        self.total = 0

    def add(self, digest: str, photo: bytes) -> None:
        if digest in self.sizes:
            return
        self.sizes[digest] = len(photo)
        self.total += len(photo)
        if self.total > most_photo_bytes():
            raise SpoolFullError
        (self._folder / digest).write_bytes(photo)

    def read(self, digest: str) -> bytes:
        return (self._folder / digest).read_bytes()


@contextmanager
def photo_spool() -> Iterator[PhotoSpool]:
    try:
        with tempfile.TemporaryDirectory(prefix="brikwars-import-") as folder:
            yield PhotoSpool(Path(folder))
    except OSError as error:
        message = f"The server could not put the photos on its disk: {error.strerror}."
        raise SaveRefusedError(message, status=503) from error
