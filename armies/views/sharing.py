"""The owner's side of share links."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.links import live_link, share_url
from armies.stored import StoredArmy
from armies.views.guards import locked, owned_army
from armies.views.viewing import Viewing


@require_http_methods(["GET", "HEAD", "POST"])
@locked
@owned_army
def page(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    if request.method == "POST":
        live_link(stored.row)
        return redirect("share", stored.row.pk)
    link = stored.row.links.filter(revoked_at=None).first()
    context = Viewing.own(stored).context(request) | {"url": link and share_url(request, link)}
    return render(request, "armies/share.html", context)
