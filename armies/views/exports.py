"""Downloads of an army or a library as files."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from armies.archive import army_file_bytes, library_zip
from armies.text_export import MARKUPS, as_text
from armies.views.downloads import download
from armies.views.viewing import Viewing
from creations.access import public
from creations.keys import library_id_of


@require_safe
def army(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    priced, kind = viewing.priced, request.GET.get("as")
    if kind is None:
        return download(army_file_bytes(priced.army), "application/json", priced.army.name, "json")
    if (markup := MARKUPS.get(kind)) is None:
        raise Http404
    text = as_text(priced, markup).encode()
    return download(text, "text/plain; charset=utf-8", priced.army.name, markup.extension)


@public
@require_safe
def library(request: HttpRequest) -> HttpResponse:
    if (library_id := library_id_of(request)) is None:
        raise Http404
    return download(library_zip(library_id), "application/zip", "BrikWars library", "zip")
