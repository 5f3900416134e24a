"""Hands over a file that a POST has made.

An Android in-app browser passes a download's address on to another program, which asks for it
with a GET. So a browser is sent to an address that answers one, for a few minutes. That program
may lack the browser's cookies, so the key in the address is all that it needs.
"""

import os
from typing import IO

from django.http import (
    FileResponse,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
)
from django.urls import reverse
from django.views.decorators.http import require_safe

from armies.pages.downloads import download
from armies.pages.file_names import file_name
from armies.pages.viewing import Viewing, for_owner
from armies.printing.held_files import HeldFile, held, hold, is_too_large
from creations.access.routes import declare
from creations.refusals import refusal

_ZIP = "application/zip"


def hand_over(request: HttpRequest, path: str, file: HeldFile) -> HttpResponse:
    """Sends a browser to `path` for it, if there is room to hold it. A script gets it at once."""
    is_browser = "text/html" in request.headers.get("Accept", "")
    key = hold(file, path) if is_browser else None
    if key is None:
        return _download(file)
    return HttpResponseRedirect(f"{path}?file={key}", status=303)


def hand_over_zip(request: HttpRequest, path: str, file: IO[bytes], title: str) -> HttpResponseBase:
    """Closes the file. One that is too large to hold is sent from disk, and never read whole."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if is_too_large(size):
        name = file_name(title, "zip")
        return FileResponse(file, as_attachment=True, filename=name, content_type=_ZIP)
    with file:
        return hand_over(request, path, HeldFile(file.read(), _ZIP, title, "zip"))


@require_safe
def fetch_file(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """A share link's guard comes before this, so that revoking the link ends its downloads too."""
    return held_download(request, viewing.url("download")) or expired(request)


def held_download(request: HttpRequest, path: str) -> HttpResponse | None:
    """The file that the request has the key to, if it is still held for `path`."""
    file = held(request.GET.get("file", ""), path)
    return _download(file) if file else None


def expired(request: HttpRequest) -> HttpResponse:
    advice = "Its address lasts only a few minutes. Go back, and press the button again."
    return refusal(request, 410, "That download has expired", advice)


def _fetch_owners_file(request: HttpRequest, army_id: int) -> HttpResponseBase:
    """The file's key stands in for the owner's cookie. Without a good one, the usual guard acts."""
    found = held_download(request, reverse("army-download", args=[army_id]))
    return found or for_owner(fetch_file)(request, army_id=army_id)


fetch_owners_file = declare(require_safe(_fetch_owners_file), "owner")


def _download(file: HeldFile) -> HttpResponse:
    return download(file.content, file.content_type, file.title, file.extension)
