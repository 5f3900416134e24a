"""A night's page, the part of it that refreshes itself, and the page of one list."""

import json
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

from armies.battle.starting.creating import MAX_MODELS, address_for
from armies.battle.starting.forms import MAX_ARMIES
from armies.models import Night, SavedArmy, Seat
from armies.nights.guards import Visit
from armies.nights.table import HandIn, Table, table_of, terms_of
from armies.pages.addresses import is_only_local, site_url
from armies.pages.paper import paper_for
from armies.pages.viewing import Tab
from armies.rules.budget import percent_over, spending
from armies.rules.deck import cards_by_key
from armies.rules.terms import is_same_list
from armies.samples import samples
from armies.storage.armies import load_all
from creations.access.keys import digest
from creations.refusals import refusal

_ARMIES_IN_SIGHT = 4


@dataclass(frozen=True)
class Row:
    """A seat as one visitor may see it."""

    seat: Seat
    number: int
    is_own: bool
    hand_in: HandIn | None  # None while it is being built, and while it is hidden.
    list_url: str
    battle_url: str
    has_changed: bool  # Only its owner is told that the army is no longer what was handed in.

    @property
    def handicap(self) -> Fraction:
        return Fraction(self.seat.handicap)

    @property
    def army(self) -> SavedArmy | None:
        """For its owner, who can hand it in."""
        army = self.seat.army
        return army if army and not army.deleted_at else None


def show_night(request: HttpRequest, visit: Visit) -> HttpResponse:
    night = visit.night
    table_context = _table_context(request, visit)
    if visit.by_invitation and table_context["own_rows"] and visit.library_id != night.library_id:
        return redirect("night-table", night.pk)  # That address outlasts the invitation.
    armies = [] if night.has_started else armies_for(night, visit.library_id)
    context = table_context | {
        "poll_url": visit.url("poll"),
        "frame": _frame_of(night),
        "join_url": visit.url("join"),
        "recent_armies": armies[:_ARMIES_IN_SIGHT],
        "earlier_armies": armies[_ARMIES_IN_SIGHT:],
        "samples": {
            key: priced for key, priced in samples().items() if priced.army.game is night.game
        },
    }
    if visit.is_host:
        context["url"] = site_url(request) + reverse("night", args=[night.token])
        context["only_local"] = is_only_local(site_url(request))
    return render(request, "armies/nights/page.html", context)


def armies_for(night: Night, library_id: int | None) -> list[SavedArmy]:
    """Those of a library that could come, the last changed first."""
    own = SavedArmy.objects.shelved_in(library_id).filter(ruleset=night.game.key)
    return list(own.order_by("-updated_at", "-pk").only("name", "color"))


def poll_night(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Answers with nothing while the night is as the page last saw it."""
    if request.GET.get("frame") != _frame_of(visit.night):
        return HttpResponseClientRefresh()
    if request.GET.get("seen") == str(visit.night.revision):
        return HttpResponse(status=204)
    return render(request, "armies/nights/refresh.html", _table_context(request, visit))


def _frame_of(night: Night) -> str:
    """Stands for what the page shows around its table. If that changes, all is loaded afresh."""
    shown = json.dumps([_stage_of(night), night.name, night.terms], sort_keys=True)
    return digest(shown)[:12]


def _stage_of(night: Night) -> str:
    if night.battle is None or not night.has_started:
        return "gathering"
    return "over" if night.battle.result else "fighting"


def _table_context(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    night = visit.night
    table = table_of(night)
    rows = _rows_of(visit, table)
    return {
        "night": night,
        "is_host": visit.is_host,
        "stage": _stage_of(night),
        "table": table,
        "terms": table.terms,
        "rows": rows,
        "own_rows": [row for row in rows if row.is_own],
        "has_guests": any(not row.is_own for row in rows),
        "sides": table.sides if visit.is_host or not night.hidden_until else [],
        "is_full": len(rows) >= MAX_ARMIES,
        "most_armies": MAX_ARMIES,
        "most_models": MAX_MODELS,
        "paper": paper_for(request),
    }


def _rows_of(visit: Visit, table: Table) -> list[Row]:
    battle = visit.night.battle if visit.night.has_started else None
    changed = [] if battle else _changed_since(visit, table)
    return [
        Row(
            seat=seat,
            number=number,
            is_own=visit.sits_in(seat),
            hand_in=table.hand_in_of(seat) if visit.may_read(seat) else None,
            list_url=visit.url("list", seat.pk),
            battle_url=address_for(battle, seat.place) if battle else "",
            has_changed=seat in changed,
        )
        for number, seat in enumerate(table.seats, start=1)
    ]


def _changed_since(visit: Visit, table: Table) -> list[Seat]:
    """The visitor's seats whose armies are no longer as they were handed in."""
    own = [seat for seat in table.seats if visit.sits_in(seat)]
    armies = load_all([seat.army for seat in own if seat.army and seat.snapshot])
    now = {stored.row.pk: stored.army.fielded() for stored in armies}
    return [
        seat
        for seat in own
        if seat.snapshot
        and seat.army_id in now
        and not is_same_list(seat.snapshot, now[seat.army_id])
    ]


def show_list(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    seat = get_object_or_404(visit.night.seats, pk=seat_id, snapshot__isnull=False)
    if not visit.may_read(seat):
        advice = "The host keeps the lists hidden until all are in."
        return refusal(request, 403, "Not yet", advice)
    terms = terms_of(visit.night)
    hand_in = HandIn.of(seat, terms)
    priced = hand_in.as_shown(terms)
    context = {
        "night": visit.night,
        "night_url": visit.page_url,
        "tabs": [Tab("The night", visit.page_url), Tab("List", request.path)],
        "seat": seat,
        "army": priced.army,
        "priced": priced,
        "spending": spending(priced),
        "percent_over": percent_over(priced),
        "disclosure": hand_in.disclosure,
        "keyed_entries": list(enumerate(priced.entries)),
        "cards": cards_by_key(priced).values(),
    }
    return render(request, "armies/nights/list.html", context)
