"""The selection bar's buttons, and dragging: changes to several entries, each with one Undo."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from armies.models import SavedEntry
from armies.pages.forms import row_id
from armies.storage.armies import StoredArmy
from armies.workbench import benching, boarding, ordering, squads, undoing
from armies.workbench.copying import copy_all
from armies.workbench.entries import listed_row
from armies.workbench.locking import army_change
from armies.workbench.ordering import ListLine
from creations.refusals import SaveRefusedError
from creations.values.phrases import counted


@dataclass(frozen=True)
class _Selection:
    stored: StoredArmy
    lines: list[ListLine]
    destination: str  # As "aboard:entry-12", "squad:none" or "below:squad-7".

    @cached_property
    def rows(self) -> list[SavedEntry]:
        return ordering.rows_in(self.stored, self.lines)

    @property
    def in_words(self) -> str:
        return str(self.rows[0]) if len(self.rows) == 1 else f"{len(self.rows)} entries"


def _form_a_squad(selection: _Selection) -> str:
    ordering.check_fielded(selection.stored, selection.rows)
    name = squads.unused_squad_name(squads.squad_names(selection.stored))
    squads.join_squad(selection.stored, selection.rows, name)
    return f"Formed {name}. Its name is yours to change"


def _leave_at_home(selection: _Selection) -> str:
    benching.leave_at_home(selection.stored, selection.rows)
    return f"Left {selection.in_words} at home"


def _bring_along(selection: _Selection) -> str:
    benching.bring_along(selection.stored, selection.rows)
    return f"Brought {selection.in_words} along"


def _duplicate(selection: _Selection) -> str:
    models = sum(copy.count for copy in copy_all(selection.stored, selection.rows))
    return f"Duplicated {selection.in_words}: {counted(models, 'more model')}"


def _remove(selection: _Selection) -> str:
    benching.remove(selection.stored, selection.rows)
    return f"Removed {selection.in_words}"


def _put(selection: _Selection) -> str:
    ordering.check_fielded(selection.stored, selection.rows)
    way, _, where = selection.destination.partition(":")
    if not way:
        raise SaveRefusedError("Choose where to move them first.")
    target = None if where == "none" else _line(selection.stored, where)
    if target:
        ordering.check_fielded(selection.stored, [target.row])
    if way == "aboard":
        return _put_aboard(selection, target.row if target else None)
    if way == "squad":
        return _put_in_squad(selection, target.row.squad if target else "")
    if way in ("above", "below") and target:
        ordering.put_beside(selection.stored, selection.lines, target, below=way == "below")
        return f"Moved {selection.in_words}"
    raise Http404


def _put_aboard(selection: _Selection, carrier: SavedEntry | None) -> str:
    """A carrier that is selected too stays where it is, and a rider on its selected steed."""
    others = [row for row in selection.rows if row != carrier]
    if not others:
        raise SaveRefusedError("That makes a loop: the unit would be aboard itself.")
    boarding.put_aboard(selection.stored, boarding.outermost(selection.stored, others), carrier)
    if carrier is None:
        return f"Took {selection.in_words} off"
    return f"Now aboard {carrier}"


def _put_in_squad(selection: _Selection, name: str) -> str:
    if not name:
        squads.join_squad(selection.stored, selection.rows, "")
        return f"Took {selection.in_words} out of any Squad"
    ordering.put_in_squad(selection.stored, selection.rows, name)
    return f"Put {selection.in_words} in {name}"


# By the value of the button. Each says what it has done.
_CHANGES: dict[str, Callable[[_Selection], str]] = {
    "squad": _form_a_squad,
    "put": _put,
    "bench": _leave_at_home,
    "bring": _bring_along,
    "duplicate": _duplicate,
    "remove": _remove,
}


@army_change
def change_selection(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    change = _CHANGES.get(request.POST.get("change", ""))
    if change is None:
        raise Http404
    lines = [_line(stored, key) for key in dict.fromkeys(request.POST.getlist("line"))]
    if not lines:
        raise SaveRefusedError("Tick some units first.")
    recording = undoing.Recording(stored.row)
    what_was_done = change(_Selection(stored, lines, request.POST.get("destination", "")))
    recording.offer_undo(request, what_was_done)
    return redirect("army", stored.row.pk)


def _line(stored: StoredArmy, key: str) -> ListLine:
    """The line with a key such as "entry-12", or "squad-12" for the Squad of that entry."""
    kind, _, entry_id = key.partition("-")
    row = listed_row(stored, row_id(entry_id))
    if kind == "squad" and not row.squad:
        raise SaveRefusedError("That Squad was changed in another tab. Reload to see the army.")
    return ListLine(row, is_squad=kind == "squad")


@army_change
def undo_change(request: HttpRequest, stored: StoredArmy, step_id: int) -> HttpResponse:
    step = stored.row.undo_steps.filter(pk=step_id).first()
    if step is None:
        raise SaveRefusedError("That has been undone already, or was too many changes ago.")
    undoing.undo(stored, step)
    return redirect("army", stored.row.pk)
