"""Hands over a file that a POST has made.

An Android in-app browser passes a download's address on to another program, which asks for it
with a GET. So a browser is sent to an address that answers one, for a few minutes.
"""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from armies.pages.downloads import download
from armies.pages.viewing import Viewing
from armies.printing.held_files import HeldFile, held, hold
from creations.refusals import refusal


def hand_over(request: HttpRequest, viewing: Viewing, file: HeldFile) -> HttpResponse:
    """A script gets the file at once. So does a browser, if there is no room to hold it."""
    is_browser = "text/html" in request.headers.get("Accept", "")
    key = hold(file, viewing.url("download")) if is_browser else None
    if key is None:
        return _download(file)
    return HttpResponseRedirect(f"{viewing.url('download')}?file={key}", status=303)


@require_safe
def fetch_file(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    file = held(request.GET.get("file", ""), viewing.url("download"))
    if file is None:
        advice = "Its address lasts only a few minutes. Go back, and press the button again."
        return refusal(request, 410, "That download has expired", advice)
    return _download(file)


def _download(file: HeldFile) -> HttpResponse:
    return download(file.content, file.content_type, file.title, file.extension)
