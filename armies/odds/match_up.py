"""An army against an opponent's, from a share link or a file."""

from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armies.files.errors import ArmyFileError
from armies.files.formats import accepted_uploads, read_one_army
from armies.odds.heat_table import heat_table
from armies.pages.guards import owned_army
from armies.pages.viewing import Viewing
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.armies import StoredArmy
from armies.storage.links import army_behind
from creations.access.limits import count_request
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class _Opponent:
    priced: PricedArmy
    notices: tuple[str, ...] = ()  # From reading its file.


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def compare_armies(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    context = Viewing.own(stored).context(request)
    pasted = request.POST.get("link", "")
    battle_armies = {"army0": str(stored.row.pk)}
    status = 200
    if request.method == "POST":
        try:
            context |= _match_up(stored.priced, _opponent(request))
            battle_armies["link1"] = pasted
        except SaveRefusedError as error:
            context["failure"] = str(error)
            status = error.status
    context["pasted"] = pasted
    context["accepted"] = accepted_uploads(with_libraries=False)
    context["battle_url"] = reverse("new-battle", query=battle_armies)
    return render(request, "armies/odds/play.html", context, status=status)


def _opponent(request: HttpRequest) -> _Opponent:
    upload = request.FILES.get("upload")
    if not isinstance(upload, UploadedFile):
        return _Opponent(army_behind(request.POST.get("link", "")))
    count_request(request, "uploads")
    try:
        file = read_one_army(upload, upload.name or "")
    except ArmyFileError as error:
        raise SaveRefusedError(str(error)) from error
    return _Opponent(price_army(file.army), file.notices)


def _match_up(mine: PricedArmy, opponent: _Opponent) -> dict[str, Any]:
    theirs = opponent.priced
    if mine.army.ruleset != theirs.army.ruleset:
        raise SaveRefusedError(
            f"That army is for {theirs.army.game.title}, and yours is not. The games do not mix."
        )
    game = mine.army.game
    my_rules = mine.army.house_rules.explained()
    their_rules = theirs.army.house_rules.explained()
    return {
        "notices": opponent.notices,
        "sides": (mine, theirs),
        "only_mine": [note.text for note in my_rules if note not in their_rules],
        "only_theirs": [note.text for note in their_rules if note not in my_rules],
        "heat_map_hint": game.combat.heat_map_hint,
        "my_attacks": heat_table(mine, theirs),
        "their_attacks": heat_table(theirs, mine),
    }
