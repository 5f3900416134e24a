"""The tick boxes that choose which units get a card."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import QueryDict

from armies.pages.viewing import Viewing
from armies.rules.deck import alike


@dataclass(frozen=True)
class Tick:
    """The tick box of one card."""

    value: str  # The keys of the entries that share the card, with commas between them.
    name: str
    indexes: tuple[int, ...]
    is_ticked: bool


def ticks_of(viewing: Viewing, data: QueryDict) -> list[Tick]:
    """Only what the player saw and unticked is off, so a unit added in another tab gets a card."""
    unticked = set(data.get("listed", "").split()) - set(data.getlist("unit"))
    unwanted_keys = {key for value in unticked for key in value.split(",")}
    ticks = []
    for entries in alike(viewing.priced):
        indexes = tuple(entry.index for entry in entries)
        keys = [viewing.entry_keys[index] for index in indexes]
        tick = Tick(
            value=",".join(keys),
            name=entries[0].name,
            indexes=indexes,
            is_ticked=unwanted_keys.isdisjoint(keys),
        )
        ticks.append(tick)
    return ticks


def left_out_by(ticks: Sequence[Tick]) -> frozenset[int]:
    """The indexes of the entries that get no card."""
    return frozenset(index for tick in ticks if not tick.is_ticked for index in tick.indexes)
