"""The Details page: an army's look, house rules, house prices, player, Objective and notes."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armies.pages.guards import owned_army
from armies.pages.viewing import Viewing
from armies.rules.heading import Heading
from armies.storage.armies import StoredArmy
from armies.workbench.emblem_upload import EmblemUpload, has_lost_its_emblem, takes_an_emblem
from armies.workbench.house_prices import asks_for_a_row, price_groups, without_removed_price
from armies.workbench.locking import locked
from armies.workbench.look_picker import look_picker, with_own_choices
from armies.workbench.merging import merge
from creations.access.htmx import HtmxRequest
from creations.access.visits import leave_form, visit_to
from creations.models import FormVisit
from creations.rules.house_rules import BaseHouseRules
from creations.values.faults import Place
from creations.values.form_data import Errors, FormNode, Problem, html_id, nested, validated

_LOOK = ("second_color", "emblem", "backdrop")
_FIELDS = (*_LOOK, "player", "contact", "objective", "notes", "house_rules", "reference")
_EMBLEM = ("emblem",)
_HOUSE_RULES_TEXT = ("house_rules", "text")


@require_http_methods(["GET", "HEAD", "POST"])
@takes_an_emblem
@locked
@owned_army
def edit_details(request: HtmxRequest, stored: StoredArmy, upload: EmblemUpload) -> HttpResponse:
    if request.method != "POST":
        return _page(request, stored, stored.row.heading.as_json(), errors={})
    if asks_for_a_row(request.POST):
        typed = _typed(without_removed_price(request.POST), upload)
        return _page(request, stored, typed, _upload_errors(upload))
    with visit_to("details", request) as visit:
        return _save(request, stored, visit, upload)


def _typed(posted: Mapping[str, Any], upload: EmblemUpload) -> dict[str, Any]:
    typed = with_own_choices(nested(posted, _FIELDS), posted)
    if upload.digest:
        typed["emblem"] = upload.digest
    return typed


def _upload_errors(upload: EmblemUpload) -> Errors:
    return {_EMBLEM: upload.error} if upload.error else {}


def _save(
    request: HtmxRequest, stored: StoredArmy, visit: FormVisit, upload: EmblemUpload
) -> HttpResponse:
    """Only what the player changed is saved, so that another tab's changes stay."""
    row = stored.row
    current = row.heading.as_json()
    typed = _typed(request.POST, upload)
    # A field that is not sent is blank: a browser leaves out a box that is not ticked.
    blank = dict.fromkeys(_FIELDS)
    heading, errors = validated(Heading, current | blank | typed)
    if heading and has_lost_its_emblem(heading, row.heading):
        errors[_EMBLEM] = "That picture is no longer here. Choose it again."
    errors |= _upload_errors(upload)
    if heading is None or errors:
        return _page(request, stored, typed, errors, status=422)
    # A form that is saved a second time is compared with its first save.
    before = visit.saved or _as_opened(request, row.heading).as_json()
    merged = merge(before, mine=heading.as_json(), theirs=current, keys=_FIELDS)
    if merged.clashes and "replace" not in request.POST:
        return _page(request, stored, typed, errors={}, clashes=merged.clashes, status=409)
    row.set_heading(Heading.model_validate(merged.fields))
    row.save()
    visit.saved = heading.as_json()
    messages.success(request, "Saved.")
    return leave_form(request, reverse("army", args=[row.pk]), request.path)


def _as_opened(request: HttpRequest, current: Heading) -> Heading:
    """What the form showed when it was opened, which it sends back in a hidden field."""
    try:
        return Heading.model_validate(json.loads(request.POST.get("before", "")))
    except (ValueError, RecursionError):
        return current


def _page(
    request: HtmxRequest,
    stored: StoredArmy,
    values: dict[str, Any],
    errors: Errors,
    clashes: Sequence[Place] = (),
    status: int = 200,
) -> HttpResponse:
    house_rules = stored.army.house_rules
    form = FormNode(values, errors)
    problems = [
        Problem(html_id(place), _label(place, house_rules), message)
        for place, message in errors.items()
    ]
    context = Viewing.own(stored).context(request) | {
        "form": form,
        "picker": look_picker(stored.heading.livery, form),
        "price_groups": price_groups(house_rules, form, request.POST),
        "lacks_an_item": "add_price" in request.POST and not request.POST.get("item_to_price"),
        "problems": problems,
        "clashes": [_label(place, house_rules) for place in clashes],
        "before": request.POST.get("before") or json.dumps(stored.row.heading.as_json()),
    }
    if request.htmx:  # A script keeps its page, and needs only the reasons for a refusal.
        return render(request, "armies/workbench/details_refusal.html", context, status=status)
    return render(request, "armies/workbench/details.html", context, status=status)


def _label(place: Place, house_rules: BaseHouseRules) -> str:
    """A field's name, as the page has it."""
    if place == _HOUSE_RULES_TEXT:
        return "Rules in your own words"
    if place == ("second_color",):
        return "Second colour"
    key = str(place[-1]) if place else "Details"
    for prices in house_rules.stock_prices().values():
        for price in prices:
            if price.key == key:
                return price.name
    return key.replace("_", " ").capitalize()
