"""Headers and compression for every response, and pages for what no view has caught."""

import logging

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from brikwars_site.releases import release
from creations.access.middleware import Handler
from creations.refusals import SaveRefusedError, refusal

# Style attributes carry army colours and card layout.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def page_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405:  # Django has no handler for it, and sends an empty page.
            advice = "That takes a button on a page. Go back, and press it there."
            response.content = refusal(request, 405, "Not by its address", advice).content
            response["Content-Length"] = len(response.content)  # It was set for the empty page.
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Cache-Control", _caching(request))
        response["Release"] = release()  # An open page reloads itself when this changes.
        patch_vary_headers(response, ["HX-Request"])  # One address gives a page or a fragment.
        return response

    return middleware


def _caching(request: HttpRequest) -> str:
    """Forbids storing a page, except the answer to a form, which Back could not fetch again.

    Back would show a stored page without asking, with its old figures and its spent tokens.
    """
    return "private, no-cache" if request.method == "POST" else "private, no-store"


class TextCompression(GZipMiddleware):
    """Compresses text and fonts, also for WhiteNoise. PDFs and photos are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        kinds = ("text/", "font/", "image/svg", "application/json")
        if response.status_code == 200 and response.get("Content-Type", "").startswith(kinds):
            return super().process_response(request, response)
        return response


class PlainRefusals(MiddlewareMixin):
    """For a limit or a failing database that no view had a better place to show."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SaveRefusedError):
            return refusal(request, error.status, "That was not done", str(error))
        if isinstance(error, OperationalError):
            logging.getLogger(__name__).error("The database failed: %s", error)
            return refusal(request, 503, "Nothing was saved", _advice_on(error))
        return None


def _advice_on(error: OperationalError) -> str:
    if "database is locked" in str(error):  # SQLite has waited for another writer in vain.
        return "The server is busy, perhaps with a large import. Wait a minute, and try again."
    return "The database cannot be reached, or its disk is full. Go back and try again."
