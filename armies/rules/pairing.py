"""Finds which entry of one army is which of another. Entries have no lasting ids to go by."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from creations.rules.force import PricedEntry

_Likeness = Callable[[PricedEntry], Hashable]


def _in_everything(entry: PricedEntry) -> Hashable:
    return (_in_design_and_place(entry), entry.count, entry.counted, entry.names)


def _in_design_and_place(entry: PricedEntry) -> Hashable:
    return (entry.unit.design, entry.squad, entry.carrier_name)


def _in_name_and_models(entry: PricedEntry) -> Hashable:
    return (entry.name, entry.names) if entry.names else None


def _in_design(entry: PricedEntry) -> Hashable:
    return entry.unit.design


def _in_name_and_place(entry: PricedEntry) -> Hashable:
    return (entry.name, entry.squad, entry.carrier_name)


def _in_name(entry: PricedEntry) -> Hashable:
    return entry.name


def _in_models(entry: PricedEntry) -> Hashable:
    return entry.names or None


def _in_all_but_the_name(entry: PricedEntry) -> Hashable:
    return entry.unit.design.changed(name="")


# The ways to be alike, the surest first. Each gives what must be equal, or None if it cannot tell.
_LIKENESSES: tuple[_Likeness, ...] = (
    _in_everything,
    _in_name_and_models,
    _in_design_and_place,
    _in_design,
    _in_name_and_place,
    _in_name,
    _in_models,
    _in_all_but_the_name,
)


def paired(before: Sequence[PricedEntry], after: Sequence[PricedEntry]) -> dict[int, int]:
    """For each entry of `before` that is in `after` too, its index there, by its own index."""
    pairs: dict[int, int] = {}
    for likeness in _LIKENESSES:
        taken = set(pairs.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for entry in after:
            if entry.index not in taken:
                waiting[likeness(entry)].append(entry.index)
        waiting.pop(None, None)
        for entry in before:
            if entry.index in pairs:
                continue
            partners = waiting[likeness(entry)]
            if partners:
                pairs[entry.index] = partners.popleft()
    return dict(sorted(pairs.items()))
