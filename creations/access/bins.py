"""Finds what waits to be deleted for good, in Django's list of models, so that none is forgotten.

A row is not deleted at once, but gets the time in one of `BIN_COLUMNS`, so that Undo works.
"""

from datetime import datetime
from typing import Any

from django.apps import apps
from django.db.models import PROTECT, RESTRICT, ForeignKey, Model, QuerySet

BIN_COLUMNS = ("deleted_at", "removed_at", "revoked_at")


def delete_binned_before(moment: datetime) -> int:
    """Deletes what was binned before then, unless it is needed. Gives the number of rows."""
    # Those that may be needed go last, when what needed them may have gone.
    models = sorted(apps.get_models(), key=lambda model: len(_pointers_that_need(model)))
    deleted = 0
    for model in models:
        for field in model._meta.concrete_fields:
            if field.name in BIN_COLUMNS:
                old = model._base_manager.filter(**{f"{field.name}__lt": moment})
                deleted += delete_unless_needed(old)
    return deleted


def delete_unless_needed(rows: QuerySet[Any]) -> int:
    """Deletes those that no other row needs, so a binned design keeps working in its armies."""
    for pointer in _pointers_that_need(rows.model):
        pointing = pointer.model._base_manager.filter(**{f"{pointer.name}__isnull": False})
        rows = rows.exclude(pk__in=pointing.values(pointer.name))
    deleted, _ = rows.delete()
    return deleted


def _pointers_that_need(model: type[Model]) -> list["ForeignKey[Any, Any]"]:
    """The foreign keys that forbid deleting what they point at."""
    pointers = [relation.remote_field for relation in model._meta.get_fields(include_hidden=True)]
    return [
        pointer
        for pointer in pointers
        if isinstance(pointer, ForeignKey) and pointer.remote_field.on_delete in (RESTRICT, PROTECT)
    ]
