"""The random keys that open a library: one for each device, and one for recovery.

Only their hashes are stored. A device gets its key with its first page, before there is a
library, so that both halves of a double click lead to the same one.
"""

import base64
import hashlib
import hmac
import re
import secrets
from contextlib import ExitStack
from dataclasses import dataclass, field

from django.db import connection, transaction
from django.http import HttpRequest

from creations.access import library_locks
from creations.access.limits import count_request
from creations.models import Library, LibraryKey

COOKIE = "brikwars_key"
_DEVICE = "brikwars.device"  # Where a request keeps its `Device`.
_KEY = re.compile(r"[\w-]{43}")  # What `new_key` gives.


@dataclass
class Device:
    """The browser that sent a request."""

    key: str
    is_new: bool  # It came without a key, and gets this one.
    joined: bool = False  # This request has given it a library.
    held_library_id: int | None = None  # Known not to be merged away while `locks` lasts.
    locks: ExitStack = field(default_factory=ExitStack)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def device_of(request: HttpRequest) -> Device:
    if _DEVICE not in request.META:
        key = request.COOKIES.get(COOKIE, "")
        if _KEY.fullmatch(key):
            request.META[_DEVICE] = Device(key, is_new=False)
        else:
            request.META[_DEVICE] = Device(new_key(), is_new=True)
    device: Device = request.META[_DEVICE]
    return device


def new_key() -> str:
    return secrets.token_urlsafe(32)


def library_id_of(request: HttpRequest) -> int | None:
    device = device_of(request)
    if device.is_new and not device.joined:
        return None
    return device.held_library_id or _opened_by(device.key, recovery=False)


def library_recovered_by(key: str) -> int | None:
    return _opened_by(key, recovery=True)


def _opened_by(key: str, recovery: bool) -> int | None:
    """Plain SQL, since every request asks, and building this query costs more than running it."""
    query = "SELECT library_id FROM creations_librarykey WHERE digest = %s AND is_recovery = %s"
    with connection.cursor() as cursor:
        cursor.execute(query, [digest(key), recovery])
        found = cursor.fetchone()
    if found is None:
        return None
    library_id: int = found[0]
    return library_id


@transaction.atomic
def own_library_id(request: HttpRequest) -> int:
    """The id of the device's library, which its first save creates."""
    if library_id := library_id_of(request):
        return library_id
    count_request(request, "new libraries")
    return join(request, Library.objects.create().pk)


def join(request: HttpRequest, library_id: int) -> int:
    """Gives the device this library, unless a twin request gave it one first. Returns its id."""
    device = device_of(request)
    device.joined = True
    defaults = {"library_id": library_id}
    key, _ = LibraryKey.objects.get_or_create(digest=digest(device.key), defaults=defaults)
    return key.library_id


def recovery_stamp(library_id: int) -> str:
    """A text that changes whenever the library's recovery keys do. Empty if it has none."""
    keys = LibraryKey.objects.filter(library_id=library_id, is_recovery=True).order_by("pk")
    return "-".join(str(pk) for pk in keys.values_list("pk", flat=True))


def sign_out_other_devices(request: HttpRequest, library_id: int) -> None:
    devices = LibraryKey.objects.filter(library_id=library_id, is_recovery=False)
    devices.exclude(digest=digest(device_of(request).key)).delete()


def key_for_form(request: HttpRequest, form_token: str) -> str:
    """A recovery key that is the same if the form is resent, so a reload voids no saved link."""
    secret = hmac.digest(device_of(request).key.encode(), form_token.encode(), "sha256")
    return base64.urlsafe_b64encode(secret).decode().rstrip("=")


@transaction.atomic
def replace_recovery_key(library_id: int, key: str) -> None:
    LibraryKey.objects.filter(library_id=library_id, is_recovery=True).delete()
    LibraryKey.objects.create(library_id=library_id, digest=digest(key), is_recovery=True)


def hold(request: HttpRequest) -> None:
    """Keeps the device's library from being merged away, until `let_go`."""
    device = device_of(request)
    while library_id := library_id_of(request):
        device.locks.enter_context(library_locks.shared(library_id))
        if library_id_of(request) == library_id:
            device.held_library_id = library_id
            return
        let_go(request)  # It was merged into another while we waited.


def let_go(request: HttpRequest) -> None:
    device = device_of(request)
    device.held_library_id = None
    device.locks.close()
