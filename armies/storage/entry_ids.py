"""The `id` of an entry in the army document, by which other entries say that they are aboard it."""

from collections.abc import Sequence

from django.utils.text import slugify

from armies.models import SavedEntry

_LONGEST_STEM = 40


def ids_of(rows: Sequence[SavedEntry]) -> dict[int | None, str]:
    """Maps the keys of rows to their ids.

    An entry keeps the id that it had in its file. A carrier without one is given one, made from its
    name. Other entries need none, and are left out.
    """
    ids: dict[int | None, str] = {row.pk: row.file_id for row in rows if row.file_id}
    taken = set(ids.values())
    carrier_keys = {row.aboard_id for row in rows}
    for row in rows:
        if row.pk in carrier_keys and row.pk not in ids:
            ids[row.pk] = _unused_id(row.design.design.name, taken)
            taken.add(ids[row.pk])
    return ids


def _unused_id(name: str, taken: set[str]) -> str:
    """The first that is free of "tank", "tank-2", "tank-3" and so on."""
    stem = slugify(name)[:_LONGEST_STEM] or "unit"
    candidate = stem
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate
