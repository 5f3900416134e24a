"""Files that a POST has made, held for the GET that fetches them.

They are in the database, since another server may get that GET. Each is a `Receipt`, whose
location is the file itself.
"""

import base64
import hashlib
import json
import secrets
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.db import OperationalError
from django.db.models import QuerySet, Sum
from django.db.models.functions import Length
from django.utils import timezone

from creations.models import Receipt

HELD_FOR = timedelta(minutes=5)
MOST_BYTES = 100 * 1024 * 1024  # Of all files together, as they are stored.
_PREFIX = "file-"  # No other receipt's digest starts so.


@dataclass(frozen=True)
class HeldFile:
    content: bytes
    content_type: str
    title: str
    extension: str


def hold(file: HeldFile, place: str) -> str | None:
    """The key that fetches it at `place` and nowhere else, or None if there is no room."""
    if len(file.content) > MOST_BYTES // 4:
        return None
    key = secrets.token_urlsafe(16)
    stored = json.dumps(asdict(file) | {"content": base64.b64encode(file.content).decode()})
    try:
        _drop_old_files()
        used = _files().aggregate(size=Sum(Length("location"), default=0))["size"]
        if used + len(stored) > MOST_BYTES:
            return None
        Receipt.objects.create(digest=_digest(key, place), location=stored)
    except OperationalError:  # Such as a full disk.
        return None
    return key


def held(key: str, place: str) -> HeldFile | None:
    recent = _files().filter(created_at__gte=timezone.now() - HELD_FOR)
    receipt = recent.filter(digest=_digest(key, place)).first()
    if receipt is None:
        return None
    fields = json.loads(receipt.location)
    fields["content"] = base64.b64decode(fields["content"])
    return HeldFile(**fields)


def _files() -> QuerySet[Receipt]:
    return Receipt.objects.filter(digest__startswith=_PREFIX)


def _drop_old_files() -> None:
    _files().filter(created_at__lt=timezone.now() - HELD_FOR).delete()


def _digest(key: str, place: str) -> str:
    return _PREFIX + hashlib.sha256(repr((key, place)).encode()).hexdigest()[:48]
