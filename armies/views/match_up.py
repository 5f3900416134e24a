"""An army against an opponent's, from a share link or a file."""

from functools import lru_cache
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods

from armies.links import army_behind
from armies.rules.army_file import read_army
from armies.rules.json_text import MAX_BYTES, ArmyFileError
from armies.rules.match_up import heat_map
from armies.rules.pricing import PricedArmy, price_army
from armies.stored import StoredArmy
from armies.views.guards import owned_army
from armies.views.viewing import Viewing
from creations.limits import count_request
from creations.refusals import SaveRefusedError
from creations.rules.odds import percent


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def page(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    context = Viewing.own(stored).context(request) | {"pasted": request.POST.get("link", "")}
    try:
        context |= _compared(stored.priced, _opponent(request)) if request.method == "POST" else {}
    except (ArmyFileError, SaveRefusedError) as error:
        return render(
            request,
            "armies/odds/play.html",
            context | {"failure": str(error)},
            status=getattr(error, "status", 422),
        )
    return render(request, "armies/odds/play.html", context)


def _opponent(request: HttpRequest) -> PricedArmy:
    if isinstance(upload := request.FILES.get("upload"), UploadedFile):
        count_request(request, "uploads")
        return price_army(read_army(upload.read(MAX_BYTES + 1)).army)
    return army_behind(request.POST.get("link", ""))


def _compared(mine: PricedArmy, theirs: PricedArmy) -> dict[str, Any]:
    if mine.army.ruleset != theirs.army.ruleset:
        raise SaveRefusedError(
            f"That army is for {theirs.army.game.title}, and yours is not. The games do not mix."
        )
    my_rules, their_rules = (side.army.house_rules.explained() for side in (mine, theirs))
    return {
        "sides": (mine, theirs),
        "only_mine": [text for title, text in my_rules if (title, text) not in their_rules],
        "only_theirs": [text for title, text in their_rules if (title, text) not in my_rules],
        "maps": [_map(mine, theirs), _map(theirs, mine)],
    }


def _map(attacking: PricedArmy, defending: PricedArmy) -> dict[str, Any]:
    heat = heat_map(attacking, defending)
    # Joined here: a template loop over 1,800 cells takes longer than the odds do.
    rows = (SafeString("".join(map(_cell, row))) for row in heat.chances)
    return {
        "attacking": attacking.army.name,
        "defending": defending.army.name,
        "targets": heat.targets,
        "rows": list(zip(heat.attackers, rows, strict=True)),
        "untouchables": heat.untouchables(),
    }


@lru_cache(maxsize=4096)
def _cell(chance: float | None) -> str:
    if chance is None:
        return "<td>–</td>"
    heat = sum(chance >= step for step in (0.05, 0.15, 0.3, 0.5, 0.7))
    shown = percent(chance).rstrip("%")
    return format_html(
        '<td class="heat-{}">{}</td>', heat, "<5" if (shown, heat) == ("5", 0) else shown
    )
