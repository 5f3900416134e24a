"""An army's house rules, house prices, player, Objective and notes."""

import json
from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from armies.pages.guards import locked, owned_army
from armies.pages.viewing import Viewing
from armies.rules.army import Heading
from armies.storage.armies import StoredArmy
from armies.workbench.merging import merge
from creations.access.visits import leave_form, visit_to
from creations.models import FormVisit
from creations.rulesets.brikwars2005.catalogue import GEAR, SPECIALTIES, STOCK, TEMPLATES
from creations.rulesets.brikwars2005.choices import Choice
from creations.rulesets.brikwars2005.house_rules import SWITCHES, HouseRules, usual_price
from creations.values.faults import Place
from creations.values.form_data import Errors, FormNode, html_id, nested, validated

FIELDS = ("player", "contact", "objective", "notes", "house_rules", "reference")
_PRICE_GROUPS = {"Templates": [*TEMPLATES], "Gear": [*GEAR], "Specialties": [*SPECIALTIES]}
_REFERENCE_CHOICES = {
    "squads": [Choice("2005", "By the 2005 rules"), Choice("2010", "By the 2010 rules")],
    "turn": [
        Choice("book", "As in the 2005 book"),
        Choice("revised", "As in the revised chapter 4"),
    ],
}


@require_http_methods(["GET", "HEAD", "POST"])
@locked
@owned_army
def page(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    if request.method != "POST":
        return _page(request, stored, stored.row.heading.as_json(), {}, 200)
    with visit_to("details", request) as visit:
        return _save(request, stored, visit)


def _save(request: HttpRequest, stored: StoredArmy, visit: FormVisit) -> HttpResponse:
    """Only what the player changed is saved, so that another tab's changes stay."""
    row = stored.row
    current = row.heading.as_json()
    typed = nested(request.POST, FIELDS)
    heading, errors = validated(Heading, current | dict.fromkeys(FIELDS) | typed)
    if heading is None:
        return _page(request, stored, typed, errors, 422)
    before = visit.saved or _before(request, row.heading)
    merged, clashes = merge(before, heading.as_json(), current, FIELDS)
    if clashes and "replace" not in request.POST:
        return _page(request, stored, typed, {}, 409, clashes)
    row.set_heading(Heading.model_validate(merged))
    row.save()
    visit.saved = heading.as_json()
    messages.success(request, "Saved.")
    return leave_form(request, reverse("army", args=[row.pk]), request.path)


def _before(request: HttpRequest, current: Heading) -> dict[str, Any]:
    """What the form showed when it was opened."""
    try:
        return Heading.model_validate(json.loads(request.POST.get("before", ""))).as_json()
    except (ValueError, RecursionError):
        return current.as_json()


def _page(
    request: HttpRequest,
    stored: StoredArmy,
    values: dict[str, Any],
    errors: Errors,
    status: int,
    clashes: Sequence[str] = (),
) -> HttpResponse:
    form, house = FormNode(values, errors), stored.army.house_rules
    rules = form["house_rules"]
    context = Viewing.own(stored).context(request) | {
        "form": form,
        "problems": [(html_id(place), _label(place), text) for place, text in errors.items()],
        "conflict": clashes,
        "before": request.POST.get("before") or json.dumps(stored.row.heading.as_json()),
        "reference_choices": _REFERENCE_CHOICES,
        "switches": [(rules[key], title, text) for key, (title, text) in SWITCHES.items()],
        "price_groups": _price_groups(rules["prices"], house),
    }
    # A script keeps its page, and needs only the reasons for a refusal.
    template = (
        "armies/workbench/details_refusal.html"
        if HtmxDetails(request)
        else "armies/workbench/details.html"
    )
    return render(request, template, context, status=status)


def _label(place: Place) -> str:
    key = str(place[-1]) if place else "Details"
    return STOCK[key].name if key in STOCK else key.replace("_", " ").capitalize()


def _price_groups(
    prices: FormNode, house: HouseRules
) -> dict[str, list[tuple[FormNode, str, str]]]:
    return {
        title: [(prices[key], STOCK[key].name, usual_price(key, house)) for key in stock]
        for title, stock in _PRICE_GROUPS.items()
    }
