"""Keeps an upload between its preview and the player's answer.

It waits in the database, since the answer may reach another server, and outside any library,
so that it is charged to none.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from armies.files.contents import Contents
from armies.files.photo_spool import PhotoSpool
from armies.files.storing import Parsed, store_parsed
from armies.models import SavedArmy, StagedImport
from creations.access.limits import most_photo_bytes
from creations.photos import keep_photos
from creations.refusals import SaveRefusedError

KEPT_FOR = timedelta(hours=2)
PER_DEVICE = 3  # For previews in several tabs.
FULL_LIBRARIES_IN_ALL = 5  # What the server keeps for all its visitors together.
_GONE = (
    "That preview was imported already, or has waited too long. "
    "Look in your library, or choose the file again."
)


@dataclass(frozen=True)
class Ticket:
    """What it takes to get a waiting upload back."""

    device: str  # The hash of the key of the browser that sent it.
    token: str


def stage(device: str, contents: Contents, photos: PhotoSpool) -> str:
    """Stores an upload, and gives the token that the preview's form sends back."""
    document = contents.model_dump(mode="json")
    size = len(contents.model_dump_json()) + photos.total
    drop_old_imports()
    _make_room(device, size)
    with transaction.atomic():
        staged = StagedImport.objects.create(device=device, contents=document, size=size)
        for digest in photos.sizes:
            staged.photos.create(digest=digest, jpeg=photos.read(digest))
    return staged.token


def _make_room(device: str, size: int) -> None:
    """Drops the oldest uploads until one more fits, both for this device and for the server."""
    newest_first = StagedImport.objects.defer("contents").order_by("-pk")
    may_stay = PER_DEVICE - 1
    for staged in newest_first.filter(device=device)[may_stay:]:
        staged.delete()
    room = FULL_LIBRARIES_IN_ALL * most_photo_bytes() - size
    for staged in newest_first:
        room -= staged.size
        if room < 0:
            staged.delete()


def _staged(ticket: Ticket) -> QuerySet[StagedImport]:
    return StagedImport.objects.filter(device=ticket.device, token=ticket.token)


def parse_staged(ticket: Ticket) -> Parsed | None:
    """Reads a waiting upload, or gives None if it is gone. It never changes, so needs no lock."""
    staged = _staged(ticket).first()
    if staged is None:
        return None
    return Parsed.of(Contents.model_validate(staged.contents))


@transaction.atomic
def store_staged(ticket: Ticket, parsed: Parsed | None, library_id: int) -> SavedArmy | None:
    """Adds what `parse_staged` gave to a library, unless another request has been quicker."""
    staged = _staged(ticket).defer("contents").select_for_update().first()
    if staged is None or parsed is None:
        raise SaveRefusedError(_GONE, status=410)
    only_army = store_parsed(library_id, parsed)
    for pk in list(staged.photos.values_list("pk", flat=True)):  # One in memory at a time.
        photo = staged.photos.get(pk=pk)
        keep_photos({photo.digest: bytes(photo.jpeg)})
    staged.delete()
    return only_army


def discard(ticket: Ticket) -> None:
    _staged(ticket).defer("contents").delete()


def drop_old_imports() -> None:
    old = StagedImport.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    old.defer("contents").delete()
