"""What a model can hold at once, in the games that share these kinds of gear."""

from collections.abc import Iterator, Sequence
from typing import Protocol

USUAL_HANDS = 2


class Holdable(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def count(self) -> int: ...

    @property
    def stowed(self) -> bool: ...

    @property
    def launcher(self) -> bool: ...

    @property
    def hands_each(self) -> int: ...


def hands_sentences(
    gear: Sequence[Holdable], hands: int, mounted: bool, remedy: str
) -> Iterator[str]:
    """The warning for a model that holds too much. `remedy` follows if it runs out of hands."""
    held = [item for item in gear if not item.stowed]
    needed = sum(_hands_for(item, mounted) for item in held)
    if needed > hands:
        yield f"Its gear needs {needed} hands, but it has {hands}."
        yield remedy
    weapons = sum(item.count for item in held if item.kind.endswith("-weapon"))
    holds_a_heavy_one = any(item.kind == "heavy-weapon" for item in held)
    if hands == USUAL_HANDS and weapons > 1 and holds_a_heavy_one:
        yield f"It holds {weapons} weapons, but a Heavy Weapon allows no second one."
        yield "Stow the rest, or carry a Shield instead."


def _hands_for(item: Holdable, mounted: bool) -> int:
    """A rider couches a Two-Handed Weapon, which leaves a hand free."""
    couched = mounted and item.kind == "two-handed-weapon"
    return item.count * (1 if couched else item.hands_each)


def gear_notes(item: Holdable, stock_note: str) -> Iterator[str]:
    """For an item's row in the weapon table: how it is held, around what its kind always says."""
    if item.hands_each == USUAL_HANDS:
        yield "two hands"
    elif item.hands_each > USUAL_HANDS:
        yield f"{item.hands_each} hands"
    if stock_note:
        yield stock_note
    if item.launcher:
        yield "launcher"
    if item.stowed:
        yield "stowed"
