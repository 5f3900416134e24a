"""What an opponent sees, and can copy, through a share link."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from armies.models import ShareLink
from armies.pages.addresses import share_url, site_url
from armies.pages.guards import shared_army
from armies.pages.viewing import Viewing, for_opponent
from armies.rules.army import Army
from armies.sharing.listing import listing_of
from armies.sharing.previews import chat_description, has_a_bench, has_preview
from armies.storage.armies import store_army
from creations.access.keys import own_library_id
from creations.access.once import once
from creations.refusals import refusal
from creations.shelving import shelve


@require_safe
@shared_army
def show_shared(request: HttpRequest, link: ShareLink) -> HttpResponse:
    listing = listing_of(link)
    # The link in a cached listing may lack its newest preview.
    viewing = replace(listing.viewing, link=link)
    context = viewing.context(request) | {
        "listing": listing,
        "description": chat_description(link, viewing.priced),
        "has_preview": has_preview(link, listing.has_a_bench),
        "url": share_url(request, link),
        "preview_url": site_url(request) + reverse("shared-preview", args=[link.token]),
    }
    return render(request, "armies/sharing/opponent.html", context)


@require_safe
@shared_army
def send_preview(request: HttpRequest, link: ShareLink) -> HttpResponse:
    if not has_preview(link, has_a_bench(link)) or not link.preview:
        raise Http404
    return HttpResponse(bytes(link.preview), "image/jpeg")


@require_POST
@for_opponent
@once
def copy_to_library(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """Copies the whole army, or the one design whose fingerprint is sent as `unit`."""
    fingerprint = request.POST.get("unit")
    if fingerprint is None:
        return _copy_army(request, viewing.priced.army)
    return _copy_design(request, viewing.priced.army, fingerprint)


def _copy_army(request: HttpRequest, army: Army) -> HttpResponse:
    copy = store_army(own_library_id(request), army)
    messages.success(request, "This copy is yours to change.")
    return redirect("army", copy.pk)


def _copy_design(request: HttpRequest, army: Army, fingerprint: str) -> HttpResponse:
    designs = {entry.design.fingerprint: entry.design for entry in army.entries}
    design = designs.get(fingerprint)
    if design is None:
        return refusal(request, 409, "That unit has changed", "Go back, reload, and copy it again.")
    shelve(own_library_id(request), army.ruleset, design)
    messages.success(request, f"{design.name} is in your library, and on offer beside your armies.")
    return redirect("library")
