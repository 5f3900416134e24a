"""One row's "More", for a battle too large to send them all with its board."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.battle.board.panels import Panels
from armies.battle.log.loading import history_of
from armies.battle.tracker.views import with_its_battle
from armies.models import Battle
from creations.access.htmx import HtmxRequest
from creations.refusals import refusal


@require_safe
@with_its_battle
def show_more(request: HtmxRequest, battle: Battle) -> HttpResponse:
    history = history_of(battle)
    panels = Panels(history.field, battle)
    row = next((row for row in panels.rows if row.id == request.GET.get("row")), None)
    if row is None:
        return refusal(request, 409, "That unit has left its row", "Look for it on the board.")
    context = {
        "battle": battle,
        "row": row,
        "groups": panels.more_of(row),
        "seen": len(history.log),
        "turn_number": history.field.turns_taken,
    }
    if request.htmx:
        return render(request, "armies/battle/more_sheet.html", context)
    return render(request, "armies/battle/more_page.html", context)
