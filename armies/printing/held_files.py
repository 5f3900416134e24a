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


@dataclass(frozen=True)
class HeldFile:
    content: bytes
    content_type: str
    title: str
    extension: str


def is_too_large(size: int) -> bool:
    """One file must not crowd out all others."""
    return size > MOST_BYTES // 4


def hold(file: HeldFile, path: str) -> str | None:
    """Stores it, and returns a key that fetches it at `path` alone. None if it has no room."""
    if is_too_large(len(file.content)):
        return None
    key = secrets.token_urlsafe(16)
    try:
        drop_old_files()
        used = HeldDownload.objects.aggregate(size=Sum(Length("content"), default=0))["size"]
        if used + len(file.content) > MOST_BYTES:
            return None
        HeldDownload.objects.create(digest=_digest(key, path), **asdict(file))
    except OperationalError:  # Such as a full disk.
        return None
    return key


def held(key: str, path: str) -> HeldFile | None:
    recent = HeldDownload.objects.filter(created_at__gte=timezone.now() - HELD_FOR)
    row = recent.filter(digest=_digest(key, path)).first()
    if row is None:
        return None
    return HeldFile(bytes(row.content), row.content_type, row.title, row.extension)


def drop_old_files() -> None:
    HeldDownload.objects.filter(created_at__lt=timezone.now() - HELD_FOR).delete()


def _digest(key: str, path: str) -> str:
    return digest(repr((key, path)))
