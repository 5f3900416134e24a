"""Fits the parts that every face has: name, subtitle, cost and footer."""

from dataclasses import dataclass, replace

from cards.card import Card, Cost
from cards.layout.type import DISPLAY, Run, fitted_size, has_tails, line_count, width_of
from cards.sizes import TEXT_FLOOR

# These lengths are those of face/frame.css.
_STUDS = 11
_SIDES = 14
_LEAST_HEAD = 32
_HEAD_PADDING = 5
_SUBTITLE_LINE = 8
_COST_BADGE = 38
_EMBLEM = 28
_FOOT = 13
_FOOT_LINE = 8
_NOTICE_WIDTH = 96

_WRAPPED_NAME_SIZES = (12, 11, 10, 9, 8)
# Capitals are set tight. A name with tails gets smaller letters on taller lines.
_LARGEST_NAME = 20
_LARGEST_NAME_WITH_TAILS = 15
_LEADING_WITH_TAILS = 1.5


@dataclass(frozen=True)
class FittedName:
    size: float
    leading: float
    lines: int


@dataclass(frozen=True)
class FittedCost:
    amount: str
    currency: str
    size: float


@dataclass(frozen=True)
class Foot:
    height: float
    is_stacked: bool  # A long army name stands above the notice, not beside it.


@dataclass(frozen=True)
class Frame:
    name: FittedName
    cost: FittedCost | None
    head_height: float
    foot: Foot

    @property
    def height(self) -> float:
        return _STUDS + self.head_height + self.foot.height


def frame_for(card: Card, card_width: float, slack: float) -> Frame:
    inner_width = card_width - _SIDES
    emblem_width = _EMBLEM if card.livery.emblem else 0
    beside_cost = (inner_width - emblem_width - _COST_BADGE) / slack
    name = fit_name(card.name.upper(), beside_cost)
    tracking = 0 if card.livery.emblem else 0.5  # Wins back most of the emblem's width.
    subtitle = Run(card.subtitle.upper(), DISPLAY, 7.5, tracking=tracking)
    subtitle_height = _SUBTITLE_LINE * line_count(beside_cost, subtitle)
    return Frame(
        name=name,
        cost=_fit_cost(card.cost) if card.cost else None,
        head_height=max(_LEAST_HEAD, _HEAD_PADDING + name.lines * name.leading + subtitle_height),
        foot=_fit_foot(card.livery.army_name.upper(), inner_width, slack),
    )


def fit_name(name: str, width: float) -> FittedName:
    if not has_tails(name):
        return _fit_capitals(name, width, _LARGEST_NAME)
    fitted = _fit_capitals(name, width, _LARGEST_NAME_WITH_TAILS)
    return replace(fitted, leading=max(fitted.leading, fitted.size * _LEADING_WITH_TAILS))


def _fit_capitals(name: str, width: float, largest: float) -> FittedName:
    """On one line if it stays large there, or else on two if any size allows that."""
    on_one_line = fitted_size(name, width, largest)
    if on_one_line and on_one_line >= max(_WRAPPED_NAME_SIZES):
        return FittedName(on_one_line, leading=19, lines=1)
    for size in _WRAPPED_NAME_SIZES:
        lines = line_count(width, Run(name, DISPLAY, size))
        if lines <= 2:
            break
    return FittedName(size, leading=size + 0.5, lines=lines)


def _fit_cost(cost: Cost) -> FittedCost:
    size = fitted_size(cost.amount, width=28, largest=21)
    if size is None:  # The bill has the number.
        return FittedCost("Many", cost.currency, size=12)
    return FittedCost(cost.amount, cost.currency, size)


def _fit_foot(army_name: str, width: float, slack: float) -> Foot:
    if width_of(Run(army_name, DISPLAY, 7, tracking=0.4)) <= (width - _NOTICE_WIDTH) / slack:
        return Foot(_FOOT, is_stacked=False)
    lines = line_count((width - 2) / slack, Run(army_name, DISPLAY, TEXT_FLOOR))
    return Foot(_FOOT + lines * _FOOT_LINE - 2, is_stacked=True)  # The notice's line gets tighter.
