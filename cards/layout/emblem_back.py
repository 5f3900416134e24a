"""Fits the army's name on an emblem back. The emblem's window takes the rest."""

from dataclasses import dataclass

from cards.layout.frame import FittedName, fit_name
from cards.sizes import CardSize

# These lengths are those of face/emblem-back.css.
_ABOVE_THE_WINDOW = 17
_PLATE_SIDES = 26
_PLATE_EDGES = 12
_FOOT = 15  # With some to spare, since a line of two fonts is taller.


@dataclass(frozen=True)
class EmblemBack:
    name: FittedName
    glory_height: float  # Of the window with the emblem and its rays.


def emblem_back_for(army_name: str, size: CardSize, slack: float) -> EmblemBack:
    name = fit_name(army_name.upper(), (size.width - _PLATE_SIDES) / slack)
    plate_height = name.lines * name.leading + _PLATE_EDGES
    return EmblemBack(name, size.height - _ABOVE_THE_WINDOW - plate_height - _FOOT)
