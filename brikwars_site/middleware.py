"""Headers and compression for every response."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

Handler = Callable[[HttpRequest], HttpResponse]

# Style attributes carry army colours and card layout.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def page_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Cache-Control", "private, no-cache")
        patch_vary_headers(response, ["HX-Request"])  # One address gives a page or a fragment.
        return response

    return middleware


class TextCompression(GZipMiddleware):
    """PDFs and photos are compressed already. WhiteNoise's finders compress nothing."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        kinds = ("text/", "font/", "image/svg", "application/json")
        if response.status_code == 200 and response.get("Content-Type", "").startswith(kinds):
            return super().process_response(request, response)
        return response
