"""Starting an army, and its page."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from armies.models import SavedEntry
from armies.pages.guards import army_change, owned_army
from armies.pages.viewing import Viewing, card_figures
from armies.rules.army import Army
from armies.rules.heading import Heading
from armies.rules.tree import TreeRow, rows_of, totals_with_all_aboard, tree_of
from armies.samples import samples
from armies.storage.armies import StoredArmy, store_army
from armies.workbench.changes import carries
from armies.workbench.picker import Offer, offers
from creations.access.keys import own_library_id, recovery_stamp
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError
from creations.rules.prices import Currency
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.values.form_data import validated


@public
@require_POST
@once
def start_army(request: HttpRequest) -> HttpResponse:
    key, game = (
        request.POST.get("sample"),
        RULESETS.get(request.POST.get("ruleset", DEFAULT_RULESET)),
    )
    if game is None or (key and key not in samples()):
        raise Http404
    budget = game.currency.first_budget if game.currency else None
    empty = Army.of(Heading(name="New army", ruleset=game.key, budget=budget), entries=())
    army = samples()[key].army if key else empty
    return redirect("army", store_army(own_library_id(request), army).pk)


@dataclass(frozen=True)
class ListRow:
    """A row of the tree, with what the page needs beside it."""

    tree: TreeRow
    saved: SavedEntry  # For a Squad, its first member.
    with_all_aboard: Fraction | None = None


@require_safe
@owned_army
def show_army(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    query, only_fitting = request.GET.get("q", "")[:200], "fits" in request.GET
    opened = next((row for row in stored.rows if str(row.pk) == request.GET.get("open")), None)
    context = Viewing.own(stored).context(request) | {
        "rows": _list_rows(stored),
        "removed": list(stored.row.entries.recently_removed().select_related("design")),
        "opened": opened,
        "possible_carriers": _possible_carriers(stored, opened) if opened else [],
        "offers": _offer_groups(stored, query, only_fitting),
        "query": query,
        "only_fitting": only_fitting,
        "offer_recovery": not recovery_stamp(stored.row.library_id),
    }
    fragment = request.headers.get("HX-Request")
    return render(
        request,
        "armies/workbench/refresh.html" if fragment else "armies/workbench/page.html",
        context,
    )


def _offer_groups(stored: StoredArmy, query: str, only_fitting: bool) -> list[tuple[str, str]]:
    groups = groupby(offers(stored, query, only_fitting), attrgetter("group"))
    look = stored.army.color, stored.priced.currency
    return [(title, _offer_buttons(tuple(group), *look)) for title, group in groups]


@lru_cache(maxsize=512)
def _offer_buttons(offers: tuple[Offer, ...], color: str, currency: Currency | None) -> str:
    """These are most of the page, and seldom change. Their addresses are relative to it."""
    context = {"offers": offers, "color": color, "currency": currency}
    return render_to_string("armies/workbench/offers.html", context)


def _list_rows(stored: StoredArmy) -> list[ListRow]:
    priced, rows = stored.priced, []
    loads = totals_with_all_aboard(priced)
    for row in rows_of(tree_of(priced)):
        if entry := row.branch.entry:
            rows.append(ListRow(row, stored.rows[entry.index], loads.get(entry.index)))
        elif squad := row.branch.squad:
            rows.append(ListRow(row, stored.rows[squad.members[0].index]))
    return rows


def _possible_carriers(stored: StoredArmy, opened: SavedEntry) -> list[SavedEntry]:
    index = stored.rows.index(opened)
    return [row for other, row in enumerate(stored.rows) if not carries(stored, index, other)]


@army_change
def change_heading(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """Only the fields that were sent change, so a stale tab cannot undo the others."""
    sent = {
        name: request.POST[name] for name in ("name", "budget", "color") if name in request.POST
    }
    changed, errors = validated(Heading, stored.row.heading.as_json() | sent)
    if changed is None:
        raise SaveRefusedError(" ".join(errors.values()))
    stored.row.set_heading(changed)
    stored.row.save()
    return redirect("army", stored.row.pk)


@require_safe
@owned_army
def show_cards(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    context = Viewing.own(stored).context(request) | {"figures": card_figures(stored.priced)}
    return render(request, "armies/workbench/cards.html", context)
