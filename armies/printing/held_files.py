"""Files that a POST has made, held for the GET that fetches them.

They are in the database, since another server may get that GET.
"""

import secrets
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.db import OperationalError
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from armies.models import HeldDownload
from creations.access.keys import digest

HELD_FOR = timedelta(minutes=5)
MOST_BYTES = 100 * 1024 * 1024  # Of all files together.
_LEAST_FILES = 4  # No one file may take more than its share of that.


@dataclass(frozen=True)
class HeldFile:
    content: bytes
    content_type: str
    title: str
    extension: str


def hold(file: HeldFile, place: str) -> str | None:
    """The key that fetches it at `place` and nowhere else, or None if there is no room."""
    if len(file.content) > MOST_BYTES // _LEAST_FILES:
        return None
    key = secrets.token_urlsafe(16)
    try:
        drop_old_files()
        used = HeldDownload.objects.aggregate(size=Sum(Length("content"), default=0))["size"]
        if used + len(file.content) > MOST_BYTES:
            return None
        HeldDownload.objects.create(digest=_digest(key, place), **asdict(file))
    except OperationalError:  # Such as a full disk.
        return None
    return key


def held(key: str, place: str) -> HeldFile | None:
    recent = HeldDownload.objects.filter(created_at__gte=timezone.now() - HELD_FOR)
    row = recent.filter(digest=_digest(key, place)).first()
    if row is None:
        return None
    return HeldFile(bytes(row.content), row.content_type, row.title, row.extension)


def drop_old_files() -> None:
    HeldDownload.objects.filter(created_at__lt=timezone.now() - HELD_FOR).delete()


def _digest(key: str, place: str) -> str:
    return digest(repr((key, place)))
