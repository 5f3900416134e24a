"""The random keys that open a library: one for each device, and one for recovery.

Only their hashes are stored. A device gets its key with its first page, before there is a
library, so that both halves of a double click lead to the same one.
"""

import base64
import hashlib
import hmac
import re
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse

from creations.access import library_locks
from creations.access.limits import count_request
from creations.models import Library, LibraryKey

COOKIE = "brikwars_key"
_COOKIE_DAYS = 400  # The longest that browsers allow. Every page renews it.
Handler = Callable[[HttpRequest], HttpResponse]


@dataclass
class Device:
    key: str
    is_new: bool
    joined: bool = False
    held_library_id: int | None = None  # Known not to be merged away while `locks` lasts.
    locks: ExitStack = field(default_factory=ExitStack)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def device_of(request: HttpRequest) -> Device:
    if "brikwars.device" not in request.META:
        key = request.COOKIES.get(COOKIE, "")
        known = bool(re.fullmatch(r"[\w-]{43}", key))
        request.META["brikwars.device"] = Device(key if known else new_key(), is_new=not known)
    device: Device = request.META["brikwars.device"]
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
    keys = LibraryKey.objects.filter(digest=digest(key), is_recovery=recovery)
    return next(iter(keys.values_list("library_id", flat=True)), None)


@transaction.atomic
def own_library_id(request: HttpRequest) -> int:
    """The first save creates the library."""
    if library_id := library_id_of(request):
        return library_id
    count_request(request, "new libraries")
    return join(request, Library.objects.create().pk)


def join(request: HttpRequest, library_id: int) -> int:
    device = device_of(request)
    device.joined = True
    defaults = {"library_id": library_id}
    key, _ = LibraryKey.objects.get_or_create(digest=digest(device.key), defaults=defaults)
    return key.library_id


def recovery_stamp(library_id: int) -> str:
    """Tells its recovery keys from earlier and later ones. Empty if it has none."""
    keys = LibraryKey.objects.filter(library_id=library_id, is_recovery=True).order_by("pk")
    return "-".join(str(pk) for pk in keys.values_list("pk", flat=True))


def sign_out_other_devices(request: HttpRequest, library_id: int) -> None:
    devices = LibraryKey.objects.filter(library_id=library_id, is_recovery=False)
    devices.exclude(digest=digest(device_of(request).key)).delete()


def key_for_form(request: HttpRequest, form_token: str) -> str:
    """The same key again if the form is resent, so that a reload cannot void a saved link."""
    secret = hmac.digest(device_of(request).key.encode(), form_token.encode(), "sha256")
    return base64.urlsafe_b64encode(secret).decode().rstrip("=")


@transaction.atomic
def replace_recovery_key(library_id: int, key: str) -> None:
    LibraryKey.objects.filter(library_id=library_id, is_recovery=True).delete()
    LibraryKey.objects.create(library_id=library_id, digest=digest(key), is_recovery=True)


def hold_library(get_response: Handler) -> Handler:
    """Keeps the library from being merged away under a request that may change it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return get_response(request)
        try:
            # If the database is down, the view meets that too, and the player is told there.
            with suppress(OperationalError):
                _hold(request)
            return get_response(request)
        finally:
            let_go(request)

    return middleware


def _hold(request: HttpRequest) -> None:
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


def device_cookie(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response, device = get_response(request), device_of(request)
        # A POST from another site arrives without the cookie, and must not replace it.
        is_page = request.method == "GET" and response.get("Content-Type", "").startswith(
            "text/html"
        )
        if device.joined or (is_page and response.status_code == 200):
            response.set_cookie(
                COOKIE,
                device.key,
                max_age=_COOKIE_DAYS * 24 * 60 * 60,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return middleware
