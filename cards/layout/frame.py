"""Fits the parts that every face has: name, subtitle, cost and footer."""

from dataclasses import dataclass

from cards.card import Card
from cards.layout.type import DISPLAY, Run, fitted_size, line_count, width_of
from cards.sizes import TEXT_FLOOR

# These lengths are those of card.css.
_STUDS, _HEAD, _FOOT, _SIDES = 11, 32, 13, 14
_BESIDE_COST, _NOTICE = 38, 96


@dataclass(frozen=True)
class Frame:
    name_size: float
    name_leading: float
    head: float
    cost: str
    cost_size: float
    army_name_on_own_line: bool
    foot: float

    @property
    def height(self) -> float:
        return _STUDS + self.head + self.foot


def frame_for(card: Card, card_width: float, slack: float) -> Frame:
    inner = card_width - _SIDES
    beside_cost = (inner - _BESIDE_COST) / slack
    size, leading, lines = _name(card.name.upper(), beside_cost)
    subtitle_lines = line_count(beside_cost, Run(card.subtitle.upper(), DISPLAY, 7.5, 0.5))
    head = max(_HEAD, 5 + lines * leading + 8 * subtitle_lines)
    cost_size = fitted_size(card.cost, 28, 21)
    army_name = Run(card.livery.army_name.upper(), DISPLAY, 7, 0.4)
    own_line = width_of(army_name) > (inner - _NOTICE) / slack
    tighter = Run(army_name.text, DISPLAY, TEXT_FLOOR)
    foot = _FOOT + own_line * (8 * line_count((inner - 2) / slack, tighter) - 2)
    cost = card.cost if cost_size else "Many"
    return Frame(size, leading, head, cost, cost_size or 12, own_line, foot)


def _name(name: str, width: float) -> tuple[float, float, int]:
    on_one_line = fitted_size(name, width, 20)
    if on_one_line and on_one_line >= 12:
        return on_one_line, 19, 1
    for size in (12, 11, 10, 9, 8):
        lines = line_count(width, Run(name, DISPLAY, size))
        if lines <= 2:
            break
    return size, size + 0.5, lines
