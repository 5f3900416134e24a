"""Keeps someone else's army at hand for a few hours, for one device and in no library.

A browser cannot send a file twice, and a pasted link should stay out of addresses. So a page
passes on a token instead, which survives a refusal, a reload and a step to the next page.
"""

from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models.functions import Length
from django.http import HttpRequest
from pydantic import BaseModel

from armies.files.army_file import ArmyFile
from armies.files.errors import ArmyFileError
from armies.files.formats import format_of, read_one_army
from armies.files.photo_spool import SpoolFullError, photo_spool
from armies.files.spreadsheets.corrections import Corrections
from armies.files.staging import Ticket, stage, staged_rows
from armies.models import StagedPhoto
from armies.rules.army import Army
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.links import army_behind
from creations.access.keys import device_of, digest
from creations.access.limits import check_photo_room, count_request
from creations.photos import keep_photos
from creations.refusals import SaveRefusedError

_PER_DEVICE = 12  # Enough for a battle of files, with a few match-ups before it.


class _Contents(BaseModel):
    """A file's army, or else a link. The link is looked up each time, since it may be revoked."""

    army: dict[str, Any] | None = None
    notices: tuple[str, ...] = ()
    link: str = ""


@dataclass(frozen=True)
class HeldArmy:
    token: str
    priced: PricedArmy
    notices: tuple[str, ...] = ()  # From reading its file.
    link: str = ""  # As it was pasted, if it came from one.


def hold_upload(request: HttpRequest, upload: UploadedFile, ruleset: str) -> HeldArmy:
    """Reads a file of one army. A digital model names no game, so it is read for `ruleset`."""
    count_request(request, "uploads")
    file = _read(upload, ruleset)
    contents = _Contents(army=file.army.as_json(), notices=file.notices)
    with photo_spool() as photos:
        try:
            for photo_digest, photo in file.photos.items():
                photos.add(photo_digest, photo)
        except SpoolFullError:
            raise SaveRefusedError("That file has more photos than a library holds.") from None
        token = stage(_holder(request), contents, photos, per_device=_PER_DEVICE)
    return HeldArmy(token, price_army(file.army), file.notices)


def hold_link(request: HttpRequest, pasted: str) -> HeldArmy:
    priced = army_behind(pasted)
    link = pasted.replace("\0", "").strip()  # PostgreSQL takes no NUL.
    token = stage(_holder(request), _Contents(link=link), per_device=_PER_DEVICE)
    return HeldArmy(token, priced, link=link)


def held_army(request: HttpRequest, token: str) -> HeldArmy:
    """Refuses a token that has run out, or that another device was given."""
    staged = staged_rows(_ticket(request, token)).first()
    if staged is None:
        raise SaveRefusedError(
            "That army was kept for only two hours, and only for the browser that brought it. "
            "Paste its link or choose its file again.",
            status=410,
        )
    contents = _Contents.model_validate(staged.contents)
    if contents.army is None:
        return HeldArmy(token, army_behind(contents.link), link=contents.link)
    return HeldArmy(token, price_army(Army.model_validate(contents.army)), contents.notices)


def keep_photos_of(request: HttpRequest, held: HeldArmy, library_id: int) -> None:
    """Stores the photos of its file for good, since a library is about to refer to them."""
    photos = StagedPhoto.objects.filter(staged__in=staged_rows(_ticket(request, held.token)))
    check_photo_room(library_id, dict(photos.values_list("digest", Length("jpeg"))))
    for pk in list(photos.values_list("pk", flat=True)):  # One in memory at a time.
        photo = photos.get(pk=pk)
        keep_photos({photo.digest: bytes(photo.jpeg)})


def _read(upload: UploadedFile, ruleset: str) -> ArmyFile:
    try:
        is_a_model = format_of(upload).read_model is not None
        corrections = Corrections(ruleset=ruleset) if is_a_model else None
        return read_one_army(upload, upload.name or "", corrections)
    except ArmyFileError as error:
        raise SaveRefusedError(str(error)) from error


def _holder(request: HttpRequest) -> str:
    """Not the name that its imports wait under, so that neither kind pushes the other out."""
    return digest(f"held for {device_of(request).key}")


def _ticket(request: HttpRequest, token: str) -> Ticket:
    return Ticket(_holder(request), token.replace("\0", ""))
