"""What an opponent sees, and can copy, through a share link."""

from dataclasses import replace
from functools import lru_cache

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from armies.models import ShareLink
from armies.pages.guards import shared_army
from armies.pages.viewing import Viewing, card_figures, for_opponent
from armies.rules.disclosure import disclosure_of
from armies.rules.snapshot import has_changed
from armies.storage.armies import store_army
from armies.storage.links import priced_now, share_url, state_of
from creations.access.keys import own_library_id
from creations.access.once import once
from creations.refusals import refusal
from creations.shelving import shelve


@require_safe
@shared_army
def show_shared(request: HttpRequest, link: ShareLink) -> HttpResponse:
    viewing, shown = _shown(link, link.token, state_of(link.subject))
    viewing = replace(viewing, link=link)  # The remembered one may lack its newest preview.
    context = viewing.context(request) | shown | {"url": share_url(request, link)}
    return render(request, "armies/sharing/opponent.html", context)


@lru_cache(maxsize=32)
def _shown(link: ShareLink, token: str, state: object) -> tuple[Viewing, dict[str, object]]:
    """What is the same for every visitor. `token` and `state` only tell the cache when it is."""
    viewing = Viewing.through(link)
    priced = viewing.priced
    units = {"priced": priced, "keyed_entries": viewing.keyed_entries}
    return viewing, {
        "disclosure": disclosure_of(priced),
        "figures": card_figures(priced),
        "muster": render_to_string("armies/sharing/muster.html", units),
        "ledger": render_to_string("armies/sharing/ledger.html", units),
        "changed": link.snapshot and has_changed(link.snapshot, priced_now(link.subject).army),
    }


@require_safe
@shared_army
def send_preview(request: HttpRequest, link: ShareLink) -> HttpResponse:
    if not link.preview:
        raise Http404
    return HttpResponse(bytes(link.preview), "image/jpeg")


@require_POST
@for_opponent
@once
def copy_to_library(request: HttpRequest, viewing: Viewing) -> HttpResponse:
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
