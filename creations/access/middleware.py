"""What every request needs of its device: the cookie, and a hold on its library."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from creations.access import keys
from creations.access.routes import may_change_a_library

Handler = Callable[[HttpRequest], HttpResponse]
_COOKIE_LASTS = timedelta(days=400)  # The longest that browsers allow. Every page renews it.


def device_cookie(get_response: Handler) -> Handler:
    """Gives the device its key, with each page and when it joins a library.

    Other answers carry none: a POST from another site arrives without the cookie, and must not
    replace it.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        device = keys.device_of(request)
        if device.joined or _is_page(request, response):
            response.set_cookie(
                keys.COOKIE,
                device.key,
                max_age=_COOKIE_LASTS,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    return middleware


def _is_page(request: HttpRequest, response: HttpResponse) -> bool:
    is_html = response.get("Content-Type", "").startswith("text/html")
    return request.method == "GET" and response.status_code == 200 and is_html


class HoldLibrary:
    """Keeps the library from being merged away under a request that may change it."""

    def __init__(self, get_response: Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self._get_response(request)
        finally:
            keys.let_go(request)

    def process_view(self, request: HttpRequest, view: object, *_arguments: object) -> None:
        if request.method == "POST" and may_change_a_library(view):
            # If the database is down, the view meets that too, and the player is told there.
            with suppress(OperationalError):
                keys.hold(request)
