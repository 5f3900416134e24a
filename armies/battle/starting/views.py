"""The page that starts a battle."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.battle.starting.creating import address_for, check_they_can_meet, create_battle
from armies.battle.starting.forms import SIDES
from armies.battle.starting.scenario_form import ScenarioForm
from armies.battle.starting.slots import Slot, read_slots
from armies.files.formats import accepted_uploads
from armies.files.held_armies import keep_photos_of
from armies.models import SavedArmy
from armies.rules.army import Army
from armies.rules.disagreements import disagreements
from armies.rules.scenario import Scenario
from creations.access.keys import digest, library_id_of, own_library_id
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS


@dataclass(frozen=True)
class _Difference:
    subject: str
    by_army: list[tuple[str, str]]  # Each army's name, with what it has.


@public
@require_http_methods(["GET", "HEAD", "POST"])
def start_battle(request: HttpRequest) -> HttpResponse:
    """Armies under different terms start only from a page that has shown those very differences."""
    slots = read_slots(request)
    scenario_form = ScenarioForm(request.POST)
    context = _form_context(request, slots) | {"scenario_form": scenario_form}
    refusals = [slot.refusal for slot in slots if slot.refusal]
    is_sent = request.method == "POST"
    if refusals:
        return _page(request, context, refusals[0].status if is_sent else 200)

    armies = [slot.priced.army for slot in slots if slot.priced]
    try:
        if armies or is_sent:
            check_they_can_meet(armies)
        differences = _differences(armies)
        context |= {"differences": differences, "shown": digest(repr(differences))}
        if not scenario_form.is_valid():
            return _page(request, context, 422)
        is_agreed = not differences or request.POST.get("shown") == context["shown"]
        if is_sent and is_agreed:
            return _start(request, [slot for slot in slots if slot.priced], scenario_form.scenario)
    except SaveRefusedError as error:
        return _page(request, context | {"failure": error}, error.status)
    return _page(request, context, 200)


def _page(request: HttpRequest, context: dict[str, Any], status: int) -> HttpResponse:
    return render(request, "armies/battle/new.html", context, status=status)


def _form_context(request: HttpRequest, slots: list[Slot]) -> dict[str, Any]:
    own = SavedArmy.objects.shelved_in(library_id_of(request)).order_by("-updated_at")
    return {
        "own": own.values("pk", "name", "ruleset"),
        "slots": slots,
        "bad_slots": [slot for slot in slots if slot.refusal],
        "has_more_than_two": any(slot.is_open for slot in slots[2:]),
        "has_players": any(slot.form["player"].value() for slot in slots),
        "sides": SIDES,
        "accepted": accepted_uploads(with_libraries=False),
        "advanced": "advanced" in (request.POST or request.GET),
        "games_with_an_option": [
            game for game in RULESETS.values() if game.tracker.advanced_option
        ],
    }


def _differences(armies: list[Army]) -> list[_Difference]:
    names = [army.name for army in armies]
    return [
        _Difference(each.subject, list(zip(names, each.values, strict=True)))
        for each in disagreements(armies)
    ]


@once
@transaction.atomic
def _start(request: HttpRequest, slots: list[Slot], scenario: Scenario | None) -> HttpResponse:
    """Only this step is a transaction, since reading a file may take seconds."""
    combatants = [slot.combatant() for slot in slots]
    library_id = own_library_id(request)
    for slot in slots:
        if slot.held:
            keep_photos_of(request, slot.held, library_id)
    battle = create_battle(library_id, combatants, scenario, "advanced" in request.POST)
    first_own = next((place for place, slot in enumerate(slots) if slot.is_own), None)
    return redirect(address_for(battle, first_own))
