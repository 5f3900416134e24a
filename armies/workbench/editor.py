"""The unit editor inside an army, where a price depends on the rest of the list."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from armies.models import SavedEntry
from armies.pages.guards import locked, owned_army
from armies.rules.deck import card_for
from armies.rules.entry import Entry
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.armies import StoredArmy, uses_of
from armies.workbench import changes
from armies.workbench.entries import back_to
from creations.editor import Editor, Preview, Saved
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.values.points import show_points


@require_POST
@owned_army
def preview_unit(
    request: HttpRequest, stored: StoredArmy, entry_id: int | None = None
) -> HttpResponse:
    return _editor(request, stored, _row(stored, entry_id)).preview(request)


@require_http_methods(["GET", "HEAD", "POST"])
@locked
@owned_army
def edit_unit(
    request: HttpRequest, stored: StoredArmy, entry_id: int | None = None
) -> HttpResponse:
    row = _row(stored, entry_id)
    save = partial(_save, request, stored, row)
    return _editor(request, stored, row).respond(request, save)


def _row(stored: StoredArmy, entry_id: int | None) -> SavedEntry | None:
    """Even a removed one: what was typed in its editor must not be lost."""
    if entry_id is None:
        return None
    index = stored.index_of(entry_id)
    return (
        get_object_or_404(stored.row.entries, pk=entry_id) if index is None else stored.rows[index]
    )


def _save(
    request: HttpRequest,
    stored: StoredArmy,
    row: SavedEntry | None,
    saved: SavedDesign | None,
    design: BaseDesign,
) -> Saved:
    if row is None or saved is None:
        changes.check_room(stored)
        if row:
            messages.warning(request, "The army now has both versions. Yours is the last entry.")
        return _saved(changes.append(stored, changes.new_design(stored, design)))
    changes.bring_back(stored, row)
    if request.POST.get("scope") == "here" and design != saved.design:
        changes.revise_only_here(stored, row, design)
    else:
        saved.revise(design)
    return _saved(row)


def _saved(row: SavedEntry) -> Saved:
    editor_url = reverse("edit-unit", args=[row.army_id, row.pk])
    return Saved(row.design, editor_url, next_url=back_to(row)["Location"])


def _editor(request: HttpRequest, stored: StoredArmy, row: SavedEntry | None) -> Editor:
    preview_of = partial(_preview, stored, row, request.POST.get("scope") == "here")
    context = partial(_context, request, stored, row)
    army, saved = stored.army, row.design if row else None
    return Editor(
        army.game.form,
        saved,
        army.house_rules,
        army.color,
        preview_of,
        "armies/workbench/editor.html",
        context,
    )


def _context(request: HttpRequest, stored: StoredArmy, row: SavedEntry | None) -> dict[str, Any]:
    if row:
        preview_url = reverse("preview-unit", args=[stored.row.pk, row.pk])
    else:
        preview_url = reverse("preview-new-unit", args=[stored.row.pk])
    return {
        "row": stored.row,
        "scope": request.POST.get("scope"),
        "also_in": list(uses_of(row.design).exclude(pk=row.pk)) if row else [],
        "preview_url": preview_url,
        "back_url": reverse("army", args=[stored.row.pk]),
    }


def _preview(
    stored: StoredArmy, row: SavedEntry | None, only_here: bool, design: BaseDesign
) -> Preview:
    entries = [
        entry.changed(design=design)
        if row and (other == row or (other.design_id == row.design_id and not only_here))
        else entry
        for other, entry in zip(stored.rows, stored.army.entries, strict=True)
    ]
    index = stored.index_of(row.pk if row else None)
    if index is None:
        entries.append(Entry.model_construct(design=design))
    priced = price_army(stored.army.changed(entries=tuple(entries)))
    entry = priced.entries[-1 if index is None else index]
    return Preview(
        entry.unit,
        card_for(priced, [entry]),
        priced.army.game.combat.chances(priced.force, entry),
        _outlook(priced),
        reverse("details", args=[stored.row.pk]),
    )


def _outlook(priced: PricedArmy) -> str:
    """What saving would do to the army's total."""
    if priced.currency is None:
        return ""
    total = f"Army: {priced.marked_total} {priced.currency}"
    if priced.remaining is None:
        return total
    if priced.excess:
        return f"{total}, {show_points(priced.excess)} over"
    return f"{total}, {show_points(priced.remaining)} left"
