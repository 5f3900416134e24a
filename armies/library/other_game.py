"""Copying an army to another game: a preview, the copy, and its list of guesses afterwards."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from armies.models import SavedArmy
from armies.pages.guards import owned_army
from armies.rules.adoption import Adoption, CopyNotes, adopt, adopters_of
from armies.rules.disclosure import disclosure_of
from armies.storage.armies import StoredArmy, store_army
from creations.access.once import once
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS

_CHANGED_MEANWHILE = "The army has changed since that preview. This is how it would be copied now."


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def copy_to_game(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    ruleset = request.GET.get("ruleset", "")
    if ruleset not in adopters_of(stored.row.ruleset):
        raise Http404
    adoption = adopt(stored.priced, RULESETS[ruleset])  # Slow, so before the transaction.
    if request.method != "POST":
        return _preview(request, stored, adoption)
    try:
        return _make_copy(request, stored, adoption)
    except SaveRefusedError as error:
        return _preview(request, stored, adoption, str(error), error.status)


def _preview(
    request: HttpRequest,
    stored: StoredArmy,
    adoption: Adoption,
    refusal: str = "",
    status: int = 200,
) -> HttpResponse:
    context = {
        "original": stored.row,
        "stamp": stored.army.fingerprint,
        "priced": adoption.priced,
        "notes": adoption.notes,
        "warnings": disclosure_of(adoption.priced).warnings,
        "refusal": refusal,
    }
    return render(request, "armies/library/copy_preview.html", context, status=status)


@once
@transaction.atomic
def _make_copy(request: HttpRequest, stored: StoredArmy, adoption: Adoption) -> HttpResponse:
    if request.POST.get("stamp") != stored.army.fingerprint:
        raise SaveRefusedError(_CHANGED_MEANWHILE, status=409)
    row = store_army(stored.row.library_id, adoption.priced.whole_army)
    SavedArmy.objects.filter(pk=row.pk).update(copy_notes=adoption.notes.model_dump())
    pinned = [position for position, entry in enumerate(stored.entry_rows) if entry.pinned]
    row.entries.filter(position__in=pinned).update(pinned=True)
    messages.success(request, "This is the copy. The original is still in your library.")
    return redirect("army", row.pk)


@require_safe
@owned_army
def show_copy_notes(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    if stored.row.copy_notes is None:
        raise Http404
    context = {"copy": stored.row, "notes": CopyNotes.model_validate(stored.row.copy_notes)}
    return render(request, "armies/library/copy_notes.html", context)
