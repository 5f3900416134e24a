"""The battle tracker. Whoever has a battle's link can see it and tap."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from armies.battle.board import panels
from armies.battle.state import Battlefield, Tap
from armies.battle.taps import END_TURN, UNDO, read_tap, replay, written
from armies.deck import card_for
from armies.links import is_only_local, site_url
from armies.models import Battle
from armies.rules.snapshot import thawed
from creations.access import declare
from creations.keys import digest
from creations.once import FIELD
from creations.refusals import refusal

MAX_TAPS = 20_000


def _open(token: str) -> QuerySet[Battle]:
    return Battle.objects.filter(token=token, deleted_at=None)


@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    url = site_url(request) + request.path
    context = _board(get_object_or_404(_open(token))) | {
        "url": url,
        "only_local": is_only_local(url),
    }
    return render(request, "armies/battle/page.html", context)


@require_safe
def poll(request: HttpRequest, token: str) -> HttpResponse:
    """With nothing new, this is one query and a 204."""
    if str(get_object_or_404(_open(token).only("taps")).taps) == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "armies/battle/board.html", _board(get_object_or_404(_open(token))))


def _replayed(battle: Battle) -> tuple[Battlefield, int, list[tuple[int, str]]]:
    """The field, the length of the log, and what each tap did."""
    field = Battlefield([thawed(snapshot) for snapshot in battle.snapshots])
    log = [tap for text in battle.log.values_list("tap", flat=True) if (tap := read_tap(text))]
    return field, len(log), replay(field, log)


def _board(battle: Battle) -> dict[str, Any]:
    field, seen, story = _replayed(battle)
    return {
        "battle": battle,
        "seen": seen,
        "no_tap": written(Tap(UNDO)),
        "field": field,
        "panels": panels(field, battle.sides, battle.advanced),
        "has_allies": len(set(battle.sides)) < len(battle.sides),
        "end_turn": written(Tap(END_TURN, value=field.turns_taken)),
        "story": [(n, words, written(Tap(UNDO, value=n))) for n, words in reversed(story[-30:])],
    }


@require_POST
def tap(request: HttpRequest, token: str) -> HttpResponse:
    """An Undo made offline names its tap by key, in `undoes`, since it knew no number."""
    text = request.POST.get("tap", "")
    key = digest(request.POST.get(FIELD, "") + text)
    with transaction.atomic():
        _open(token).update(updated_at=timezone.now())  # The update is what takes the lock.
        battle = get_object_or_404(_open(token).defer("snapshots"))
        if read_tap(text) is None or FIELD not in request.POST:
            return refusal(request, 422, "That tap made no sense", "Reload the battle.")
        for meant in battle.log.filter(key=digest(request.POST.get("undoes", ""))):
            text = written(Tap(UNDO, value=meant.number))
        if battle.taps >= MAX_TAPS:
            return refusal(request, 413, "This battle is full", f"The limit is {MAX_TAPS:,} taps.")
        if battle.log.get_or_create(key=key, defaults={"tap": text, "number": battle.taps + 1})[1]:
            _open(token).update(taps=F("taps") + 1)
    return (
        HttpResponse(status=204) if request.headers.get("HX-Request") else redirect("battle", token)
    )


@require_safe
def card(request: HttpRequest, token: str, army: int, entry: int) -> HttpResponse:
    battle = get_object_or_404(_open(token))
    field = _replayed(battle)[0]
    if (army, entry) not in field.models:
        raise Http404
    model = field.models[army, entry][0]
    crankiness = field.crankiness(model.holder) * model.entry.unit.design.has_heroic_ego
    as_it_is = replace(model.entry, unit=replace(model.entry.unit, crankiness=crankiness))
    context = {"battle": battle, "card": card_for(field.armies[army], [as_it_is])}
    part = "card" if request.headers.get("HX-Request") else "card_page"
    return render(request, f"armies/battle/{part}.html", context)


for view in (page, poll, tap, card):
    declare(view, "battle")
