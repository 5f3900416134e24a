"""The library page, and what it does to whole armies and designs."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from armies.changes import copy_name
from armies.models import Battle, SavedArmy
from armies.rules.pricing import price_alone
from armies.stored import StoredArmy, armies_in, store_army
from armies.views.guards import owned_army, owned_design
from cards.pictures import opposing_color
from creations.access import public
from creations.keys import library_id_of, recovery_stamp
from creations.limits import check_room
from creations.models import KEPT_IN_THE_BIN, SavedDesign
from creations.once import once
from creations.rules.fields import MAX_NAME
from creations.rules.unit import PricedUnit
from creations.rulesets import RULESETS, Ruleset
from creations.search import matches, words_of
from creations.shelving import shelve


@dataclass(frozen=True)
class Shelved:
    row: SavedDesign
    unit: PricedUnit
    used_in: list[SavedArmy]

    @property
    def game(self) -> Ruleset[Any]:
        return RULESETS[self.row.ruleset]


@public
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    library_id, query = library_id_of(request) or 0, request.GET.get("q", "")[:200]
    armies = armies_in(library_id)
    designs = list(SavedDesign.objects.filter(library_id=library_id).defer("previous"))
    found = (row for row in designs if not row.deleted_at and matches(query, words_of(row.design)))
    battles = (
        Battle.objects.filter(library_id=library_id).defer("snapshots").order_by("-updated_at")
    )
    since = timezone.now() - KEPT_IN_THE_BIN
    context = {
        "query": query,
        "has_library": library_id,
        "offer_recovery": library_id and not recovery_stamp(library_id),
        "armies": [
            stored for stored in armies if matches(query, stored.row.name, *map(str, stored.rows))
        ],
        "designs": _shelved(sorted(found, key=lambda row: (str(row).casefold(), row.pk)), armies),
        "battles": [battle for battle in battles if not battle.deleted_at],
        "binned_battles": [b for b in battles if b.deleted_at and b.deleted_at > since],
        "binned_armies": SavedArmy.objects.filter(library_id=library_id, deleted_at__gt=since),
        "binned_designs": [row for row in designs if row.deleted_at and row.deleted_at > since],
    }
    return render(request, "armies/library.html", context)


def _shelved(rows: list[SavedDesign], armies: list[StoredArmy]) -> list[Shelved]:
    used_in: dict[int, list[SavedArmy]] = {}
    for stored in armies:
        for design_id in {row.design_id for row in stored.rows}:
            used_in.setdefault(design_id, []).append(stored.row)
    return [
        Shelved(row, price_alone(row.design, row.ruleset).entries[0].unit, used_in.get(row.pk, []))
        for row in rows
    ]


@require_POST
@owned_army
@once
def duplicate_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    copy = stored.army.changed(name=copy_name(stored.army.name))
    return redirect("army", store_army(stored.row.library_id, copy).pk)


@require_POST
@owned_army
@once
def other_side(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """The same army in another colour, for a fair fight (Q.1)."""
    name = f"{stored.army.name[: MAX_NAME - 16].rstrip()}: the other side"
    copy = stored.army.changed(
        name=name, color=opposing_color(stored.army.color), player="", contact=""
    )
    return redirect("army", store_army(stored.row.library_id, copy).pk)


@require_POST
@owned_design
@once
def duplicate_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    design = row.design.changed(name=copy_name(row.design.name))
    shelve(row.library_id, row.ruleset, design)
    messages.success(request, f"Made {design.name}.")
    return redirect("library")


@require_POST
@owned_army
def delete_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    return _delete(request, stored.row, reverse("restore-army", args=[stored.row.pk]))


@require_POST
@owned_design
def delete_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    return _delete(request, row, reverse("restore-design", args=[row.pk]))


def _delete(request: HttpRequest, row: SavedArmy | SavedDesign, undo: str) -> HttpResponse:
    row.deleted_at = row.deleted_at or timezone.now()
    row.save(update_fields=["deleted_at"])
    messages.success(request, f"{row} is in the bin for 30 days.", extra_tags=undo)
    return redirect("library")


@require_POST
@owned_army
def restore_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    return _restore(request, stored.row, "armies")


@require_POST
@owned_design
def restore_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    return _restore(request, row, "designs")


def _restore(request: HttpRequest, row: SavedArmy | SavedDesign, what: str) -> HttpResponse:
    kept = type(row).objects.filter(library_id=row.library_id, deleted_at=None)
    check_room(kept.exclude(pk=row.pk), what)
    row.deleted_at = None
    row.save(update_fields=["deleted_at"])
    messages.success(request, f"{row} is back.")
    return redirect("library")
