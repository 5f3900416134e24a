"""The host's form: a night's name and terms, for a new night and until its battle starts."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from armies.models import Night, SavedArmy
from armies.nights.changing import before_the_battle
from armies.nights.guards import hosted_night
from armies.nights.guests import take_seat
from armies.nights.table import terms_of
from armies.nights.terms_form import TermsForm
from armies.pages.forms import row_id
from armies.pages.usual_game import usual_game
from armies.rules.terms import Terms
from creations.access.keys import library_id_of, own_library_id
from creations.access.limits import check_room
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS


@public
@require_http_methods(["GET", "HEAD", "POST"])
@once
def host_night(request: HttpRequest) -> HttpResponse:
    """`?army=` opens the form on that army's terms, and `?ruleset=` on a game's usual ones."""
    army = None
    if "army" in request.GET:
        own = SavedArmy.objects.shelved_in(library_id_of(request))
        army = get_object_or_404(own, pk=row_id(request.GET["army"]))
    terms = _terms_of_army(army) if army else _first_terms(_game_in(request, usual_game(request)))
    form = TermsForm(request.POST, Night(name="Game night"), terms)
    context = {"own_army": army, "can_change_game": army is None}
    if not form.is_complete:
        return _page(request, form, context)
    try:
        night = _create_night(request, form, army)
    except SaveRefusedError as error:
        return _page(request, form, context, error)
    return redirect("night-table", night.pk)


def _game_in(request: HttpRequest, otherwise: Ruleset) -> Ruleset:
    """The form names its game too, since the usual one may change in another tab."""
    key = request.POST.get("ruleset") or request.GET.get("ruleset", "")
    return RULESETS.get(key, otherwise)


def _terms_of_army(army: SavedArmy) -> Terms:
    heading = army.heading
    terms = Terms(ruleset=heading.ruleset)
    return terms.changed(budget=heading.budget, house_rules=heading.house_rules)


def _first_terms(game: Ruleset) -> Terms:
    budget = game.currency.first_budget if game.currency else None
    return Terms(ruleset=game.key).changed(budget=budget)


@transaction.atomic
def _create_night(request: HttpRequest, form: TermsForm, army: SavedArmy | None) -> Night:
    library_id = own_library_id(request)
    check_room(Night.objects.shelved_in(library_id), "nights")
    night = Night.objects.create(library_id=library_id, **form.columns)
    if army and "plays" in request.POST:
        take_seat(night, army, player="")
    return night


@require_http_methods(["GET", "HEAD", "POST"])
@hosted_night
@once
def edit_terms(request: HttpRequest, night: Night) -> HttpResponse:
    if night.has_started and request.method != "POST":
        return redirect("night-table", night.pk)
    terms = terms_of(night)
    game = _game_in(request, terms.game)
    if game is not terms.game:
        terms = _first_terms(game).changed(scenario=terms.scenario)
    form = TermsForm(request.POST, night, terms)
    context = {"night": night, "can_change_game": not night.seats.exists()}
    if not form.is_complete:
        return _page(request, form, context)
    try:
        _save_terms(night, form)
    except SaveRefusedError as error:
        return _page(request, form, context, error)
    messages.success(request, "Saved.")
    return redirect("night-table", night.pk)


def _save_terms(night: Night, form: TermsForm) -> None:
    with before_the_battle(night) as now:
        if form.game is not now.game and now.seats.exists():
            raise SaveRefusedError(f"Players have joined for {now.game.title}, so the game stays.")
        for column, value in form.columns.items():
            setattr(now, column, value)
        now.save(update_fields=list(form.columns))


def _page(
    request: HttpRequest,
    form: TermsForm,
    context: dict[str, Any],
    failure: SaveRefusedError | None = None,
) -> HttpResponse:
    status = 422 if form.problems else 200
    if failure:
        status = failure.status
    context = context | form.context() | {"failure": failure, "games": RULESETS.values()}
    return render(request, "armies/nights/terms.html", context, status=status)
