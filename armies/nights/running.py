"""The host's buttons: revoke the invitation, reveal the lists, start the battle, and the bin."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from armies.battle.starting.creating import Combatant, address_for, create_battle
from armies.models import Night, new_token
from armies.nights.changing import locked, reveal
from armies.nights.guards import hosted_night
from armies.nights.table import table_of
from armies.pages.library_place import place_of, url_of_place
from armies.rules.snapshot import frozen
from creations.access.keys import library_id_of
from creations.access.limits import check_room
from creations.access.once import once
from creations.access.routes import declare
from creations.refusals import SaveRefusedError


@require_POST
@hosted_night
@once
def change_invitation(request: HttpRequest, night: Night) -> HttpResponse:
    """Revokes it. With `reopen` it undoes that, and with `renew` it makes another link."""
    with locked(night) as now:
        if "renew" in request.GET and now.is_revoked:
            now.token = new_token()
        now.is_revoked = "renew" not in request.GET and "reopen" not in request.GET
        now.save(update_fields=["token", "is_revoked"])
    if now.is_revoked:
        said = "Revoked: that link now opens nothing. Those who have joined keep their seats."
        messages.success(request, said, extra_tags=f"{request.path}?reopen")
    return redirect("night-table", night.pk)


@require_POST
@hosted_night
def reveal_lists(request: HttpRequest, night: Night) -> HttpResponse:
    with locked(night) as now:
        reveal(now)
    return redirect("night-table", night.pk)


@require_POST
@hosted_night
def start_battle(request: HttpRequest, night: Night) -> HttpResponse:
    """A second click, or a second tab, leads to the battle that the first has started."""
    try:
        with locked(night) as now:
            if not now.has_started:
                _create_battle(now, advanced="advanced" in request.POST)
    except SaveRefusedError as error:
        messages.error(request, str(error))
        return redirect("night-table", night.pk)
    assert now.battle
    own = now.seats.filter(library=now.library_id, is_added=False, place__isnull=False)
    return redirect(address_for(now.battle, own.values_list("place", flat=True).first()))


def _create_battle(night: Night, advanced: bool) -> None:
    table = table_of(night)
    if len(table.handed_in) < 2:
        raise SaveRefusedError("A battle needs two lists. Wait for another, or add an army.")
    combatants = [
        Combatant(frozen(hand_in.priced), hand_in.seat.side, hand_in.seat.player)
        for hand_in in table.handed_in
    ]
    battle = create_battle(night.library_id, combatants, table.terms.scenario, advanced)
    battle.name = night.name
    battle.save(update_fields=["name"])
    night.battle = battle
    night.save(update_fields=["battle"])
    reveal(night)
    night.seats.update(place=None)  # An earlier battle may have gone to the bin.
    for place, hand_in in enumerate(table.handed_in):
        night.seats.filter(pk=hand_in.seat.pk).update(place=place)


@require_POST
@transaction.atomic
def close_night(request: HttpRequest, night_id: int) -> HttpResponse:
    """Puts a night in the bin or, with `reopen`, takes it out. Its battle stays where it is."""
    nights = Night.objects.owned_by(library_id_of(request))
    night = get_object_or_404(nights, pk=night_id)
    if "reopen" in request.GET:
        check_room(nights.shelved().exclude(pk=night.pk), "nights")
        night.deleted_at = None
    else:
        night.deleted_at = timezone.now()
        undo = reverse("close-night", args=[night.pk], query={"reopen": ""} | place_of(request))
        messages.success(request, "The night is in the bin for 30 days.", extra_tags=undo)
    night.save(update_fields=["deleted_at"])
    return redirect(url_of_place(request))


declare(close_night, "owner")
