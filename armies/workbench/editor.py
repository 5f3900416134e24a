"""The unit editor inside an army, where a price depends on the rest of the list."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from armies.models import SavedEntry
from armies.pages.guards import owned_army, owned_army_to_read
from armies.rules.casting import cast_of
from armies.rules.deck import card_for
from armies.rules.entry import Entry
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.armies import StoredArmy, uses_of
from armies.workbench import recruiting
from armies.workbench.addresses import url_of_entry
from armies.workbench.locking import locked
from armies.workbench.revising import revise_entries
from creations.access.htmx import HtmxRequest
from creations.access.routes import changes_nothing
from creations.editor import Editor, Preview, Saved
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.values.points import show_points


@require_http_methods(["GET", "HEAD", "POST"])
@locked
@owned_army
def edit_unit(
    request: HtmxRequest, stored: StoredArmy, entry_id: int | None = None
) -> HttpResponse:
    editing = _Editing(request, stored, _edited_row(stored, entry_id))
    return editing.editor().respond(request, editing.save)


@changes_nothing
@require_POST
@owned_army_to_read
def preview_unit(
    request: HttpRequest, stored: StoredArmy, entry_id: int | None = None
) -> HttpResponse:
    editing = _Editing(request, stored, _edited_row(stored, entry_id))
    return editing.editor().preview(request)


def _edited_row(stored: StoredArmy, entry_id: int | None) -> SavedEntry | None:
    """Finds even a removed entry, since what was typed in its editor must not be lost."""
    if entry_id is None:
        return None
    return stored.find_row(entry_id) or get_object_or_404(stored.row.entries, pk=entry_id)


@dataclass(frozen=True)
class _Editing:
    """Tells the editor how to show, price and save one unit of an army."""

    request: HttpRequest
    stored: StoredArmy
    row: SavedEntry | None  # None for a new unit.

    @property
    def scope(self) -> str:
        """Which entries with the same design are to change. Any but this one must be asked for."""
        asked_for = self.request.POST.get("scope", "")
        return asked_for if asked_for in ("army", "everywhere") else "here"

    def editor(self) -> Editor:
        heading = self.stored.heading
        return Editor(
            game=heading.game,
            saved=self.row.design if self.row else None,
            house_rules=heading.house_rules,
            color=heading.color,
            preview_of=self._preview,
            template="armies/workbench/editor.html",
            context=self._context,
            new_url=self._new_url,
        )

    def save(self, saved: SavedDesign | None, design: BaseDesign) -> Saved:
        """`saved` is None for a new unit, and for "Keep both" after another tab's save."""
        if self.row is None or saved is None:
            row = self._add(design)
        else:
            row = self.row
            recruiting.bring_back(self.stored, row)
            if self.scope == "everywhere":
                saved.revise(design)
            else:
                revise_entries(self.stored, self._rows_that_change(), design)
        editor_url = reverse("edit-unit", args=[row.army_id, row.pk])
        return Saved(row.design, editor_url, next_url=url_of_entry(row))

    def _add(self, design: BaseDesign) -> SavedEntry:
        recruiting.check_room(self.stored)  # First, so that a full army leaves no stray design.
        if self.row:
            notice = "The army now has both versions. Yours is the last entry."
            messages.warning(self.request, notice)
        return recruiting.append(self.stored, recruiting.design_row(self.stored, design))

    def _new_url(self, query: dict[str, str]) -> str:
        return reverse("new-unit", args=[self.stored.row.pk], query=query)

    def _context(self) -> dict[str, Any]:
        army_id = self.stored.row.pk
        if self.row:
            preview_url = reverse("preview-unit", args=[army_id, self.row.pk])
            also_in = list(uses_of(self.row.design).exclude(pk=self.row.pk))
        else:
            preview_url = reverse("preview-new-unit", args=[army_id])
            also_in = []
        return {
            "row": self.stored.row,
            "scope": self.scope,
            "also_in": also_in,
            "also_here": any(use.army_id == army_id for use in also_in),
            "also_elsewhere": any(use.army_id != army_id for use in also_in),
            "preview_url": preview_url,
            "back_url": reverse("army", args=[army_id]),
        }

    def _preview(self, design: BaseDesign) -> Preview:
        """Prices the army as it would be after a save."""
        changes = dict.fromkeys(self._rows_that_change(), design)
        army = self.stored.army_with(changes)
        cast = cast_of(army.game, [*self.stored.oldest_first(changes), design])
        if self.row in self.stored.entry_rows:
            index = self.stored.entry_rows.index(self.row)
        else:  # It is new or removed, so it joins at the end.
            index = len(army.entries)
            army = army.changed(entries=(*army.entries, Entry.model_construct(design=design)))
        priced = price_army(army, cast)
        entry = priced.all_entries[index]
        outlook = _outlook(priced)
        if entry.benched:  # It is in no force, so it is shown as a force of its own.
            alone = army.changed(entries=(Entry.model_construct(design=design, count=entry.count),))
            priced = price_army(alone, cast)
            entry = priced.entries[0]
        return Preview(
            unit=entry.unit,
            card=card_for(priced, [entry]),
            chances=army.game.combat.chances(priced.force, entry),
            outlook=outlook,
            prices_url=reverse("details", args=[self.stored.row.pk]),
            count=entry.count,
        )

    def _rows_that_change(self) -> list[SavedEntry]:
        """Those in this army."""
        if self.row is None:
            return []
        if self.scope == "here":
            return [self.row]
        alike = [row for row in self.stored.entry_rows if row.design_id == self.row.design_id]
        return alike if self.row in alike else [*alike, self.row]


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
