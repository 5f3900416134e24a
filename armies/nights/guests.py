"""What a player does with their own seat: take it, hand in, withdraw, and leave."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from armies.models import Night, SavedArmy, Seat
from armies.nights.changing import before_the_battle, check_game, freeze_list, locked, new_seat
from armies.nights.forms import player_name
from armies.nights.guards import Visit, at_the_night
from armies.nights.table import terms_of
from armies.pages.forms import row_id
from armies.pages.usual_game import remember_game
from armies.rules.army import Army
from armies.rules.heading import Heading
from armies.rules.terms import under_terms
from armies.samples import samples
from armies.storage.armies import store_army
from armies.storage.links import load_fielded
from creations.access.keys import own_library_id
from creations.access.limits import count_request
from creations.access.once import once
from creations.refusals import SaveRefusedError


@once
def join(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Brings an army of the visitor's or starts one, and leads to its page.

    One who has yet to import theirs gets an empty seat, which that army's page will offer.
    """
    try:
        player = player_name(request.POST.get("player", ""))
        with before_the_battle(visit.night) as night:
            if "import" in request.POST:
                _keep_a_seat(night, own_library_id(request), player)
                return _to_the_import(night)
            army = _army_to_bring(request, night, player)
            take_seat(night, army, player)
    except SaveRefusedError as error:
        messages.error(request, str(error))
        return redirect(visit.page_url)
    return redirect("army", army.pk)


def _army_to_bring(request: HttpRequest, night: Night, player: str) -> SavedArmy:
    library_id = own_library_id(request)
    if "army" in request.POST:
        own = SavedArmy.objects.shelved_in(library_id)
        return get_object_or_404(own, pk=row_id(request.POST["army"]))
    if "sample" not in request.POST:
        name = f"{player[:70]}’s army" if player else "New army"
        army = Army.of(Heading(name=name, ruleset=night.game.key), entries=())
    elif request.POST["sample"] in samples():
        army = samples()[request.POST["sample"]].army
    else:
        raise Http404
    check_game(night, army.ruleset)
    return store_army(library_id, under_terms(army, terms_of(night)).changed(player=player))


def _keep_a_seat(night: Night, library_id: int, player: str) -> None:
    own = night.seats.filter(library=library_id, is_added=False)
    seat = own.first() or new_seat(night, library_id)
    seat.player = player or seat.player
    seat.save()


def _to_the_import(night: Night) -> HttpResponse:
    response = redirect("import")
    remember_game(response, night.game)  # An import offers the usual game first.
    return response


def take_seat(night: Night, army: SavedArmy, player: str) -> Seat:
    """A player who has a seat keeps it, and their list stays in until they hand in the new one."""
    check_game(night, army.ruleset)
    own = night.seats.filter(library=army.library_id, is_added=False)
    # Two libraries that were merged may have had a seat each.
    seat = own.filter(army=army).first() or own.first() or new_seat(night, army.library_id)
    seat.army = army
    seat.player = player or seat.player or army.player
    seat.save()
    return seat


@require_POST
@at_the_night
@once
def hand_in(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    back = _way_back(request, _own_seat(visit, seat_id))
    try:
        count_request(request, "hand-ins")
        with before_the_battle(visit.night) as night:
            seat = _own_seat(visit, seat_id)
            if seat.army is None or seat.army.deleted_at:
                raise SaveRefusedError("That army has been deleted. Restore it, or bring another.")
            freeze_list(night, seat, load_fielded(seat.army).priced)
    except SaveRefusedError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, "Handed in.")
    return redirect(back)


@require_POST
@at_the_night
@once
def withdraw(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    seat = _own_seat(visit, seat_id)
    try:
        with before_the_battle(visit.night) as night:
            night.seats.filter(pk=seat.pk).update(snapshot=None)
    except SaveRefusedError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, "Withdrawn. Your seat stays yours.")
    return redirect(_way_back(request, seat))


@require_POST
@at_the_night
@once
def leave(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    """A list that has gone into the battle stays on the table, as one of the host's."""
    with locked(visit.night) as night:
        seat = _own_seat(visit, seat_id)
        if night.has_started and seat.snapshot:
            seats = night.seats.filter(pk=seat.pk)
            seats.update(library=night.library_id, army=None, is_added=True)
        else:
            seat.delete()
    messages.success(request, f"You have left {night.name}. Your army is still in your library.")
    return redirect(visit.page_url if visit.is_host else "library")


def _own_seat(visit: Visit, seat_id: int) -> Seat:
    return get_object_or_404(visit.night.seats, library=visit.library_id, pk=seat_id)


def _way_back(request: HttpRequest, seat: Seat) -> str:
    if "from_army" in request.POST and seat.army_id:
        return reverse("army", args=[seat.army_id])
    return reverse("night-table", args=[seat.night_id])
