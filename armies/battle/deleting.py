"""The button that puts a battle in the bin, and its Undo."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from armies.models import Battle
from armies.pages.library_place import place_of, url_of_place
from creations.access.keys import library_id_of
from creations.access.limits import check_room
from creations.access.routes import declare


@require_POST
def close_battle(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Puts a battle in the bin or, with `reopen`, takes it out."""
    battles = Battle.objects.owned_by(library_id_of(request))
    battle = get_object_or_404(battles, pk=battle_id)
    if "reopen" in request.GET:
        check_room(battles.shelved().exclude(pk=battle.pk), "battles")
        battle.deleted_at = None
    else:
        battle.deleted_at = timezone.now()
        undo = reverse("close-battle", args=[battle.pk], query={"reopen": ""} | place_of(request))
        messages.success(request, "The battle is in the bin for 30 days.", extra_tags=undo)
    battle.save(update_fields=["deleted_at"])
    return redirect(url_of_place(request))


declare(close_battle, "owner")
