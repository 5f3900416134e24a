"""Turns a figure such as "2d6+1" into dice to draw, with whatever stands between them."""

import re
from dataclasses import dataclass
from typing import ClassVar

from cards.layout.type import DISPLAY, Run, width_of

# These lengths are those of face/simple.css.
_FIGURE_SIZE = 17
_DIE_WIDTH = 19

_MOST_DICE_DRAWN = 4  # More are a number and one die, as they are where room is short.
_DICE = re.compile(r"(?<![\w.])(?P<count>\d*)d(?P<sides>\d+)(?!\w)")
_D6S = re.compile(r"(?<![\w.])(?P<count>\d*)d(?P<sides>6)(?!\w)")
_SHAPED_DICE = (4, 6, 8, 10, 12, 20)  # Any other is round.


@dataclass(frozen=True)
class Die:
    kind: ClassVar[str] = "die"
    sides: int

    @property
    def shape(self) -> str:
        return f"d{self.sides}" if self.sides in _SHAPED_DICE else "round"

    @property
    def number(self) -> str:
        """On its face. A d6 has pips."""
        return "" if self.sides == 6 else str(self.sides)


@dataclass(frozen=True)
class Writing:
    kind: ClassVar[str] = "writing"
    text: str


Drawing = tuple[Die | Writing, ...]


def _drawing_of(figure: str, dice_to_draw: re.Pattern[str], most_dice: int) -> Drawing:
    drawing: list[Die | Writing] = []
    done = 0
    for dice in dice_to_draw.finditer(figure):
        drawing.append(Writing(figure[done : dice.start()]))
        count = int(dice["count"] or 1)
        die = Die(int(dice["sides"]))
        if 1 <= count <= most_dice:
            drawing += [die] * count
        else:
            drawing += [Writing(f"{count}×"), die]
        done = dice.end()
    drawing.append(Writing(figure[done:]))
    return tuple(part for part in drawing if part != Writing(""))


def small_drawing_of(text: str) -> Drawing:
    """For a line of text. Only a d6 is drawn, since the number on another die would be tiny."""
    return _drawing_of(text, _D6S, _MOST_DICE_DRAWN)


def drawn_width(drawing: Drawing) -> float:
    width: float = 0
    for part in drawing:
        if isinstance(part, Die):
            width += _DIE_WIDTH
        else:
            width += width_of(Run(part.text, DISPLAY, _FIGURE_SIZE))
    return width


def drawing_within(figure: str, room: float) -> Drawing | None:
    """Die by die if there is room, or else counted. None if even that is too wide."""
    for most_dice in (_MOST_DICE_DRAWN, 1):
        drawing = _drawing_of(figure, _DICE, most_dice)
        if drawn_width(drawing) <= room:
            return drawing
    return None
