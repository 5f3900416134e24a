"""Starting a battle, and putting it away."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from armies.library.places import place_of, url_of_place
from armies.models import Battle, SavedArmy
from armies.pages.guards import row_id
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen
from armies.storage.armies import load
from armies.storage.links import army_behind
from creations.access.keys import library_id_of, own_library_id
from creations.access.limits import check_room
from creations.access.once import once
from creations.access.routes import declare, public
from creations.refusals import SaveRefusedError

MAX_ARMIES, MAX_MODELS = 4, 1000


@public
@require_http_methods(["GET", "HEAD", "POST"])
@once
def start_battle(request: HttpRequest) -> HttpResponse:
    own = SavedArmy.objects.filter(library_id=library_id_of(request) or 0, deleted_at=None)
    typed = request.POST or request.GET
    slots = [
        {key: typed.get(f"{key}{n}", "") for key in ("army", "link", "side")}
        for n in range(MAX_ARMIES)
    ]
    choices = own.order_by("-updated_at").values("pk", "name")
    context = {"own": choices, "slots": slots, "advanced": "advanced" in typed}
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
    check_room(_battles_in(library_id), "battles")
    return Battle.objects.create(
        library_id=library_id,
        name=" v ".join(priced.army.name for priced in armies),
        snapshots=[frozen(priced) for priced in armies],
        sides=[int(slot["side"]) if slot["side"] in tuple("1234") else n for n, slot in filled],
        advanced="advanced" in request.POST and armies[0].currency is not None,
    )


def _battles_in(library_id: int) -> QuerySet[Battle]:
    return Battle.objects.filter(library_id=library_id, deleted_at=None)


def _army_in(own: QuerySet[SavedArmy], slot: dict[str, Any]) -> PricedArmy:
    if slot["army"]:
        return load(get_object_or_404(own, pk=row_id(slot["army"]))).priced
    return army_behind(slot["link"])


@require_POST
def close_battle(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Puts a battle in the bin or, with `reopen`, takes it out."""
    battle = get_object_or_404(Battle, pk=battle_id, library_id=library_id_of(request) or 0)
    if "reopen" in request.GET:
        check_room(_battles_in(battle.library_id).exclude(pk=battle.pk), "battles")
    battle.deleted_at = None if "reopen" in request.GET else timezone.now()
    battle.save(update_fields=["deleted_at"])
    if battle.deleted_at:
        undo = reverse("close-battle", args=[battle.pk], query={"reopen": ""} | place_of(request))
        messages.success(request, "The battle is in the bin for 30 days.", extra_tags=undo)
    return redirect(url_of_place(request))


declare(close_battle, "owner")
