"""Starting an army, its page, and the page of its cards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from armies.models import SavedEntry
from armies.pages.forms import cleaned_or_404
from armies.pages.guards import owned_army
from armies.pages.usual_game import remember_game
from armies.pages.viewing import Viewing, card_figures
from armies.rules.army import Army
from armies.rules.heading import Heading
from armies.rules.pricing import PricedArmy
from armies.samples import samples
from armies.storage.armies import StoredArmy, store_army
from armies.workbench.boarding import possible_carriers
from armies.workbench.engagements import engagements_of
from armies.workbench.entry_list import benched_lines_of, lines_of
from armies.workbench.fit import fit_of
from armies.workbench.forms import StartForm
from armies.workbench.giving import gear_choices
from armies.workbench.locking import army_change
from armies.workbench.offer_buttons import picker_context
from creations.access.htmx import HtmxRequest
from creations.access.keys import own_library_id, recovery_stamp
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError
from creations.rules.prices import Line
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.values.form_data import nested, validated

_REMOVED_IN_SIGHT = 6  # Those removed earlier are folded away.
_BANNER_FIELDS = ("name", "budget", "color")


@public
@require_POST
@once
def start_army(request: HttpRequest) -> HttpResponse:
    chosen = cleaned_or_404(StartForm(request.POST))
    if chosen["sample"]:
        army = samples()[chosen["sample"]].army
    else:
        army = _empty_army(RULESETS[chosen["ruleset"] or DEFAULT_RULESET])
    row = store_army(own_library_id(request), army)
    response = redirect("army", row.pk)
    remember_game(response, army.game)
    return response


def _empty_army(game: Ruleset) -> Army:
    budget = game.currency.first_budget if game.currency else None
    return Army.of(Heading(name="New army", ruleset=game.key, budget=budget), entries=())


@require_safe
@owned_army
def show_army(request: HtmxRequest, stored: StoredArmy) -> HttpResponse:
    opened = _opened_row(request, stored)
    removed = list(stored.row.entries.recently_removed().select_related("design"))
    context = Viewing.own(stored).context(request) | {
        "lines": lines_of(stored, opened),
        "benched_lines": benched_lines_of(stored),
        "estimate": _first_estimate(stored.priced),
        "engagements": engagements_of(stored),
        "fit": fit_of(stored) if "fit" in request.GET else None,
        "opened": opened,
        "possible_carriers": possible_carriers(stored, opened) if opened else [],
        "gear_choices": gear_choices(stored, opened) if opened else None,
        "removed_lately": removed[:_REMOVED_IN_SIGHT],
        "removed_earlier": removed[_REMOVED_IN_SIGHT:],
        **picker_context(request, stored),
        "offer_recovery": not recovery_stamp(stored.row.library_id),
    }
    if request.htmx:
        return render(request, "armies/workbench/refresh.html", context)
    return render(request, "armies/workbench/page.html", context)


def _first_estimate(priced: PricedArmy) -> Line | None:
    """The estimated price that "set your own" leads to."""
    estimates = (entry.unit.estimate for entry in priced.entries if entry.unit.estimate)
    return next(estimates, None)


def _opened_row(request: HttpRequest, stored: StoredArmy) -> SavedEntry | None:
    """The entry whose forms are unfolded. An address that names no entry opens none."""
    for row in stored.fielded_rows:
        if str(row.pk) == request.GET.get("open"):
            return row
    return None


@army_change
def change_heading(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """Only the fields that were sent change, so a stale tab cannot undo the others."""
    sent = nested(request.POST, _BANNER_FIELDS)
    heading, errors = validated(Heading, stored.row.heading.as_json() | sent)
    if heading is None:
        raise SaveRefusedError(" ".join(errors.values()))
    stored.row.set_heading(heading)
    stored.row.save()
    return redirect("army", stored.row.pk)


@require_safe
@owned_army
def show_cards(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    context = Viewing.own(stored).context(request) | {"figures": card_figures(stored.priced)}
    return render(request, "armies/workbench/cards.html", context)
