"""A number in the editor that has a − and a + button."""

from dataclasses import dataclass

from creations.values.faults import RefusedError
from creations.values.fields import WholeInches

_ANY_COUNT = WholeInches(0, 1_000_000)  # Also reads a Size that is typed as 3".


@dataclass(frozen=True)
class Stepper:
    """Its limits are those of its field. A game's rules only warn, so they stop no button."""

    least: int
    most: int

    def stepped(self, typed: object, step: int) -> int:
        """What is no number counts as 0, as it does in steppers.js."""
        try:
            number = _ANY_COUNT.read(typed)
        except RefusedError:
            number = 0
        return max(self.least, min(number + step, self.most))
