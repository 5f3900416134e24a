"""Tells cheaply whether an army has changed, so that what is slow to make of it can be kept."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from django.db import connection

from armies.models import SavedArmy, Subject
from armies.storage.armies import StoredArmy, load

# Plain SQL, since each key press asks, and building this query costs more than running it.
_DESIGNS_VERSION = """
    SELECT SUM(design.revision), MAX(design.updated_at)
    FROM armies_savedentry AS entry
    JOIN creations_saveddesign AS design ON design.id = entry.design_id
    WHERE entry.army_id = %s
"""


@dataclass(frozen=True)
class Version:
    """Differs after any change to an army, to a design in it, or to a lone design."""

    revision: int
    updated_at: datetime
    designs: tuple[object, ...] = ()


def version_of(subject: Subject) -> Version:
    if not isinstance(subject, SavedArmy):
        return Version(subject.revision, subject.updated_at)
    # Saving a design leaves the rows of the armies that use it as they are.
    with connection.cursor() as cursor:
        cursor.execute(_DESIGNS_VERSION, [subject.pk])
        designs = tuple(cursor.fetchone())
    return Version(subject.revision, subject.updated_at, designs)


def load_to_read(row: SavedArmy) -> StoredArmy:
    """As `load`, but requests share the result until the army changes. Never change its rows."""
    return _loaded(row, version_of(row))


@lru_cache(maxsize=64)
def _loaded(row: SavedArmy, version: Version) -> StoredArmy:
    """Django compares rows by their primary keys alone, so the version is part of the key."""
    return load(row)
