"""A battle's report. Its link only reads, and never shows the one that can tap."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from armies.battle.log.loading import battlefield_of
from armies.battle.report.summary import player_of, report_of
from armies.battle.report.survivors import army_of_survivors
from armies.models import Battle
from armies.pages.addresses import is_only_local, site_url
from armies.rules.army import Army
from armies.storage.armies import store_army
from creations.access.keys import own_library_id
from creations.access.limits import check_photo_room
from creations.access.once import once
from creations.access.photo_use import photo_sizes
from creations.access.routes import declare, kept_page
from creations.refusals import SaveRefusedError


@kept_page
@require_safe
def show_report(request: HttpRequest, token: str) -> HttpResponse:
    """The page is not given the battle's row, so no template can give its token away."""
    battle = _battle_reported_at(token)
    url = site_url(request) + request.path
    context = {
        "name": battle.name,
        "report": report_of(battlefield_of(battle), battle.players),
        "token": token,
        "url": url,
        "only_local": is_only_local(url),
    }
    response = render(request, "armies/battle/report/page.html", context)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@require_POST
def keep_survivors(request: HttpRequest, token: str, army: int) -> HttpResponse:
    """Puts the army of one side's survivors into the visitor's own library."""
    battle = _battle_reported_at(token)
    field = battlefield_of(battle)
    if army >= len(field.armies):
        raise Http404
    if field.outcome is None:
        raise SaveRefusedError("The battle goes on, so its survivors are not known yet.", 409)
    survivors = army_of_survivors(field, army, player_of(battle.players, army))
    has_a_note = survivors.notes != field.armies[army].army.notes
    return _store(request, survivors, has_a_note)


for view in (show_report, keep_survivors):
    declare(view, "report")


def _battle_reported_at(token: str) -> Battle:
    return get_object_or_404(Battle.objects.shelved().defer("snapshots"), report_token=token)


@once
@transaction.atomic
def _store(request: HttpRequest, survivors: Army, has_a_note: bool) -> HttpResponse:
    library_id = own_library_id(request)
    check_photo_room(library_id, photo_sizes(survivors.photos))
    row = store_army(library_id, survivors)
    notes = (
        "Its notes tell their story." if has_a_note else "Its notes had no room for their story."
    )
    messages.success(request, f"The survivors are a new army of yours. {notes}")
    return redirect("army", row.pk)
