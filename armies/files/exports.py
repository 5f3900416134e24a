"""Downloads of an army or a library as files."""

from itertools import chain

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from armies.files.formats import army_file_bytes
from armies.files.library_zip.writing import library_zip
from armies.files.text_export import MARKUPS, as_text
from armies.pages.downloads import download
from armies.pages.file_names import file_name
from armies.pages.viewing import Viewing
from creations.access.keys import library_id_of
from creations.access.routes import public

_ZIP_TITLE = "BrikWars library"
_SENT_WHOLE = 64 * 1024  # A larger zip is streamed.


@require_safe
def export_army(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    priced, kind = viewing.priced, request.GET.get("as")
    if kind is None:
        return download(army_file_bytes(priced.army), "application/json", priced.army.name, "json")
    if (markup := MARKUPS.get(kind)) is None:
        raise Http404
    text = as_text(priced, markup).encode()
    return download(text, "text/plain; charset=utf-8", priced.army.name, markup.extension)


@public
@require_safe
def export_library(request: HttpRequest) -> HttpResponseBase:
    """The zip is begun before the answer is, so that an early failure still gets its page."""
    if (library_id := library_id_of(request)) is None:
        raise Http404
    pieces = library_zip(library_id)
    start = b""
    for piece in pieces:
        start += piece
        if len(start) > _SENT_WHOLE:
            disposition = content_disposition_header(True, file_name(_ZIP_TITLE, "zip"))
            headers = {"Content-Disposition": disposition}
            return StreamingHttpResponse(chain([start], pieces), "application/zip", headers=headers)
    return download(start, "application/zip", _ZIP_TITLE, "zip")
