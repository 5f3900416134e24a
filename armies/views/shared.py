"""What an opponent sees, and can copy, through a share link."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from armies.deck import full_deck
from armies.disclosure import disclosure_of
from armies.links import priced_now, share_url
from armies.models import ShareLink
from armies.rules.snapshot import has_changed
from armies.stored import store_army
from armies.views.guards import shared_army
from armies.views.viewing import Viewing, for_opponent
from creations.keys import own_library_id
from creations.once import once
from creations.refusals import refusal
from creations.shelving import shelve


@require_safe
@shared_army
def page(request: HttpRequest, link: ShareLink) -> HttpResponse:
    viewing = Viewing.through(link)
    context = {
        "disclosure": disclosure_of(viewing.priced),
        "deck": full_deck(viewing.priced),
        "url": share_url(request, link),
        "changed": link.snapshot and has_changed(link.snapshot, priced_now(link.subject).army),
    }
    return render(request, "armies/shared.html", viewing.context(request) | context)


@require_safe
@shared_army
def preview(request: HttpRequest, link: ShareLink) -> HttpResponse:
    if not link.preview:
        raise Http404
    return HttpResponse(bytes(link.preview), "image/jpeg")


@require_POST
@for_opponent
@once
def copy(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    army = viewing.priced.army
    if "unit" not in request.POST:
        messages.success(request, "This copy is yours to change.")
        return redirect("army", store_army(own_library_id(request), army).pk)
    designs = {entry.design.fingerprint: entry.design for entry in army.entries}
    if (design := designs.get(request.POST.get("unit", ""))) is None:
        return refusal(request, 409, "That unit has changed", "Go back, reload, and copy it again.")
    shelve(own_library_id(request), army.ruleset, design)
    messages.success(request, f"{design.name} is in your library, and on offer beside your armies.")
    return redirect("library")
