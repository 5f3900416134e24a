"""The units and signs that players write beside a number. Each game names its own currency."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    """The words are in lower case, and without a full stop."""

    description: str
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


_TIMES = ("x", "×")

PLAIN = Measure("a plain number")
# Phones and word processors curl the inch mark, one way or the other.
INCHES = Measure(
    "a length in inches", after=('"', "″", "”", "“", "''", "’’", "in", "inch", "inches")
)
COUNT = Measure("a count", before=_TIMES, after=_TIMES)
MODELS = Measure("a count of models", before=_TIMES, after=(*_TIMES, "model", "models"))
CREW = Measure("a count of crew", before=(*_TIMES, "crew"), after=(*_TIMES, "crew"))
HANDS = Measure("a count of hands", after=("h", "hand", "hands", "handed", "-handed"))
USE = Measure("a Use rating, like 3 or 3+", before=("use",), after=("+",))
LEVELS = Measure(
    "a number of levels", before=(*_TIMES, "level"), after=(*_TIMES, "level", "levels")
)
PERCENT = Measure("a percentage", after=("%", "percent"))
