"""Merges two tabs' changes to the same document, field by field."""

from collections.abc import Iterable
from typing import Any

Fields = dict[str, Any]


def merge(
    before: Fields, mine: Fields, theirs: Fields, keys: Iterable[str]
) -> tuple[Fields, list[str]]:
    """Theirs with my changes on top, and the fields that we both changed in different ways."""
    merged, clashes = dict(theirs), []
    for key in keys:
        old, my, their = (fields.get(key) for fields in (before, mine, theirs))
        if any(isinstance(value, dict) for value in (old, my, their)):
            old, my, their = old or {}, my or {}, their or {}
            merged[key], within = merge(old, my, their, old | my)
            clashes += within
        elif my != old:
            merged[key] = my
            clashes += [key.replace("_", " ")] * (their not in (old, my))
    return merged, clashes
