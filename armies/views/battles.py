"""Starting a battle, and tracking it. Whoever has its link can see it and tap."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armies.battle.board import panels
from armies.battle.state import Battlefield, Tap
from armies.battle.taps import END_TURN, UNDO, read_tap, replay, written
from armies.deck import card_for
from armies.links import army_behind, is_only_local, site_url
from armies.models import Battle, SavedArmy
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen, thawed
from armies.stored import load
from armies.views.guards import row_id
from creations.access import declare, public
from creations.keys import digest, library_id_of, own_library_id
from creations.limits import check_room
from creations.once import FIELD, once
from creations.refusals import SaveRefusedError, refusal

MAX_ARMIES, MAX_MODELS, MAX_TAPS = 4, 1000, 20_000


@public
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: HttpRequest) -> HttpResponse:
    own = SavedArmy.objects.filter(library_id=library_id_of(request) or 0, deleted_at=None)
    typed = request.POST or request.GET
    slots = [
        {key: typed.get(f"{key}{n}", "") for key in ("army", "link", "side")}
        for n in range(MAX_ARMIES)
    ]
    context = {"own": own.order_by("-updated_at"), "slots": slots, "advanced": "advanced" in typed}
    if request.method != "POST":
        return render(request, "armies/battle/new.html", context)
    try:
        return redirect("battle", _start(request, own, slots).token)
    except SaveRefusedError as error:
        return render(
            request, "armies/battle/new.html", context | {"failure": error}, status=error.status
        )


def _start(request: HttpRequest, own: QuerySet[SavedArmy], slots: list[dict[str, Any]]) -> Battle:
    filled = [(n, slot) for n, slot in enumerate(slots, 1) if slot["army"] or slot["link"].strip()]
    armies = [_army_in(own, slot) for _, slot in filled]
    if not armies:
        raise SaveRefusedError("Choose at least one army, or paste a share link.")
    if len({priced.army.ruleset for priced in armies}) > 1:
        raise SaveRefusedError("BrikWars and QuikWars armies cannot meet: the games do not mix.")
    if sum(entry.count for priced in armies for entry in priced.army.entries) > MAX_MODELS:
        raise SaveRefusedError(
            f"That is too many models: the limit for a battle is {MAX_MODELS:,}."
        )
    library_id = own_library_id(request)
    check_room(Battle.objects.filter(library_id=library_id, deleted_at=None), "battles")
    return Battle.objects.create(
        library_id=library_id,
        name=" v ".join(priced.army.name for priced in armies),
        snapshots=[frozen(priced) for priced in armies],
        sides=[int(slot["side"]) if slot["side"] in tuple("1234") else n for n, slot in filled],
        advanced="advanced" in request.POST and armies[0].has_points,
    )


def _army_in(own: QuerySet[SavedArmy], slot: dict[str, Any]) -> PricedArmy:
    if slot["army"]:
        return load(get_object_or_404(own, pk=row_id(slot["army"]))).priced
    return army_behind(slot["link"])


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


def _board(battle: Battle) -> dict[str, Any]:
    field = Battlefield([thawed(snapshot) for snapshot in battle.snapshots])
    log = [tap for text in battle.log.values_list("tap", flat=True) if (tap := read_tap(text))]
    story = replay(field, log)
    return {
        "battle": battle,
        "seen": len(log),
        "field": field,
        "panels": panels(field, battle.sides, battle.advanced),
        "has_allies": len(set(battle.sides)) < len(battle.sides),
        "end_turn": written(Tap(END_TURN, value=field.turns_taken)),
        "story": [(n, words, written(Tap(UNDO, value=n))) for n, words in reversed(story[-30:])],
    }


@require_POST
def tap(request: HttpRequest, token: str) -> HttpResponse:
    text = request.POST.get("tap", "")
    key = digest(request.POST.get(FIELD, "") + text)
    with transaction.atomic():
        _open(token).update(updated_at=timezone.now())  # The update is what takes the lock.
        battle = get_object_or_404(_open(token).defer("snapshots"))
        if read_tap(text) is None or FIELD not in request.POST:
            return refusal(request, 422, "That tap made no sense", "Reload the battle.")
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
    try:
        priced = thawed(battle.snapshots[army])
        context = {"battle": battle, "card": card_for(priced, [priced.entries[entry]])}
    except IndexError:
        raise Http404 from None
    part = "card" if request.headers.get("HX-Request") else "card_page"
    return render(request, f"armies/battle/{part}.html", context)


@require_POST
def close(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Puts a battle in the bin or, with `reopen`, takes it out."""
    battle = get_object_or_404(Battle, pk=battle_id, library_id=library_id_of(request) or 0)
    battle.deleted_at = None if "reopen" in request.GET else timezone.now()
    battle.save(update_fields=["deleted_at"])
    if battle.deleted_at:
        undo = reverse("close-battle", args=[battle.pk], query={"reopen": ""})
        messages.success(request, "The battle is in the bin for 30 days.", extra_tags=undo)
    return redirect("library")


for view in (page, poll, tap, card):
    declare(view, "battle")
declare(close, "owner")
