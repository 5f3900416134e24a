"""The battle tracker. Whoever has a battle's link can see it and tap."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from armies.battle.board.cards import card_of_entry, card_of_named
from armies.battle.board.players import players_of
from armies.battle.field.naming import own_name
from armies.battle.field.taps import NOTHING
from armies.battle.log.loading import battlefield_of, history_of
from armies.battle.log.recording import record
from armies.battle.tracker.drawing import drawn_board
from armies.battle.tracker.phones import brief_words, own_events, own_taps, phone_of, sent_tap
from armies.battle.tracker.viewpoint import Viewpoint, remember, url_after_tap, viewpoint_of
from armies.models import Battle
from armies.pages.addresses import is_only_local, site_url
from creations.access.htmx import HtmxRequest
from creations.access.routes import declare
from creations.refusals import refusal


def with_its_battle(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives a view the battle in place of its token. Its armies are read only when needed."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str, **values: Any) -> HttpResponse:
        battle = Battle.objects.defer("snapshots").filter(token=token).first()
        if battle is None:
            advice = "Its owner has deleted it, or the link is not whole."
            return refusal(request, 404, "There is no such battle", advice)
        if battle.deleted_at:
            advice = "Whoever started it can restore it from the bin in their library."
            return refusal(request, 404, "This battle was deleted", advice)
        return view(request, battle, **values)

    return declare(wrapper, "battle")


@require_safe
@with_its_battle
def show_battle(request: HttpRequest, battle: Battle) -> HttpResponse:
    viewpoint = viewpoint_of(request, len(battle.sides))
    response = render(request, "armies/battle/page.html", _page_context(request, battle, viewpoint))
    remember(response, request, viewpoint)
    return response


def _page_context(request: HttpRequest, battle: Battle, viewpoint: Viewpoint) -> dict[str, object]:
    history = history_of(battle)
    phone = phone_of(request, battle.token)
    own = own_events(history, phone)
    url = site_url(request) + request.path
    return {
        "battle": battle,
        "field": history.field,
        "board_html": mark_safe(drawn_board(battle, history).html),
        "viewpoint": viewpoint,
        "players": players_of(history.field, battle),
        "url": url,
        "only_local": is_only_local(url),
        "undo": own[0].undo if own else NOTHING,
        "undo_words": brief_words(history.field, own[0]) if own else "",
        "own_taps": json.dumps(own_taps(history, phone), ensure_ascii=False),
    }


@require_safe
@with_its_battle
def poll_battle(request: HtmxRequest, battle: Battle) -> HttpResponse:
    """Sends the board if there are taps that the page has not seen. If not, it is one query."""
    if request.htmx.trigger == "poller":  # An older release's page, which this board would break.
        return HttpResponseClientRefresh()
    if request.GET.get("seen") == str(battle.taps):
        return HttpResponse(status=204)
    board = drawn_board(battle, history_of(battle))
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response = HttpResponse(board.gzipped, headers={"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(board.html)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


@require_POST
@with_its_battle
def record_tap(request: HtmxRequest, battle: Battle) -> HttpResponse:
    """A script is told why its tap does not count, if so, and what its Undo can take back."""
    sent = sent_tap(request, battle.token, battlefield_of(battle))  # Slow once, so before the lock.
    if sent is None:
        return refusal(request, 422, "That tap made no sense", "Reload the battle.")
    why_not = record(battle, sent, undoes=request.POST.get("undoes", ""))
    if request.htmx:
        return JsonResponse({"refusal": why_not, "own": own_taps(history_of(battle), sent.phone)})
    if why_not:
        messages.error(request, f"Not counted. {why_not}")
    return redirect(url_after_tap(request, battle.token))


@require_safe
@with_its_battle
def show_card(request: HtmxRequest, battle: Battle, army: int, entry: int) -> HttpResponse:
    """That of the one model which the address names, or else of all the entry's models."""
    field = battlefield_of(battle)
    models = field.models_of(army, entry)
    if not models:
        raise Http404
    named = {str(model.number): model for model in models if own_name(model)}
    chosen = named.get(request.GET.get("model", ""))
    card = card_of_named(field, chosen) if chosen else card_of_entry(field, models)
    context = {"battle": battle, "card": card}
    if request.htmx:
        return render(request, "armies/battle/card.html", context)
    return render(request, "armies/battle/card_page.html", context)
