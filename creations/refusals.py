"""Telling a player that something was not done, and why."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails


class SaveRefusedError(Exception):
    """A change that cannot be made. The message tells the player why."""

    def __init__(self, message: str, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


def refusal(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """A friendly page or, for a script, plain text to show where the player is."""
    if HtmxDetails(request):  # A request that is refused early has no `htmx` yet.
        return HttpResponse(f"{title}. {advice}", "text/plain; charset=utf-8", status)
    page = render_to_string("brikwars_site/refusal.html", {"title": title, "advice": advice})
    return HttpResponse(page, status=status)
