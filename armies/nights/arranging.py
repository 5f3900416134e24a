"""The host's page of sides and handicaps, which can propose the most even sides."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.battle.starting.forms import MAX_ARMIES
from armies.models import Night, Seat
from armies.nights.changing import before_the_battle
from armies.nights.forms import SeatFields
from armies.nights.guards import hosted_night
from armies.nights.sides import even_sides
from armies.nights.table import HandIn, Table, table_of
from armies.pages.forms import row_id
from creations.access.once import once
from creations.refusals import SaveRefusedError
from creations.rules.choices import Choice
from creations.values.form_data import FormNode, nested, validated
from creations.values.points import as_number

_SIDES = [Choice(str(number), str(number)) for number in range(1, MAX_ARMIES + 1)]


@dataclass(frozen=True)
class SeatForm:
    seat: Seat
    hand_in: HandIn | None
    node: FormNode
    fields: SeatFields | None  # None if something in it is wrong.


@require_http_methods(["GET", "HEAD", "POST"])
@hosted_night
@once
def arrange_seats(request: HttpRequest, night: Night) -> HttpResponse:
    if night.has_started and request.method != "POST":
        return redirect("night-table", night.pk)
    try:
        return _arrange(request, night)
    except SaveRefusedError as error:
        messages.error(request, str(error))
        return redirect("night-table", night.pk)


def _arrange(request: HttpRequest, night: Night) -> HttpResponse:
    if "remove" in request.POST:
        _remove_seat(request, night)
    table = table_of(night)
    proposed = _proposed_sides(request, table)
    forms = [_form_of(request, table, seat, proposed.get(seat)) for seat in table.seats]
    is_valid = all(form.fields for form in forms)
    is_for_saving = request.method == "POST" and not {"propose", "remove"} & set(request.POST)
    if is_for_saving and is_valid:
        return _save(request, night, forms)
    for seat, side in proposed.items():
        seat.side = side  # For the totals on this page alone, until the host saves.
    context = {
        "night": night,
        "table": table,
        "forms": forms,
        "side_choices": _SIDES,
        "side_counts": _side_counts(table),
        "is_proposal": bool(proposed),
        "is_refused": not is_valid,
    }
    return render(request, "armies/nights/arrange.html", context, status=200 if is_valid else 422)


def _side_counts(table: Table) -> range:
    return range(2, len(table.handed_in) + 1)


def _proposed_sides(request: HttpRequest, table: Table) -> dict[Seat, int]:
    """For the lists that are in, if the host has asked."""
    if "propose" not in request.POST:
        return {}
    counts = {str(count): count for count in _side_counts(table)}
    if request.POST["propose"] not in counts:
        messages.error(request, "Too few lists are in for that many sides.")
        return {}
    strengths = [hand_in.strength for hand_in in table.handed_in]
    sides = even_sides(strengths, counts[request.POST["propose"]])
    return {hand_in.seat: side for hand_in, side in zip(table.handed_in, sides, strict=True)}


def _form_of(request: HttpRequest, table: Table, seat: Seat, proposed: int | None) -> SeatForm:
    """A seat that was taken after the page was opened has sent nothing, and stays as it is."""
    name = f"seat{seat.pk}"
    values: dict[str, Any] = {"player": seat.player, "side": seat.side}
    if seat.handicap:
        values["handicap"] = as_number(Fraction(seat.handicap))
    sent = nested(request.POST, [name]).get(name)
    if isinstance(sent, dict):
        values |= sent
    if table.terms.budget is None:
        values.pop("handicap", None)  # There is nothing to add it to.
    if proposed:
        values["side"] = proposed
    fields, errors = validated(SeatFields, values)
    node = FormNode(values, {(name, *place): error for place, error in errors.items()}, (name,))
    return SeatForm(seat, table.hand_in_of(seat), node, fields)


def _save(request: HttpRequest, night: Night, forms: list[SeatForm]) -> HttpResponse:
    with before_the_battle(night):
        for form in forms:
            assert form.fields
            night.seats.filter(pk=form.seat.pk).update(
                player=form.fields.player,
                side=form.fields.side,
                handicap=Decimal(as_number(form.fields.handicap)),
            )
    messages.success(request, "Saved.")
    return redirect("night-table", night.pk)


def _remove_seat(request: HttpRequest, night: Night) -> None:
    """The page then comes back with all that was typed. A reload finds nothing more to remove."""
    with before_the_battle(night):
        night.seats.filter(pk=row_id(request.POST["remove"])).delete()
    messages.success(request, "Removed from the night. No library has lost an army.")
