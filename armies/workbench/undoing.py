"""One Undo for a change to many entries. Call these while the army is locked.

A step holds the columns that the change touched, as they were before and after it. It is undone
whole or, if one of those has been changed again since, not at all. Its change without an id is that
of the army's budget and house rules.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from armies.models import SavedArmy, SavedEntry, UndoStep
from armies.rules.heading import Heading
from armies.storage.armies import StoredArmy, load
from armies.workbench.recruiting import check_room, design_row
from cards.wording import sentence
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError

_STEPS_KEPT = 5  # For each army. A page offers only the last, but there may be several tabs.
_COLUMNS = ("design_id", "position", "count", "counted", "squad", "aboard_id", "names", "benched")
_TERMS = ("budget", "house_rules")

Columns = dict[str, Any]


class Recording:
    """Start one before a change, and call `offer_undo` after it."""

    def __init__(self, army: SavedArmy) -> None:
        self._army = army
        self._before = _columns_by_id(army)

    def offer_undo(self, request: HttpRequest, what_was_done: str) -> None:
        changes = []
        for entry_id, after in _columns_by_id(self._army).items():
            before = self._before.get(entry_id)
            if before is None:
                changes.append({"id": entry_id, "before": None, "after": after})
            elif before != after:
                touched = [name for name in after if after[name] != before[name]]
                changes.append(
                    {
                        "id": entry_id,
                        "before": _with_its_design(_only(before, touched)),
                        "after": _only(after, touched),
                    }
                )
        if not changes:
            return
        step = self._army.undo_steps.create(changes=changes)
        kept = self._army.undo_steps.order_by("-pk")[:_STEPS_KEPT]
        self._army.undo_steps.exclude(pk__in=kept.values("pk")).delete()
        undo_url = reverse("undo", args=[self._army.pk, step.pk])
        messages.success(request, sentence(what_was_done), extra_tags=undo_url)


def _with_its_design(before: Columns) -> Columns:
    """The design itself, in place of its row. Another army may revise a row that is left."""
    columns = dict(before)
    if "design_id" in columns:
        columns["design"] = SavedDesign.objects.get(pk=columns.pop("design_id")).document
    return columns


def undo(stored: StoredArmy, step: UndoStep) -> None:
    now = _columns_by_id(stored.row)
    for change in step.changes:
        columns = now.get(change["id"])
        if columns is None or _only(columns, list(change["after"])) != change["after"]:
            what = "those units" if change["id"] else "the budget or the house rules"
            raise SaveRefusedError(f"That cannot be undone: {what} have been changed since.")
    for change in step.changes:
        _set_back(stored, change["id"], change["before"])
    step.delete()
    _check(load(stored.row))


def _set_back(stored: StoredArmy, entry_id: int | None, before: Columns | None) -> None:
    if entry_id is None:
        assert before
        stored.row.set_heading(Heading.model_validate(stored.row.heading.as_json() | before))
        stored.row.save()
        return
    entry = stored.row.entries.filter(pk=entry_id)
    if before is None:  # The change made it.
        entry.delete()
        return
    columns = dict(before)
    if "is_removed" in columns:
        columns["removed_at"] = timezone.now() if columns.pop("is_removed") else None
    if "design" in columns:
        design = stored.heading.game.design_type.model_validate(columns["design"])
        columns["design"] = design_row(stored, design)
    entry.update(**columns)


def _check(stored: StoredArmy) -> None:
    """Changes to other entries may stand in the way too. A refusal rolls everything back."""
    check_room(stored, adding=0)
    if any(row in stored.carriers_of(row) for row in stored.entry_rows):
        raise SaveRefusedError("That cannot be undone: a unit would be aboard itself.")


def _columns_by_id(army: SavedArmy) -> dict[int | None, Columns]:
    heading = army.heading.as_json()
    terms = {name: heading.get(name) for name in _TERMS}
    rows = SavedEntry.objects.filter(army=army).values("pk", "removed_at", *_COLUMNS)
    entries = {
        row["pk"]: _only(row, list(_COLUMNS)) | {"is_removed": row["removed_at"] is not None}
        for row in rows
    }
    return {None: terms, **entries}


def _only(columns: Columns, names: list[str]) -> Columns:
    return {name: columns[name] for name in names}
