"""What the board shows of a battle. It is the same for every phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.battle.board.buttons import TapButton
from armies.battle.board.panels import Panel, Panels, strength_in_words
from armies.battle.board.players import Player
from armies.battle.field.events import Event, Outcome
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import DRAW, END_BATTLE, END_TURN, FIRE_WON, SCORE, Tap
from armies.models import Battle
from armies.rules.scenario import Deed, Scenario

_EVENTS_SHOWN = 30


@dataclass(frozen=True)
class Side:
    number: int
    panels: list[Panel]
    strength: str
    score: int

    @property
    def players(self) -> list[Player]:
        return [panel.player for panel in self.panels]

    @property
    def name(self) -> str:
        if len(self.panels) > 1:
            return f"Side {self.number}"
        return self.players[0].short_name

    @property
    def is_out(self) -> bool:
        return all(panel.is_out for panel in self.panels)


@dataclass(frozen=True)
class DeedToScore:
    deed: Deed
    buttons: list[TapButton]  # One for each side.


@dataclass(frozen=True)
class Board:
    round: int
    whose_turn: Player
    end_turn: Tap
    panels: list[Panel]
    sides: list[Side]
    scenario: Scenario | None
    deeds: list[DeedToScore]
    reason_to_end: str  # If there is one. Only the players end a battle.
    endings: list[TapButton]
    outcome: Outcome | None
    events: list[Event]  # The latest first.

    @property
    def has_allies(self) -> bool:
        return len(self.sides) < len(self.panels)


def board_of(field: Battlefield, battle: Battle) -> Board:
    maker = Panels(field, battle)
    panels = [maker.panel_of(player) for player in maker.players]
    sides = [_side(field, number, panels) for number in field.scores]
    return Board(
        round=field.outcome.rounds if field.outcome else field.round,
        whose_turn=maker.players[field.whose_turn],
        end_turn=Tap(END_TURN, value=field.turns_taken),
        panels=panels,
        sides=sides,
        scenario=field.scenario,
        deeds=_deeds(field.scenario, sides) if field.scenario else [],
        reason_to_end=_reason_to_end(field, sides),
        endings=_endings(sides),
        outcome=field.outcome,
        events=list(reversed(field.events[-_EVENTS_SHOWN:])),
    )


def _side(field: Battlefield, number: int, panels: Sequence[Panel]) -> Side:
    held = [model for model in field.models if field.sides[model.holder] == number]
    return Side(
        number=number,
        panels=[panel for panel in panels if panel.player.side == number],
        strength=strength_in_words(field, held),
        score=field.scores[number],
    )


def _deeds(scenario: Scenario, sides: Sequence[Side]) -> list[DeedToScore]:
    deeds = []
    for place, deed in enumerate(scenario.deeds):
        buttons = [
            TapButton(
                side.name,
                Tap(SCORE, army=side.number, value=place).written,
                players=side.players,
                words=f"{side.name} scores {deed.points}",
            )
            for side in sides
        ]
        deeds.append(DeedToScore(deed, buttons))
    return deeds


def _reason_to_end(field: Battlefield, sides: Sequence[Side]) -> str:
    if field.outcome:
        return ""
    left = [side for side in sides if not side.is_out]
    if not left:
        return "Nobody is left."
    if len(left) == 1 and len(sides) > 1:
        return f"Only {left[0].name} is left."
    return "The last round is over." if field.is_past_the_limit else ""


def _endings(sides: Sequence[Side]) -> list[TapButton]:
    wins = []
    for side in sides:
        label = f"{side.name} won"
        tap = Tap(END_BATTLE, value=side.number)
        wins.append(TapButton(label, tap.written, players=side.players, words=label))
    draw = TapButton("A draw", Tap(END_BATTLE, value=DRAW).written)
    fire = TapButton("Fire won", Tap(END_BATTLE, value=FIRE_WON).written)
    return [*wins, draw, fire]
