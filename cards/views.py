"""Serves the figures and the livery's art, each in any army's colours."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cards.livery_art import DRAWINGS, tinted_art
from cards.pictures import FIGURES, tinted_figure


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def send_figure(request: HttpRequest, name: str, color: str) -> HttpResponse:
    if name not in FIGURES:
        raise Http404
    return HttpResponse(tinted_figure(name, f"#{color}"), content_type="image/svg+xml")


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def send_livery_art(request: HttpRequest, name: str, color: str, second_color: str) -> HttpResponse:
    if name not in DRAWINGS:
        raise Http404
    svg = tinted_art(name, f"#{color}", f"#{second_color}")
    return HttpResponse(svg, content_type="image/svg+xml")
