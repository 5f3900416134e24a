"""Losses by round: a row of bars for each army, all to one scale.

Each row has its army's name and each bar its figure, so nothing depends on a colour.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from armies.battle.field.state import Battlefield
from armies.battle.field.taps import COMMON_ACTIONS, HAND_OVER
from armies.battle.report.fates import Fates, marked_worth, worth_of
from creations.rules.tracker import TrackedModel

_MOST_COLUMNS = 8  # What a phone has room for. In a longer battle, rounds share a column.
_BASELINE = 74  # In pixels from the top of a row, as in chart.html.
_TALLEST = 54
_SHORTEST = 3
_BAR_SHARE = 0.6  # Of its column's width.
_WIDEST = 14  # In percent of the row.


@dataclass(frozen=True)
class _Loss:
    amount: Fraction
    words: str


@dataclass(frozen=True)
class Bar:
    """Lengths across are in percent, so that text keeps its size at any width."""

    rounds: str
    amount: str
    middle: float
    width: float
    height: int

    @property
    def left(self) -> float:
        return self.middle - self.width / 2

    @property
    def top(self) -> int:
        return _BASELINE - self.height


@dataclass(frozen=True)
class ChartRow:
    name: str
    color: str
    bars: list[Bar]


@dataclass(frozen=True)
class Chart:
    unit: str
    rows: list[ChartRow]


def chart_of(field: Battlefield, fates: list[Fates]) -> Chart | None:
    """Of what each army brought and did not keep. None if that is nothing at all."""
    columns = _columns(field.rounds_played)
    lost_in = _rounds_of_loss(field)
    losses = []
    for army_fates in fates:
        lost = [(model, lost_in[field.place_of(model)]) for model in army_fates.lost]
        by_column = [[model for model, when in lost if when in span] for span in columns]
        losses.append([_loss(field, models) for models in by_column])
    greatest = max(loss.amount for row in losses for loss in row)
    if greatest <= 0:
        return None
    rows = [
        ChartRow(field.name_of(army), priced.army.color, _bars(columns, losses[army], greatest))
        for army, priced in enumerate(field.armies)
    ]
    return Chart(str(field.armies[0].currency or "models"), rows)


def _columns(rounds: int) -> list[range]:
    step = ceil(rounds / _MOST_COLUMNS)
    return [range(first, min(first + step, rounds + 1)) for first in range(1, rounds + 1, step)]


def _rounds_of_loss(field: Battlefield) -> dict[int, int]:
    """By a model's place: when it left its army's hands or, if it is in them, was last hit."""
    holders: dict[int, int] = {}
    left_in = {}
    hit_in = {}
    for event in field.events:
        if event.model is None:
            continue
        played_in = min(event.round, field.rounds_played)
        if event.tap.action == HAND_OVER:
            if holders.get(event.model, event.army) == event.army:
                left_in[event.model] = played_in
            holders[event.model] = event.tap.value
        elif event.tap.action not in COMMON_ACTIONS:
            hit_in[event.model] = played_in
    return {
        place: (hit_in if model.holder == model.army else left_in).get(place, 1)
        for place, model in enumerate(field.models)
    }


def _loss(field: Battlefield, models: list[TrackedModel]) -> _Loss:
    """What they cost or, in a game without a currency, how many they are."""
    if field.armies[0].currency is None:
        return _Loss(Fraction(len(models)), str(len(models)))
    return _Loss(worth_of(models), marked_worth(models))


def _bars(columns: list[range], losses: list[_Loss], greatest: Fraction) -> list[Bar]:
    column_width = 100 / len(columns)
    return [
        Bar(
            rounds=str(span[0]) if len(span) == 1 else f"{span[0]}–{span[-1]}",
            amount=loss.words,
            middle=(number + 0.5) * column_width,
            width=min(_WIDEST, column_width * _BAR_SHARE),
            height=_height(loss.amount / greatest),
        )
        for number, (span, loss) in enumerate(zip(columns, losses, strict=True))
    ]


def _height(share: Fraction) -> int:
    """Any loss at all is tall enough to see."""
    return max(_SHORTEST, round(_TALLEST * share)) if share > 0 else 0
