"""Merges two tabs' changes to the same document, field by field."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from creations.values.faults import Place

Fields = dict[str, Any]


@dataclass(frozen=True)
class Merge:
    fields: Fields  # Theirs, with my changes on top.
    clashes: list[Place]  # Those that we both changed, in different ways.


def merge(before: Fields, mine: Fields, theirs: Fields, keys: Iterable[str]) -> Merge:
    """Puts what I have changed since `before` on top of what they have saved meanwhile.

    It looks only at `keys`. A field that is a group of fields is merged in the same way.
    """
    merged = dict(theirs)
    clashes: list[Place] = []
    for key in keys:
        old_value = before.get(key)
        my_value = mine.get(key)
        their_value = theirs.get(key)
        if any(isinstance(value, dict) for value in (old_value, my_value, their_value)):
            group = _merge_groups(old_value or {}, my_value or {}, their_value or {})
            merged[key] = group.fields
            clashes += [(key, *place) for place in group.clashes]
        elif my_value != old_value:
            merged[key] = my_value
            if their_value not in (old_value, my_value):
                clashes.append((key,))
    return Merge(merged, clashes)


def _merge_groups(before: Fields, mine: Fields, theirs: Fields) -> Merge:
    """Looks at the fields in `before` and in `mine`. Any other is one that only they have set."""
    return merge(before, mine, theirs, keys=before | mine)
