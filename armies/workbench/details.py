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
from armies.rules.heading import Heading
from armies.storage.armies import StoredArmy
from armies.workbench.merging import merge
from creations.access.visits import leave_form, visit_to
from creations.models import FormVisit
from creations.rules.house_rules import BaseHouseRules
from creations.values.faults import Place
from creations.values.form_data import Errors, FormNode, html_id, nested, validated

FIELDS = ("player", "contact", "objective", "notes", "house_rules", "reference")


@require_http_methods(["GET", "HEAD", "POST"])
@locked
@owned_army
def edit_details(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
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
    context = Viewing.own(stored).context(request) | {
        "form": form,
        "problems": [
            (html_id(place), _label(place, house), text) for place, text in errors.items()
        ],
        "conflict": clashes,
        "before": request.POST.get("before") or json.dumps(stored.row.heading.as_json()),
    }
    # A script keeps its page, and needs only the reasons for a refusal.
    template = (
        "armies/workbench/details_refusal.html"
        if HtmxDetails(request)
        else "armies/workbench/details.html"
    )
    return render(request, template, context, status=status)


def _label(place: Place, house_rules: BaseHouseRules) -> str:
    """A field's name, as the page has it."""
    key = str(place[-1]) if place else "Details"
    for prices in house_rules.stock_prices().values():
        for price in prices:
            if price.key == key:
                return price.name
    return key.replace("_", " ").capitalize()
