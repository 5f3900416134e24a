"""The buttons beside each entry on the army page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from armies.models import SavedEntry
from armies.pages.guards import army_change, entry_of, row_id
from armies.rules.entry import MAX_MODELS, EntryFields
from armies.rules.tree import order_after_moving
from armies.storage.armies import StoredArmy
from armies.workbench import changes
from cards.wording import sentence
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS, why_they_do_not_mix
from creations.values.form_data import validated


def back_to(row: SavedEntry, opened: bool = False) -> HttpResponse:
    query = f"?open={row.pk}" * opened
    return redirect(f"{reverse('army', args=[row.army_id])}{query}#entry-{row.pk}")


def _placement(**typed: object) -> EntryFields:
    placement, errors = validated(EntryFields, typed)
    if placement is None:
        raise SaveRefusedError(" ".join(errors.values()))
    return placement


@army_change
def add_unit(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    source, _, key = request.POST.get("design", "").partition(":")
    ready = stored.army.game.armoury
    if source == "armoury" and key in ready:
        row = changes.recruit(stored, ready[key].design, None)
    else:
        designs = SavedDesign.objects.filter(library_id=stored.row.library_id)
        own = get_object_or_404(designs, pk=row_id(key))
        if own.ruleset != stored.row.ruleset:
            raise SaveRefusedError(
                f"{own} {why_they_do_not_mix(RULESETS[own.ruleset], stored.army.game)}"
            )
        row = changes.recruit(stored, own.design, own)
    messages.success(request, sentence(f"Added {row.design.design.name}"))
    return back_to(row)


@army_change
def add_crew(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = entry_of(stored, entry_id)
    missing = stored.priced.entries[stored.rows.index(row)].unit.missing_crew
    if missing is None:
        raise SaveRefusedError(f"{row} needs no more crew.")
    design = stored.army.game.armoury[missing.armoury_key].design
    return back_to(changes.add_crew(stored, row, design, missing.count))


@army_change
def add_mount(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = entry_of(stored, entry_id)
    usual = stored.priced.entries[stored.rows.index(row)].unit.mount
    if usual is None:
        raise SaveRefusedError(f"{row} has nothing of its own to ride.")
    design = stored.army.game.armoury[usual.armoury_key].design
    return back_to(changes.add_mount(stored, row, design))


@army_change
def change_count(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """+ and − send a step, not a number, so that quick clicks and other tabs all count."""
    row = entry_of(stored, entry_id)
    if step := {"more": 1, "fewer": -1}.get(request.POST.get("step", "")):
        row.count = min(MAX_MODELS, max(1, row.count + step))
    else:
        row.count = _placement(count=request.POST.get("count", "").strip() or 0).count
    row.save()
    return back_to(row)


@army_change
def place_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row, sent = entry_of(stored, entry_id), request.POST
    if "squad" in sent:
        changes.enlist(stored, row, _placement(squad=sent["squad"]).squad)
    if "counted" in sent:
        row.counted = _placement(counted=sent["counted"]).counted
    if "aboard" in sent:
        changes.board(stored, row, row_id(str(sent["aboard"])) if sent["aboard"] else None)
    row.save()
    return back_to(row, opened=True)


@army_change
def rename_squad(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = entry_of(stored, entry_id)
    changes.rename_squad(stored, row, _placement(squad=request.POST.get("squad")).squad)
    return back_to(row)


@army_change
def move_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row, way = entry_of(stored, entry_id), request.POST.get("way", "")
    whole_squad, step = way.startswith("squad"), -1 if way.endswith("up") else 1
    order = order_after_moving(stored.priced, stored.rows.index(row), whole_squad, step)
    changes.reorder(stored, order)
    return back_to(row, opened=not whole_squad)


@army_change
def split_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    leaving = _placement(count=request.POST.get("count")).count
    return back_to(changes.split(stored, entry_of(stored, entry_id), leaving), opened=True)


@army_change
def duplicate_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    return back_to(changes.duplicate(stored, entry_of(stored, entry_id)))


@army_change
def remove_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = get_object_or_404(stored.row.entries, pk=entry_id)
    if row.removed_at is None:
        changes.remove(row)
        undo = reverse("restore-entry", args=[stored.row.pk, row.pk])
        messages.success(request, sentence(f"Removed {row.design.design.name}"), extra_tags=undo)
    return redirect("army", stored.row.pk)


@army_change
def restore_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = get_object_or_404(stored.row.entries, pk=entry_id)
    changes.bring_back(stored, row)
    return back_to(row)
