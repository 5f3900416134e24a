"""The page that compares an army with one of its frozen links, another army, or a pasted link."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from armies.models import SavedArmy, ShareLink
from armies.pages.forms import cleaned_or_refused, row_id
from armies.pages.guards import owned_army
from armies.pages.viewing import Viewing
from armies.rules.comparison import compare
from armies.rules.pricing import PricedArmy
from armies.sharing.forms import PastedLinkForm
from armies.storage.armies import StoredArmy, load
from armies.storage.links import army_behind, shown_by
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class _Other:
    """What the army is compared with."""

    priced: PricedArmy
    frozen_at: datetime | None = None  # If it is the same army, as it was.


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def show_comparison(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """`?with=` is "link-" or "army-" and a row's key. Without it, the newest frozen link is taken.

    A pasted link comes by POST, which keeps its token out of logs and of the browser's history.
    """
    links = ShareLink.objects.to(stored.row).open().frozen()
    armies = SavedArmy.objects.shelved_in(stored.row.library_id).exclude(pk=stored.row.pk)
    comparable = armies.filter(ruleset=stored.row.ruleset)
    listed_links = list(links.values("pk", "created_at"))
    chosen = request.GET.get("with", "")
    if not chosen and listed_links:
        chosen = f"link-{listed_links[0]['pk']}"
    context = Viewing.own(stored).context(request) | {
        "links": listed_links,
        "armies": list(comparable.order_by("-updated_at").values("pk", "name")),
        "chosen": "" if request.method == "POST" else chosen,
        "pasted": request.POST.get("link", ""),
    }
    status = 200
    try:
        if request.method == "POST":
            context |= _compared(stored.priced, _pasted(request))
        elif chosen:
            context |= _compared(stored.priced, _chosen(chosen, links, armies))
    except SaveRefusedError as error:
        context["failure"] = str(error)
        status = error.status
    return render(request, "armies/sharing/compare.html", context, status=status)


def _pasted(request: HttpRequest) -> _Other:
    return _Other(army_behind(cleaned_or_refused(PastedLinkForm(request.POST))["link"]))


def _chosen(chosen: str, links: QuerySet[ShareLink], armies: QuerySet[SavedArmy]) -> _Other:
    kind, _, key = chosen.partition("-")
    if kind == "link":
        link = links.filter(pk=row_id(key)).first()
        if link is None:
            raise SaveRefusedError("That frozen link is revoked, or not this army’s.", status=404)
        return _Other(shown_by(link), link.created_at)
    row = armies.filter(pk=row_id(key)).first()
    if row is None:
        raise SaveRefusedError("That army is in the bin, or not in your library.", status=404)
    return _Other(load(row).priced)


def _compared(mine: PricedArmy, other: _Other) -> dict[str, Any]:
    theirs = other.priced.army
    if theirs.ruleset != mine.army.ruleset:
        raise SaveRefusedError(
            f"{theirs.name} is for {theirs.game.title}, and this army is for "
            f"{mine.army.game.title}. Their units have different stats, so the two "
            "armies cannot be compared."
        )
    return {"comparison": compare(other.priced, mine), "frozen_at": other.frozen_at}
