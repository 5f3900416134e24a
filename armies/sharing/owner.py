"""The owner's side of share links, for an army or a single design."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from armies.files.discord_text import as_discord_text
from armies.files.text_export import MARKUPS, as_text
from armies.models import SavedArmy, ShareLink, Subject
from armies.pages.addresses import is_only_local, share_url, site_url
from armies.pages.forms import cleaned_or_404
from armies.pages.guards import owned_army, owned_design
from armies.pages.viewing import Viewing
from armies.rules.comparison import compare
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen, has_changed, thawed
from armies.sharing.forms import MakeLinkForm, ReopenForm, RevokeForm
from armies.sharing.previews import draw_preview, has_preview
from armies.storage.armies import StoredArmy
from armies.storage.links import live_link, new_link, priced_now
from creations.access.limits import check_room, count_request
from creations.access.once import once
from creations.models import SavedDesign
from creations.rules.prices import marked_sum

_LINKS_WITH_A_SUMMARY = 5  # The newest. Older frozen links only lead to the Compare page.


@dataclass(frozen=True)
class ListedLink:
    link: ShareLink
    url: str
    has_changed: bool = False  # Whether the army has, since the link was frozen.
    changes: str = ""  # How, in a few sentences.
    lacks_preview: bool = False
    has_old_preview: bool = False

    @property
    def frozen_total(self) -> str:
        assert self.link.snapshot
        report = self.link.snapshot["report"]
        return marked_sum(Fraction(report["total"]), report["estimated"])


@dataclass(frozen=True)
class ExportedText:
    key: str
    title: str
    text: str


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def share_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    if request.method == "POST":
        return _change_links(request, stored.row)
    context = {
        **Viewing.own(stored).context(request),
        **_links_context(request, stored.row, stored.priced),
        "exports": _exported_texts(stored.priced),
    }
    return render(request, "armies/sharing/army_links.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@owned_design
def share_design(request: HttpRequest, row: SavedDesign) -> HttpResponse:
    if request.method == "POST":
        return _change_links(request, row)
    context = {"design": row, **_links_context(request, row, priced_now(row))}
    return render(request, "armies/sharing/design_links.html", context)


def _exported_texts(priced: PricedArmy) -> list[ExportedText]:
    texts = [ExportedText("discord", "Discord: a line for each unit", as_discord_text(priced))]
    for key, markup in MARKUPS.items():
        texts.append(ExportedText(key, markup.title, as_text(priced, markup)))
    return texts


def _links_context(request: HttpRequest, subject: Subject, priced: PricedArmy) -> dict[str, Any]:
    live_links = []
    frozen_links: list[ListedLink] = []
    for link in ShareLink.objects.to(subject).open():
        url = share_url(request, link)
        if not link.snapshot:
            lacks_preview = bool(priced.bench) and not has_preview(link, with_a_bench=True)
            is_old = link.previewed_at is not None and link.previewed_at < subject.updated_at
            listed = ListedLink(link, url, lacks_preview=lacks_preview, has_old_preview=is_old)
            live_links.append(listed)
        elif not has_changed(link.snapshot, priced.army):
            frozen_links.append(ListedLink(link, url))
        else:
            is_recent = len(frozen_links) < _LINKS_WITH_A_SUMMARY
            changes = compare(thawed(link.snapshot), priced).summary if is_recent else ""
            frozen_links.append(ListedLink(link, url, has_changed=True, changes=changes))
    return {
        "live_links": live_links,
        "frozen_links": frozen_links,
        "only_local": is_only_local(site_url(request)),
    }


def _change_links(request: HttpRequest, subject: Subject) -> HttpResponse:
    """Does what the pressed button asks: Make, Revoke, or the Undo of Revoke."""
    if "make" in request.POST:
        return _make_with_preview(request, subject)
    if "revoke" in request.POST:
        return _revoke(request, subject)
    return _reopen(request, subject)


def _make_with_preview(request: HttpRequest, subject: Subject) -> HttpResponse:
    """Makes a link, then draws its preview. Drawing is slow, so is outside the transaction."""
    freezes = cleaned_or_404(MakeLinkForm(request.POST))["make"] == "frozen"
    count_request(request, "print requests")
    response = _make(request, subject, freezes)
    links = ShareLink.objects.to(subject).open()
    newest = links.frozen().first() if freezes else links.live().first()
    if newest:
        draw_preview(newest)
    return response


@once
@transaction.atomic
def _make(request: HttpRequest, subject: Subject, freezes: bool) -> HttpResponse:
    if freezes and isinstance(subject, SavedArmy):
        check_room(ShareLink.objects.to_armies_in(subject.library_id).open(), "share links")
        new_link(subject, frozen(priced_now(subject)))
    else:
        live_link(subject)
    return redirect(request.path)


@once
def _revoke(request: HttpRequest, subject: Subject) -> HttpResponse:
    link_id = cleaned_or_404(RevokeForm(request.POST))["revoke"]
    link = get_object_or_404(ShareLink.objects.to(subject), pk=link_id)
    link.revoked_at = timezone.now()
    link.save(update_fields=["revoked_at"])
    undo_url = f"{request.path}?reopen={link.pk}"
    messages.success(request, "Revoked: that link now opens nothing.", extra_tags=undo_url)
    return redirect(request.path)


@once
def _reopen(request: HttpRequest, subject: Subject) -> HttpResponse:
    link_id = cleaned_or_404(ReopenForm(request.GET))["reopen"]
    link = get_object_or_404(ShareLink.objects.to(subject), pk=link_id)
    link.revoked_at = None
    link.save(update_fields=["revoked_at"])
    return redirect(request.path)
