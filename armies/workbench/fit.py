"""Fit to budget, on the army page: the proposal, its pins, and the player's yes."""

from dataclasses import dataclass
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from armies.models import SavedEntry
from armies.pages.forms import cleaned_or_refused
from armies.rules.fitting import fit_to_budget
from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy, load
from armies.workbench import benching, forms, splitting
from armies.workbench.addresses import url_of_entry
from armies.workbench.entries import listed_row
from armies.workbench.locking import army_change
from armies.workbench.undoing import Recording
from creations.refusals import SaveRefusedError
from creations.rules.force import PricedEntry
from creations.values.phrases import counted


@dataclass(frozen=True)
class Staying:
    """Some models of an entry that would stay at home."""

    row: SavedEntry
    entry: PricedEntry
    models: int
    is_carried: bool  # Whether it stays because its carrier does.

    @property
    def names(self) -> tuple[str, ...]:
        """Of those that stay, who are an entry's last models."""
        return self.entry.names[self.entry.count - self.models :]


@dataclass(frozen=True)
class Fit:
    staying: list[Staying]
    pinned: list[SavedEntry]
    result: PricedArmy

    @property
    def models(self) -> int:
        return sum(staying.models for staying in self.staying)

    @property
    def stamp(self) -> str:
        """Tells whether the proposal that the player confirms is still the one that they saw."""
        facts = [(staying.row.pk, staying.models) for staying in self.staying]
        return sha256(repr((facts, self.result.total)).encode()).hexdigest()[:16]


def fit_of(stored: StoredArmy) -> Fit | None:
    """None for an army that is within its budget."""
    if not stored.priced.excess:
        return None
    entries = stored.priced.entries
    pinned = [entry for entry in entries if stored.row_of(entry).pinned]
    proposal = fit_to_budget(stored.priced, {entry.index for entry in pinned})
    staying = []
    for index, models in proposal.staying.items():
        entry = entries[index]
        is_carried = entry.carrier in proposal.staying
        staying.append(Staying(stored.row_of(entry), entry, models, is_carried))
    return Fit(staying, [stored.row_of(entry) for entry in pinned], proposal.result)


@army_change
def pin_entry(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    row = listed_row(stored, entry_id)
    row.pinned = cleaned_or_refused(forms.PinForm(request.POST))["pinned"]
    row.save(update_fields=["pinned"])
    if "fit" in request.GET:
        return redirect(reverse("army", args=[stored.row.pk], query={"fit": "on"}, fragment="fit"))
    return redirect(url_of_entry(row, opened=True))


@army_change
def confirm_fit(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    fit = fit_of(stored)
    if fit is None or fit.stamp != request.POST.get("stamp"):
        raise SaveRefusedError("The army has changed since that proposal. Nobody was left at home.")
    recording = Recording(stored.row)
    benched = [staying for staying in fit.staying if not staying.is_carried]
    whole = [staying.row for staying in benched if staying.models == staying.row.count]
    benching.leave_at_home(stored, whole)
    for staying in benched:
        if staying.row not in whole:
            _leave_some_at_home(load(stored.row), staying)
    recording.offer_undo(request, f"Left {counted(fit.models, 'model')} at home")
    return redirect("army", stored.row.pk)


def _leave_some_at_home(stored: StoredArmy, staying: Staying) -> None:
    part = splitting.split(stored, listed_row(stored, staying.row.pk), staying.models)
    benching.leave_at_home(stored, [part])
