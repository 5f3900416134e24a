"""An army against an opponent's, from a share link or a file."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armies.battle.starting.forms import slot_fields
from armies.files.formats import accepted_uploads
from armies.files.held_armies import HeldArmy, held_army, hold_link, hold_upload
from armies.odds.heat_table import heat_table
from armies.pages.guards import owned_army
from armies.pages.viewing import Viewing
from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from creations.refusals import SaveRefusedError


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def compare_armies(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    """The opponent's army is held, and `?against=` names it, so that a reload keeps it."""
    context = Viewing.own(stored).context(request) | {
        "pasted": request.POST.get("link", ""),
        "accepted": accepted_uploads(with_libraries=False),
        "battle_url": reverse("new-battle", query={"army0": stored.row.pk}),
        "odds_url": reverse("odds", query={"ruleset": stored.row.ruleset}),
    }
    status = 200
    try:
        if request.method == "POST":
            opponent = _hold_opponent(request, stored.row.ruleset)
            _check_the_game(stored.priced, opponent.priced)
            address = reverse("play", args=[stored.row.pk], query={"against": opponent.token})
            return redirect(address)
        if "against" in request.GET:
            context |= _match_up(stored, held_army(request, request.GET["against"]))
    except SaveRefusedError as error:
        context["failure"] = str(error)
        status = error.status
    return render(request, "armies/odds/play.html", context, status=status)


def _hold_opponent(request: HttpRequest, ruleset: str) -> HeldArmy:
    upload = request.FILES.get("upload")
    if isinstance(upload, UploadedFile):
        return hold_upload(request, upload, ruleset)
    return hold_link(request, request.POST.get("link", ""))


def _check_the_game(mine: PricedArmy, theirs: PricedArmy) -> None:
    if mine.army.ruleset != theirs.army.ruleset:
        raise SaveRefusedError(
            f"That army is for {theirs.army.game.title}, and yours is not. The games do not mix."
        )


def _match_up(stored: StoredArmy, opponent: HeldArmy) -> dict[str, Any]:
    mine = stored.priced
    theirs = opponent.priced
    _check_the_game(mine, theirs)
    my_rules = mine.army.house_rules.explained()
    their_rules = theirs.army.house_rules.explained()
    in_the_battle = {"army0": str(stored.row.pk)} | slot_fields(1, opponent)
    return {
        "pasted": opponent.link,
        "battle_url": reverse("new-battle", query=in_the_battle),
        "odds_url": reverse("odds", query={"army": stored.row.pk, "against": opponent.token}),
        "notices": opponent.notices,
        "sides": (mine, theirs),
        "only_mine": [note.text for note in my_rules if note not in their_rules],
        "only_theirs": [note.text for note in their_rules if note not in my_rules],
        "heat_map_hint": mine.army.game.combat.heat_map_hint,
        "my_attacks": heat_table(mine, theirs),
        "their_attacks": heat_table(theirs, mine),
    }
