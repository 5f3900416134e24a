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
from armies.battle.taps import END_TURN, NOTHING, UNDO, counts, read_tap, replay, written
from armies.models import Battle
from armies.pages.addresses import is_only_local, site_url
from armies.rules.deck import card_for
from armies.rules.snapshot import thawed
from creations.access.keys import digest
from creations.access.once import FIELD
from creations.access.routes import declare
from creations.refusals import refusal

MAX_TAPS = 20_000


def _open(token: str) -> QuerySet[Battle]:
    return Battle.objects.filter(token=token, deleted_at=None)


@require_safe
def show_battle(request: HttpRequest, token: str) -> HttpResponse:
    url = site_url(request) + request.path
    context = _board(get_object_or_404(_open(token))) | {
        "url": url,
        "only_local": is_only_local(url),
    }
    return render(request, "armies/battle/page.html", context)


@require_safe
def poll_battle(request: HttpRequest, token: str) -> HttpResponse:
    """With nothing new, this is one query and a 204."""
    if str(get_object_or_404(_open(token).only("taps")).taps) == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "armies/battle/board.html", _board(get_object_or_404(_open(token))))


def _fresh_field(battle: Battle) -> Battlefield:
    return Battlefield([thawed(snapshot) for snapshot in battle.snapshots])


def _log(battle: Battle) -> list[Tap]:
    return [tap for text in battle.log.values_list("tap", flat=True) if (tap := read_tap(text))]


def _board(battle: Battle) -> dict[str, Any]:
    field, log = _fresh_field(battle), _log(battle)
    story = replay(field, log)
    return {
        "battle": battle,
        "seen": len(log),
        "no_tap": written(NOTHING),
        "field": field,
        "panels": panels(field, battle.sides, battle.advanced),
        "has_allies": len(set(battle.sides)) < len(battle.sides),
        "end_turn": written(Tap(END_TURN, value=field.turns_taken)),
        "story": [
            (n, words, written(Tap(UNDO, value=n)), log[n - 1].action == END_TURN)
            for n, words in reversed(story[-30:])
        ],
    }


@require_POST
def record_tap(request: HttpRequest, token: str) -> HttpResponse:
    """An Undo made offline names its tap by key, in `undoes`, since it knew no number."""
    field, text = _fresh_field(get_object_or_404(_open(token))), request.POST.get("tap", "")
    if (made := read_tap(text)) is None or FIELD not in request.POST:
        return refusal(request, 422, "That tap made no sense", "Reload the battle.")
    with transaction.atomic():
        _open(token).update(updated_at=timezone.now())  # The update is what takes the lock.
        battle = get_object_or_404(_open(token).defer("snapshots"))
        if battle.taps >= MAX_TAPS:
            return refusal(request, 413, "This battle is full", f"The limit is {MAX_TAPS:,} taps.")
        for meant in battle.log.filter(key=digest(request.POST.get("undoes", ""))):
            made = Tap(UNDO, value=meant.number)
        key = digest(request.POST[FIELD] + text)
        _append(battle, key, made if counts(field, _log(battle), made) else NOTHING)
    return (
        HttpResponse(status=204) if request.headers.get("HX-Request") else redirect("battle", token)
    )


def _append(battle: Battle, key: str, tap: Tap) -> None:
    logged = {"tap": written(tap), "number": battle.taps + 1}
    if battle.log.get_or_create(key=key, defaults=logged)[1]:
        Battle.objects.filter(pk=battle.pk).update(taps=F("taps") + 1)


@require_safe
def show_card(request: HttpRequest, token: str, army: int, entry: int) -> HttpResponse:
    battle = get_object_or_404(_open(token))
    replay(field := _fresh_field(battle), _log(battle))
    if (army, entry) not in field.models:
        raise Http404
    model = field.models[army, entry][0]
    crankiness = field.crankiness(model.holder) * model.entry.unit.design.has_heroic_ego
    as_it_is = model.entry
    if model.entry.unit.design.has_heroic_ego:  # SHIM
        as_it_is = replace(model.entry, unit=replace(model.entry.unit, crankiness=crankiness))
    context = {
        "battle": battle,
        "card": card_for(replace(field.armies[army], frozen_cards={}), [as_it_is]),
    }
    part = "card" if request.headers.get("HX-Request") else "card_page"
    return render(request, f"armies/battle/{part}.html", context)


for view in (show_battle, poll_battle, record_tap, show_card):
    declare(view, "battle")
