"""Names that the app makes up."""

import re
from collections.abc import Container, Sequence

from creations.values.fields import MAX_NAME

_LONGEST_ENDING = 60  # The rest of a variant's name is left for the name that it started with.


def copy_name(name: str, taken: Container[str] = ()) -> str:
    """The first that is free of "Tank (copy)", "Tank (copy 2)" and so on."""
    candidate = _ending_in(name, " (copy)")
    number = 1
    while candidate in taken:
        number += 1
        candidate = _ending_in(name, f" (copy {number})")
    return candidate


def variant_name(name: str, given: str, taken: str, kept: Container[str] = ()) -> str:
    """Like "Archer with Shield and Spear", or "Archer without Longbow".

    `given` and `taken` are the titles of items, or empty. `kept` has those of its other items.
    """
    start, _, after_without = name.partition(" without ")
    stem, _, after_with = start.partition(" with ")
    earlier_gains = _listed_in(after_with)
    gains = [item for item in earlier_gains if item not in (taken, f"extra {taken}")]
    losses = _listed_in(after_without)
    if taken and not given and taken not in earlier_gains:
        losses.append(taken)
    if given in losses:
        losses.remove(given)
    elif given in kept:
        gains.append(f"extra {given}")
    elif given:
        gains.append(given)
    ending = _phrase("with", gains) + _phrase("without", losses)
    return _ending_in(stem, ending[:_LONGEST_ENDING].rstrip())


def _listed_in(words: str) -> list[str]:
    return re.split(", | and ", words) if words else []


def _phrase(preposition: str, items: Sequence[str]) -> str:
    """Like " with A, B and C", or nothing for no items."""
    if not items:
        return ""
    *first, last = dict.fromkeys(items)
    if not first:
        return f" {preposition} {last}"
    return f" {preposition} {', '.join(first)} and {last}"


def _ending_in(name: str, ending: str) -> str:
    """A long name is cut, to leave room for the ending."""
    room = MAX_NAME - len(ending)
    return name[:room].rstrip() + ending
