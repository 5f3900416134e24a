"""Reads how far to move the backs of a duplex print, as a player types it."""

from typing import Any

from cards.printing.sheets import MAX_BACK_OFFSET, BackOffset
from creations.values.faults import RefusedError, quoted
from creations.values.fields import Reader
from creations.values.measures import Measure
from creations.values.numbers import read_number

_MILLIMETRES = Measure("a length in mm", after=("mm",))


class OffsetLength(Reader):
    """One of the two numbers."""

    def read(self, value: object) -> float:
        return float(read_number(value, -MAX_BACK_OFFSET, MAX_BACK_OFFSET, _MILLIMETRES))

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": -MAX_BACK_OFFSET, "maximum": MAX_BACK_OFFSET}


def read_back_offset(typed: str) -> BackOffset:
    """Both numbers, as "X,Y"."""
    numbers = typed.split(",")
    if len(numbers) != 2:
        advice = "Write X,Y in mm, with a point for decimals, like -1.5,2."
        raise RefusedError(f"{quoted(typed)} is not two numbers. {advice}")
    right, down = numbers
    return BackOffset(OffsetLength().read(right), OffsetLength().read(down))
