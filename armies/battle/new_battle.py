"""The page that starts a battle, and the button that puts one away."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from armies.battle.forms import MAX_ARMIES, SIDES, SlotForm
from armies.battle.starting import Combatant, check_they_can_meet, create_battle
from armies.models import Battle, SavedArmy
from armies.pages.forms import row_id
from armies.pages.library_place import place_of, url_of_place
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen
from armies.storage.armies import load
from armies.storage.links import army_behind
from creations.access.keys import library_id_of, own_library_id
from creations.access.limits import check_room
from creations.access.once import once
from creations.access.routes import declare, public
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS


@public
@require_http_methods(["GET", "HEAD", "POST"])
@once
def start_battle(request: HttpRequest) -> HttpResponse:
    own = SavedArmy.objects.shelved_in(library_id_of(request))
    typed = request.POST or request.GET
    slots = [SlotForm(typed, index) for index in range(MAX_ARMIES)]
    context = {
        "own": own.order_by("-updated_at").values("pk", "name"),
        "slots": slots,
        "sides": SIDES,
        "advanced": "advanced" in typed,
        "advanced_label": _advanced_label(),
    }
    if request.method != "POST":
        return render(request, "armies/battle/new.html", context)
    try:
        battle = _create_battle(request, own, slots)
    except SaveRefusedError as error:
        context["failure"] = error
        return render(request, "armies/battle/new.html", context, status=error.status)
    return redirect("battle", battle.token)


def _advanced_label() -> str:
    """The label of the one box for every game: the page does not know which will be played."""
    labels = [game.tracker.advanced_option for game in RULESETS.values()]
    return " / ".join(label for label in labels if label)


def _create_battle(request: HttpRequest, own: QuerySet[SavedArmy], slots: list[SlotForm]) -> Battle:
    combatants = []
    for slot in slots:
        priced = _army_in(slot, own)
        if priced:
            combatants.append(Combatant(frozen(priced), int(slot.chosen_side)))
    check_they_can_meet([combatant.army for combatant in combatants])
    return create_battle(own_library_id(request), combatants, advanced="advanced" in request.POST)


def _army_in(slot: SlotForm, own: QuerySet[SavedArmy]) -> PricedArmy | None:
    if not slot.is_valid():
        raise SaveRefusedError(f"Army {slot.index + 1} holds characters that cannot be read.")
    if slot.cleaned_data["army"]:
        row = get_object_or_404(own, pk=row_id(slot.cleaned_data["army"]))
        return load(row).priced
    if slot.cleaned_data["link"]:
        return army_behind(slot.cleaned_data["link"])
    return None


@require_POST
def close_battle(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Puts a battle in the bin or, with `reopen`, takes it out."""
    battles = Battle.objects.owned_by(library_id_of(request))
    battle = get_object_or_404(battles, pk=battle_id)
    if "reopen" in request.GET:
        check_room(battles.shelved().exclude(pk=battle.pk), "battles")
        battle.deleted_at = None
    else:
        battle.deleted_at = timezone.now()
        undo = reverse("close-battle", args=[battle.pk], query={"reopen": ""} | place_of(request))
        messages.success(request, "The battle is in the bin for 30 days.", extra_tags=undo)
    battle.save(update_fields=["deleted_at"])
    return redirect(url_of_place(request))


declare(close_battle, "owner")
