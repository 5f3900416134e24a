"""Who is aboard what, for the games in which a model without a Mind needs an Operator."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from creations.rules.base_design import BaseDesign
from creations.rules.force import Force
from creations.rules.unit import Companion
from creations.values.phrases import counted

D = TypeVar("D", bound=BaseDesign)


@dataclass(frozen=True)
class Placing:
    """Where one entry is in its force. The defaults are those of a design outside any army."""

    count: int = 1
    counted: bool = True
    mounted: bool = False  # Directly aboard something that moves.
    operators_aboard: int | None = None  # None outside an army, where nobody could be aboard.

    @property
    def models_without_an_operator(self) -> int:
        if self.operators_aboard is None or not self.counted:
            return 0
        return max(0, self.count - self.operators_aboard)


OUTSIDE_ANY_ARMY = Placing()


def placings_in(
    force: Force[D], can_operate: Callable[[D], bool], can_move: Callable[[D], bool]
) -> list[Placing]:
    """One for each entry."""
    operators_aboard: Counter[int] = Counter()
    for entry in force.entries:
        if entry.carrier is not None and can_operate(entry.design):
            operators_aboard[entry.carrier] += entry.count

    placings = []
    for index, entry in enumerate(force.entries):
        mounted = entry.carrier is not None and can_move(force.entries[entry.carrier].design)
        placings.append(Placing(entry.count, entry.counted, mounted, operators_aboard[index]))
    return placings


def crew_to_add(missing_operators: int) -> Companion | None:
    """The game's armoury must have a design with the key "crew"."""
    if not missing_operators:
        return None
    return Companion("crew", "Add a crew", missing_operators)


def no_operator_sentences(models: int, missing: int) -> Iterator[str]:
    """The warning for an entry of so many models, if some of them lack an Operator."""
    if not missing:
        return
    aboard = models - missing
    operators = counted(aboard, "Operator") if aboard else "no Operator"
    yield f"{counted(models, 'model')} without a Mind, but {operators} aboard."
    yield f"Put {counted(missing, 'more minifig')} aboard, or give it a Mind."
