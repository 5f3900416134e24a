"""The board's buttons, each with the tap that it sends."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.battle.board.players import Player
from armies.battle.field.naming import number_in_taps
from armies.battle.field.taps import Tap
from creations.rules.tracker import Button, TrackedModel


@dataclass(frozen=True)
class TapButton:
    label: str
    tap: str  # In its written form.
    style: str = ""
    players: Sequence[Player] = ()  # Those whose marks it bears.
    words: str = ""  # What Undo calls it, where the label alone would not do.


@dataclass(frozen=True)
class ButtonGroup:
    title: str
    buttons: list[TapButton]


def aimed_at(model: TrackedModel, button: Button) -> TapButton:
    return TapButton(button.label, tap_on(model, button.action, button.value), button.style)


def tap_on(model: TrackedModel, action: str, value: int = 0) -> str:
    """The written form of a tap on a model's row."""
    tap = Tap(
        action=action,
        army=model.army,
        entry=model.entry.index,
        holder=model.holder,
        model=number_in_taps(model),
        value=value,
    )
    return tap.written
