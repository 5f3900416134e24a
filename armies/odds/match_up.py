"""An army against an opponent's, from a share link or a file."""

from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods

from armies.files.army_file import read_army
from armies.files.json_text import MAX_BYTES, ArmyFileError
from armies.odds.heat_map import Cell, heat_map
from armies.pages.guards import owned_army
from armies.pages.viewing import Viewing
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.armies import StoredArmy
from armies.storage.links import army_behind
from creations.access.limits import count_request
from creations.refusals import SaveRefusedError
from creations.rules.odds import percent

# Letters, since a raised digit would read as part of the chance. A design has at most 100 attacks.
_MARKS = [letter * n for n in range(1, 5) for letter in ascii_lowercase]


@dataclass(frozen=True)
class _Opponent:
    priced: PricedArmy
    notices: tuple[str, ...] = ()


@require_http_methods(["GET", "HEAD", "POST"])
@owned_army
def compare_armies(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    context = Viewing.own(stored).context(request) | {"pasted": request.POST.get("link", "")}
    try:
        if request.method == "POST":
            opponent = _opponent(request)
            context |= _compared(stored.priced, opponent.priced)
            context["notices"] = opponent.notices
    except (ArmyFileError, SaveRefusedError) as error:
        return render(
            request,
            "armies/odds/play.html",
            context | {"failure": str(error)},
            status=getattr(error, "status", 422),
        )
    return render(request, "armies/odds/play.html", context)


def _opponent(request: HttpRequest) -> _Opponent:
    if isinstance(upload := request.FILES.get("upload"), UploadedFile):
        count_request(request, "uploads")
        file = read_army(upload.read(MAX_BYTES + 1))
        return _Opponent(price_army(file.army), file.notices)
    return _Opponent(army_behind(request.POST.get("link", "")))


def _compared(mine: PricedArmy, theirs: PricedArmy) -> dict[str, Any]:
    if mine.army.ruleset != theirs.army.ruleset:
        raise SaveRefusedError(
            f"That army is for {theirs.army.game.title}, and yours is not. The games do not mix."
        )
    my_rules, their_rules = (side.army.house_rules.explained() for side in (mine, theirs))
    return {
        "sides": (mine, theirs),
        "only_mine": [note.text for note in my_rules if note not in their_rules],
        "only_theirs": [note.text for note in their_rules if note not in my_rules],
        "maps": [_map(mine, theirs), _map(theirs, mine)],
    }


def _map(attacking: PricedArmy, defending: PricedArmy) -> dict[str, Any]:
    heat = heat_map(attacking, defending)
    return {
        "attacking": attacking.army.name,
        "defending": defending.army.name,
        "targets": heat.targets,
        "rows": [(a, *_row(cells)) for a, cells in zip(heat.attackers, heat.cells, strict=True)],
        "untouchables": heat.untouchables(),
    }


def _row(cells: list[Cell | None]) -> tuple[list[tuple[str, str]], SafeString]:
    """The weapons that are best somewhere, marked if there are several, and the cells' HTML."""
    weapons = list(dict.fromkeys(cell.weapon for cell in cells if cell))
    marks = dict(zip(weapons, _MARKS if len(weapons) > 1 else [""], strict=False))
    # Joined here: a template loop over 1,800 cells takes longer than the odds do.
    html = (_cell(cell.chance, marks[cell.weapon]) if cell else "<td>–</td>" for cell in cells)
    return list(marks.items()), SafeString("".join(html))


@lru_cache(maxsize=4096)
def _cell(chance: float, mark: str) -> str:
    heat = sum(chance >= step for step in (0.05, 0.15, 0.3, 0.5, 0.7))
    shown = percent(chance).rstrip("%")
    shown = "<5" if (shown, heat) == ("5", 0) else shown
    weapon = mark and format_html("<sup>{}</sup>", mark)
    return format_html('<td class="heat-{}">{}{}</td>', heat, shown, weapon)
