"""Keeps an upload between its preview and the player's answer.

It waits in the database, since the answer may reach another server, and outside any library,
so that it is charged to none.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from armies.files.contents import Contents, store_contents
from armies.models import SavedArmy, StagedImport
from creations.access.limits import most_photo_bytes, too_many_photos
from creations.photos import keep_photos
from creations.refusals import SaveRefusedError

KEPT_FOR = timedelta(hours=2)
PER_DEVICE = 3  # For previews in several tabs.
FULL_LIBRARIES_IN_ALL = 5  # What the server keeps for all its visitors together.


class PhotoSpool:
    """The photos of an upload that is being read, on disk rather than in memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sizes: dict[str, int] = {}
        self.total = 0

    def add(self, digest: str, jpeg: bytes) -> None:
        if digest in self.sizes:
            return
        self.sizes[digest] = len(jpeg)
        self.total += len(jpeg)
        if self.total > most_photo_bytes():  # Not even an empty library would do, so stop here.
            raise too_many_photos()
        (self._folder / digest).write_bytes(jpeg)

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


def stage(device: str, contents: Contents, photos: PhotoSpool) -> str:
    """Gives the token that the preview's form sends back."""
    size = len(contents.model_dump_json()) + photos.total
    drop_old_imports()
    _make_room(device, size)
    with transaction.atomic():
        staged = StagedImport.objects.create(
            device=device, contents=contents.model_dump(mode="json"), size=size
        )
        for digest in photos.sizes:
            staged.photos.create(digest=digest, jpeg=photos.read(digest))
    return staged.token


def _make_room(device: str, size: int) -> None:
    """Drops the oldest, of this device and of all."""
    newest_first = StagedImport.objects.defer("contents").order_by("-pk")
    for staged in newest_first.filter(device=device)[PER_DEVICE - 1 :]:
        staged.delete()
    room = FULL_LIBRARIES_IN_ALL * most_photo_bytes() - size
    for staged in newest_first:
        room -= staged.size
        if room < 0:
            staged.delete()


@transaction.atomic
def store_staged(device: str, token: str, library_id: int) -> SavedArmy | None:
    staged = StagedImport.objects.select_for_update().filter(device=device, token=token).first()
    if staged is None:
        message = "That preview was imported already, or has waited too long."
        raise SaveRefusedError(f"{message} Look in your library, or choose the file again.", 410)
    only_army = store_contents(library_id, Contents.model_validate(staged.contents))
    for pk in list(staged.photos.values_list("pk", flat=True)):
        photo = staged.photos.get(pk=pk)
        keep_photos({photo.digest: bytes(photo.jpeg)})
    staged.delete()
    return only_army


def discard(device: str, token: str) -> None:
    StagedImport.objects.filter(device=device, token=token).defer("contents").delete()


def drop_old_imports() -> None:
    old = StagedImport.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    old.defer("contents").delete()
