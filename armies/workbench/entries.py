"""The buttons beside each entry on the army page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from armies.models import SavedEntry
from armies.pages.forms import cleaned_or_404, cleaned_or_refused, row_id
from armies.rules.entry import MAX_MODELS
from armies.storage.armies import StoredArmy
from armies.workbench import benching, boarding, forms, ordering, recruiting, splitting, squads
from armies.workbench.addresses import url_of_entry
from armies.workbench.locking import army_change
from armies.workbench.ordering import ListLine
from armies.workbench.undoing import Recording
from cards.wording import sentence
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS, why_they_do_not_mix


@army_change
def add_unit(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """Takes up one of the picker's offers, whose key is sent as `design`."""
    source, _, key = request.POST.get("design", "").partition(":")
    armoury = stored.army.game.armoury
    if source == "armoury" and key in armoury:
        row = recruiting.recruit(stored, armoury[key].design)
    else:
        own = _own_design(stored, row_id(key))
        row = recruiting.recruit(stored, own.design, own)
    messages.success(request, sentence(f"Added {row}"))
    return redirect(url_of_entry(row))


def _own_design(stored: StoredArmy, design_id: int) -> SavedDesign:
    own = get_object_or_404(SavedDesign.objects.owned_by(stored.row.library_id), pk=design_id)
    if own.ruleset != stored.row.ruleset:
        reason = why_they_do_not_mix(RULESETS[own.ruleset], stored.army.game)
        raise SaveRefusedError(f"{own} {reason}")
    return own


@army_change
def add_crew(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    missing = stored.priced_entry(row).unit.missing_crew
    if missing is None:
        raise SaveRefusedError(f"{row} needs no more crew.")
    design = stored.army.game.armoury[missing.armoury_key].design
    crew = recruiting.add_crew(stored, row, design, missing.count)
    return redirect(url_of_entry(crew))


@army_change
def add_mount(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    mount = stored.priced_entry(row).unit.mount
    if mount is None:
        raise SaveRefusedError(f"{row} has nothing of its own to ride.")
    design = stored.army.game.armoury[mount.armoury_key].design
    recruiting.add_mount(stored, row, design)
    return redirect(url_of_entry(row))


@army_change
def change_count(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """+ and − send a step, not a number, so that quick clicks and other tabs all count."""
    row = listed_row(stored, entry_id)
    step = request.POST.get("step")
    if step == "more":
        row.count = min(row.count + 1, MAX_MODELS)
    elif step == "fewer":
        row.count = max(row.count - 1, 1)
    else:
        row.count = cleaned_or_refused(forms.CountForm(request.POST))["count"]
    row.save()
    return redirect(url_of_entry(row))


@army_change
def name_models(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """More names than models raise the count. That has an Undo, and so has losing several names."""
    row = listed_row(stored, entry_id)
    names = cleaned_or_refused(forms.NamesForm(request.POST, row.count))["names"]
    recording = Recording(stored.row)
    needs_more_models = len(names) > row.count
    replaced = set(row.names[: row.count]) - set(names)
    row.names = list(names)
    row.count = max(row.count, len(names))
    row.save()
    if needs_more_models:
        recording.offer_undo(request, f"{row} now has {row.count} models, one for each name")
    elif len(replaced) > 1:
        recording.offer_undo(request, f"Replaced {len(replaced)} names of {row}")
    return redirect(url_of_entry(row))


@army_change
def bench_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """The button sends the state that it wants, so a second tab cannot turn it back by chance."""
    row = listed_row(stored, entry_id)
    recording = Recording(stored.row)
    if cleaned_or_refused(forms.BenchForm(request.POST))["benched"]:
        benching.leave_at_home(stored, [row])
        recording.offer_undo(request, f"Left {row} at home")
        return redirect("army", stored.row.pk)
    joined = benching.bring_along(stored, [row])
    recording.offer_undo(request, f"Brought {row} along")
    return redirect(url_of_entry(joined.get(row, row)))


@army_change
def place_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """Takes any of an open entry's three forms. What is not sent stays as it is."""
    row = listed_row(stored, entry_id)
    if "squad" in request.POST:
        squad = cleaned_or_refused(forms.SquadForm(request.POST))["squad"]
        squads.join_squad(stored, [row], squad)
    if "counted" in request.POST:
        row.counted = cleaned_or_refused(forms.CountedForm(request.POST))["counted"]
        row.save()
    if "aboard" in request.POST:
        carrier_id = cleaned_or_404(forms.AboardForm(request.POST))["aboard"]
        carrier = None if carrier_id is None else boarding.carrier_row(stored, carrier_id)
        ordering.check_fielded(stored, [row])
        boarding.put_aboard(stored, [row], carrier)
    return redirect(url_of_entry(row, opened=True))


@army_change
def rename_squad(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    name = cleaned_or_refused(forms.SquadForm(request.POST))["squad"]
    squads.rename_squad(stored, row, name)
    return redirect(url_of_entry(row))


@army_change
def move_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    way = cleaned_or_404(forms.MoveForm(request.POST))["way"]
    whole_squad = way in ("squad-up", "squad-down")
    step = -1 if way in ("up", "squad-up") else 1
    ordering.move(stored, ListLine(row, whole_squad), step)
    return redirect(url_of_entry(row, opened=not whole_squad))


@army_change
def split_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    leaving = cleaned_or_refused(forms.SplitForm(request.POST))["count"]
    part = splitting.split(stored, row, leaving)
    return redirect(url_of_entry(part, opened=True))


@army_change
def duplicate_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    copy = recruiting.duplicate(stored, listed_row(stored, entry_id))
    return redirect(url_of_entry(copy))


@army_change
def remove_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = get_object_or_404(stored.row.entries, pk=entry_id)
    if row.removed_at is None:
        benching.remove(stored, [row])
        undo_url = reverse("restore-entry", args=[stored.row.pk, row.pk])
        messages.success(request, sentence(f"Removed {row}"), extra_tags=undo_url)
    return redirect("army", stored.row.pk)


@army_change
def restore_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = get_object_or_404(stored.row.entries, pk=entry_id)
    recruiting.bring_back(stored, row)
    return redirect(url_of_entry(row))


def listed_row(stored: StoredArmy, entry_id: int) -> SavedEntry:
    """The entry that a button belongs to. One that was removed is refused; any other is a 404."""
    row = stored.find_row(entry_id)
    if row is None:
        get_object_or_404(stored.row.entries, pk=entry_id)
        raise SaveRefusedError("That unit was removed in another tab. Reload to see the army.")
    return row
