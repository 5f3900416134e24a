"""Emptying one library's bin."""

from hashlib import sha256

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from armies.library.labels import Label, labels_in, last_deleted_first
from armies.models import Battle, Night, SavedArmy, SavedEntry, ShareLink
from creations.access.bins import delete_unless_needed
from creations.access.keys import library_id_of
from creations.access.routes import public
from creations.models import KEPT_IN_THE_BIN, SavedDesign

_MOST_LISTED = 10


@public
@require_http_methods(["GET", "HEAD", "POST"])
def confirm_and_empty(request: HttpRequest) -> HttpResponse:
    """Asks first, and deletes only if the bin still holds just what the question showed."""
    library_id = library_id_of(request)
    if library_id is None:
        raise Http404
    binned = last_deleted_first(labels_in(library_id))
    if not binned:
        return _report_empty(request)
    stamp = _stamp_of(binned)
    is_answer = request.method == "POST"
    if is_answer and request.POST.get("stamp") == stamp:
        empty_bin(library_id)
        return _report_empty(request)
    context = {
        "binned": binned[:_MOST_LISTED],
        "not_listed": len(binned[_MOST_LISTED:]),
        "stamp": stamp,
        "has_changed": is_answer,
    }
    status = 409 if is_answer else 200
    return render(request, "armies/library/empty_bin.html", context, status=status)


def _report_empty(request: HttpRequest) -> HttpResponse:
    messages.success(request, "The bin is empty.")
    return redirect("library")


def _stamp_of(binned: list[Label]) -> str:
    """A hash that changes once anything has entered or left the bin."""
    contents = sorted(f"{label.kind} {label.pk} {label.deleted_at}" for label in binned)
    return sha256(",".join(contents).encode()).hexdigest()


@transaction.atomic
def empty_bin(library_id: int) -> None:
    """Deletes for good all that is in it.

    A design that an army still uses keeps working there. It only stops being listed, as it
    would after its 30 days.
    """
    SavedArmy.objects.owned_by(library_id).binned().delete()
    Battle.objects.owned_by(library_id).binned().delete()
    Night.objects.owned_by(library_id).binned().delete()
    links = ShareLink.objects.filter(Q(army__library=library_id) | Q(design__library=library_id))
    links.filter(revoked_at__isnull=False).delete()  # A frozen one holds photos.
    designs = SavedDesign.objects.owned_by(library_id).binned()
    SavedEntry.objects.filter(design__in=designs, removed_at__isnull=False).delete()
    delete_unless_needed(designs)
    designs.update(deleted_at=timezone.now() - KEPT_IN_THE_BIN)
