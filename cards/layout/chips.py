"""Sets a card's chips side by side, in as few strips as they fit into."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from cards.card import Chip
from cards.layout.type import DISPLAY, Run, width_of

# These lengths are those of face/panel.css.
_STRIP = 14
_LABEL_SIZE = 7.5
_FIGURE_SIZE = 11.5
_GAP_AND_EDGES = 9


@dataclass(frozen=True)
class ChipStrip:
    kind: ClassVar[str] = "chip_strip"
    height: ClassVar[float] = _STRIP
    chips: tuple[Chip, ...]

    @property
    def least_width(self) -> float:
        return sum(_width(chip) for chip in self.chips)

    def percent_for(self, chip: Chip) -> float:
        return round(100 * _width(chip) / self.least_width, 2)


def chip_strips(chips: Sequence[Chip], width: float) -> list[ChipStrip]:
    strips: list[ChipStrip] = []
    for chip in chips:
        if strips and strips[-1].least_width + _width(chip) <= width:
            strips[-1] = ChipStrip((*strips[-1].chips, chip))
        else:
            strips.append(ChipStrip((chip,)))
    return strips


def _width(chip: Chip) -> float:
    label = Run(chip.label.upper(), DISPLAY, _LABEL_SIZE)
    return width_of(label, Run(chip.figure, DISPLAY, _FIGURE_SIZE)) + _GAP_AND_EDGES
