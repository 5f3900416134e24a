"""The form "Give one of them…" of an open entry, which splits off a variant with other gear."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from armies.models import SavedEntry
from armies.rules.variants import variant_of
from armies.storage.armies import StoredArmy
from armies.workbench import splitting
from armies.workbench.addresses import url_of_entry
from armies.workbench.entries import listed_row
from armies.workbench.locking import army_change
from armies.workbench.undoing import Recording
from creations.refusals import SaveRefusedError
from creations.rules.outfitter import Equipment
from creations.values.faults import RefusedError

_NOTHING = "nothing"  # Sent as `given`, to only take something away.
_STALE = "That unit was changed in another tab. Reload to see the army."


@dataclass(frozen=True)
class GearChoices:
    offered: Sequence[Equipment]
    carried: Sequence[Equipment]
    names: Sequence[str]
    has_unnamed: bool


def gear_choices(stored: StoredArmy, row: SavedEntry) -> GearChoices:
    outfitter = stored.heading.game.outfitter
    design = row.design.design
    return GearChoices(
        offered=outfitter.offered(design, stored.heading.house_rules),
        carried=outfitter.carried(design),
        names=row.names[: row.count],
        has_unnamed=len(row.names) < row.count,
    )


@army_change
def give_gear(request: HttpRequest, stored: StoredArmy, entry_id: int) -> HttpResponse:
    """The form sends keys and a name, not places in a list, since another tab may change those."""
    row = listed_row(stored, entry_id)
    choices = gear_choices(stored, row)
    given = _given(choices, request.POST.get("given", ""))
    taken = _taken(choices, request.POST.get("taken", ""))
    if not given and not taken:
        raise SaveRefusedError("To take something away, choose it under “Instead of”.")
    name = request.POST.get("model", "")
    model = _index_of(choices, name)
    try:
        variant = variant_of(stored.priced, row.design.design, given, taken)
    except RefusedError as error:
        raise SaveRefusedError(str(error)) from error

    who = name or (f"One {row}" if row.count > 1 else str(row))
    recording = Recording(stored.row)
    target = splitting.move_one(stored, row, model, variant)
    recording.offer_undo(request, f"{who} is now {target}")
    return redirect(url_of_entry(target if row.removed_at else row, opened=True))


def _given(choices: GearChoices, key: str) -> Equipment | None:
    if not key:
        raise SaveRefusedError("Choose what to give first.")
    return None if key == _NOTHING else _find(choices.offered, key)


def _taken(choices: GearChoices, key: str) -> Equipment | None:
    return _find(choices.carried, key) if key else None


def _find(items: Sequence[Equipment], key: str) -> Equipment:
    for item in items:
        if item.key == key:
            return item
    raise SaveRefusedError(_STALE)


def _index_of(choices: GearChoices, name: str) -> int:
    """No name stands for a model without one. Those come after the named."""
    if name in choices.names:
        return choices.names.index(name)
    if not name and choices.has_unnamed:
        return len(choices.names)
    raise SaveRefusedError("The names of its models have changed. Reload, and choose one again.")
