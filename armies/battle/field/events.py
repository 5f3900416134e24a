"""What a battle leaves behind: its events, the armies' strength over time, and its outcome."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from armies.battle.field.taps import END_TURN, NEXT_TURN, UNDO, Tap
from creations.rules.tracker import TrackedModel
from creations.values.points import FREE


@dataclass(frozen=True, slots=True)
class Event:
    """A tap that changed something."""

    number: int  # Its place in the log, from 1.
    tap: Tap
    words: str  # They name the army and the model.
    round: int
    phone: str  # Whose tap it was.
    army: int | None = None  # The one that brought the model, or whose turn ended.
    model: int | None = None  # Its place in `Battlefield.models`.

    @property
    def undo(self) -> Tap:
        return Tap(UNDO, value=self.number)

    @property
    def ends_turn(self) -> bool:
        return self.tap.action in (END_TURN, NEXT_TURN)


@dataclass(frozen=True, slots=True)
class Strength:
    """What still fights for an army."""

    worth: Fraction
    models: int


def strength_of(held: Sequence[TrackedModel]) -> Strength:
    """Alike models are priced together, since adding fractions is slow."""
    fighting = [model for model in held if model.is_fighting]
    prices = {(model.army, model.entry.index): model.entry.unit.each for model in fighting}
    counts = Counter((model.army, model.entry.index) for model in fighting)
    worth = sum((prices[entry] * count for entry, count in counts.items()), FREE)
    return Strength(worth, len(fighting))


@dataclass(frozen=True)
class Outcome:
    """`Battle.result` stores these fields by name."""

    kind: Literal["winner", "draw", "fire"]
    side: int | None  # The winner.
    words: str  # A short sentence, without its full stop.
    rounds: int
