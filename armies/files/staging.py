"""Keeps an upload between its preview and the player's answer.

It waits in the database, since the answer may reach another server, and outside any library,
so that it is charged to none.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from pydantic import BaseModel

from armies.files.contents import Contents
from armies.files.photo_spool import PhotoSpool
from armies.files.storing import Parsed, store_parsed
from armies.models import SavedArmy, StagedImport
from creations.access.keys import device_of, digest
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


def device_digest(request: HttpRequest) -> str:
    return digest(device_of(request).key)


def ticket_for(request: HttpRequest, token: str) -> Ticket:
    return Ticket(device_digest(request), token.replace("\0", ""))  # PostgreSQL takes no NUL.


def stage(
    device: str,
    document: BaseModel,
    photos: PhotoSpool | None = None,
    files: Mapping[str, bytes] | None = None,
    per_device: int = PER_DEVICE,
) -> str:
    """Stores what an upload holds, and gives the token that its preview sends back."""
    files = files or {}
    as_json = document.model_dump(mode="json")
    size = len(document.model_dump_json()) + sum(map(len, files.values()))
    if photos:
        size += photos.total
    drop_old_imports()
    _make_room(device, size, per_device)
    with transaction.atomic():
        staged = StagedImport.objects.create(device=device, contents=as_json, size=size)
        if photos:
            for photo_digest in photos.sizes:
                staged.photos.create(digest=photo_digest, jpeg=photos.read(photo_digest))
        for name, content in files.items():
            staged.files.create(name=name, content=content)
    return staged.token


def _make_room(device: str, size: int, per_device: int) -> None:
    """Drops the oldest uploads until one more fits, both for this device and for the server."""
    newest_first = StagedImport.objects.defer("contents").order_by("-pk")
    may_stay = per_device - 1
    for staged in newest_first.filter(device=device)[may_stay:]:
        staged.delete()
    room = FULL_LIBRARIES_IN_ALL * most_photo_bytes() - size
    for staged in newest_first:
        room -= staged.size
        if room < 0:
            staged.delete()


def staged_rows(ticket: Ticket) -> QuerySet[StagedImport]:
    return StagedImport.objects.filter(device=ticket.device, token=ticket.token)


def parse_staged(ticket: Ticket) -> Parsed | None:
    """Reads a waiting upload, or gives None if it is gone. It never changes, so needs no lock."""
    staged = staged_rows(ticket).filter(contents__has_key="armies").first()
    if staged is None:
        return None
    return Parsed.of(Contents.model_validate(staged.contents))


@transaction.atomic
def store_staged(ticket: Ticket, parsed: Parsed | None, library_id: int) -> SavedArmy | None:
    """Adds what `parse_staged` gave to a library, unless another request has been quicker."""
    staged = staged_rows(ticket).defer("contents").select_for_update().first()
    if staged is None or parsed is None:
        raise SaveRefusedError(_GONE, status=410)
    only_army = store_parsed(library_id, parsed)
    for pk in list(staged.photos.values_list("pk", flat=True)):  # One in memory at a time.
        photo = staged.photos.get(pk=pk)
        keep_photos({photo.digest: bytes(photo.jpeg)})
    staged.delete()
    return only_army


def discard(ticket: Ticket) -> None:
    staged_rows(ticket).defer("contents").delete()


def drop_old_imports() -> None:
    old = StagedImport.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    old.defer("contents").delete()
