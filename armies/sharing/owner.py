"""The owner's side of share links, for an army or a single design."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from armies.files.text_export import MARKUPS, as_text
from armies.models import SavedArmy, ShareLink
from armies.pages.guards import owned_army, owned_design, row_id
from armies.pages.viewing import Viewing
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen, has_changed
from armies.storage import links
from armies.storage.armies import StoredArmy
from creations.access.limits import check_room, count_request
from creations.access.once import once
from creations.models import SavedDesign


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def share_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    if request.method == "POST":
        return _act(request, stored.row, stored.priced)
    texts = [(key, markup.title, as_text(stored.priced, markup)) for key, markup in MARKUPS.items()]
    context = Viewing.own(stored).context(request) | _links(request, stored.row, stored.priced)
    return render(request, "armies/sharing/army_links.html", context | {"texts": texts})


@require_http_methods(["GET", "HEAD", "POST"])
@owned_design
def share_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    priced = links.priced_now(row)
    if request.method == "POST":
        return _act(request, row, priced)
    return render(
        request, "armies/sharing/design_links.html", {"design": row} | _links(request, row, priced)
    )


def _links(request: HttpRequest, subject: links.Subject, priced: PricedArmy) -> dict[str, Any]:
    shown = [
        (
            link,
            links.share_url(request, link),
            link.snapshot and has_changed(link.snapshot, priced.army),
        )
        for link in links.links_to(subject).filter(revoked_at=None)
    ]
    return {
        "live": [row for row in shown if not row[0].snapshot],
        "frozen": [row for row in shown if row[0].snapshot],
        "only_local": links.is_only_local(links.site_url(request)),
    }


def _act(request: HttpRequest, subject: links.Subject, priced: PricedArmy) -> HttpResponse:
    if "make" in request.POST:
        count_request(request, "print requests")
    response = _change_links(request, subject, priced)
    if "make" in request.POST:  # After the transaction, since drawing takes a moment.
        is_live = request.POST["make"] != "frozen"
        open_links = links.links_to(subject).filter(revoked_at=None, snapshot__isnull=is_live)
        for link in open_links[:1]:
            links.draw_preview(link)
    return response


@once
@transaction.atomic
def _change_links(request: HttpRequest, subject: links.Subject, priced: PricedArmy) -> HttpResponse:
    if request.POST.get("make") == "frozen" and isinstance(subject, SavedArmy):
        open_links = ShareLink.objects.filter(
            army__library=subject.library_id, army__deleted_at=None, revoked_at=None
        )
        check_room(open_links, "share links")
        links.new_link(subject, frozen(priced))
    elif "make" in request.POST:
        links.live_link(subject)
    elif "revoke" in request.POST:
        link = _own_link(subject, request.POST.get("revoke", ""))
        ShareLink.objects.filter(pk=link.pk).update(revoked_at=timezone.now())
        undo = f"{request.path}?reopen={link.pk}"
        messages.success(request, "Revoked: that link now opens nothing.", extra_tags=undo)
    else:
        link = _own_link(subject, request.GET.get("reopen", ""))
        ShareLink.objects.filter(pk=link.pk).update(revoked_at=None)
    return redirect(request.path)


def _own_link(subject: links.Subject, typed: str) -> ShareLink:
    return get_object_or_404(links.links_to(subject), pk=row_id(typed))
