"""Downloads of an army or a library as files."""

import threading
from collections.abc import Generator, Iterator

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from armies.files.errors import ArmyFileError
from armies.files.formats import FORMATS
from armies.models import SavedArmy
from armies.pages.downloads import download
from armies.pages.file_names import file_name
from armies.pages.viewing import Viewing
from creations.access.keys import library_id_of
from creations.access.routes import public
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError, refusal

_LIBRARY_TITLE = "BrikWars library"
_SENT_WHOLE = 64 * 1024  # A larger file is streamed.
# A streamed answer keeps one of the server's few threads for as long as the download takes.
_EXPORTS_AT_ONCE = 4
_turns = threading.BoundedSemaphore(_EXPORTS_AT_ONCE)


@require_safe
def export_army(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    file_format = FORMATS.get(request.GET.get("as", "json"))
    if file_format is None or file_format.write_army is None:
        raise Http404
    try:
        content = file_format.write_army(viewing.priced)
    except ArmyFileError as error:
        return refusal(request, 422, "This army does not fit that format", str(error))
    title = viewing.priced.army.name
    return download(content, file_format.content_type, title, file_format.extension)


@public
@require_safe
def export_library(request: HttpRequest) -> HttpResponseBase:
    """Sends the whole library as one file.

    The start of the file is written before the answer begins, so that an early failure still
    gets its page.
    """
    file_format = FORMATS.get(request.GET.get("as", "zip"))
    library_id = library_id_of(request)
    if library_id is None or file_format is None or file_format.write_library is None:
        raise Http404
    if _is_empty(library_id):
        advice = "Your library has no armies and no designs. What is in the bin is not exported."
        return refusal(request, 404, "Nothing to export", advice)

    pieces = _taking_a_turn(file_format.write_library(library_id))
    start = b""
    for piece in pieces:
        start += piece
        if len(start) > _SENT_WHOLE:
            name = file_name(_LIBRARY_TITLE, file_format.extension)
            return StreamingHttpResponse(
                _BegunFile(start, pieces),
                file_format.content_type,
                headers={"Content-Disposition": content_disposition_header(True, name)},
            )
    return download(start, file_format.content_type, _LIBRARY_TITLE, file_format.extension)


def _is_empty(library_id: int) -> bool:
    armies = SavedArmy.objects.shelved_in(library_id)
    designs = SavedDesign.objects.shelved_in(library_id)
    return not armies.exists() and not designs.exists()


def _taking_a_turn(pieces: Iterator[bytes]) -> Generator[bytes, None, None]:
    """Passes the pieces on, and holds one of the turns until they end, fail or are closed."""
    if not _turns.acquire(blocking=False):
        busy = f"The server is sending {_EXPORTS_AT_ONCE} libraries already."
        raise SaveRefusedError(f"{busy} Try again in a few minutes.", status=503)
    try:
        yield from pieces
    finally:
        _turns.release()


class _BegunFile:
    """What has been written of a file, and then the rest."""

    def __init__(self, start: bytes, rest: Generator[bytes, None, None]) -> None:
        self._start = start
        self._rest = rest

    def __iter__(self) -> Iterator[bytes]:
        yield self._start
        yield from self._rest

    def close(self) -> None:
        """Django calls this when the download ends, however that is."""
        self._rest.close()
