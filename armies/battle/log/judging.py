"""What a tap that a phone has sent comes to: a line for the log, or the reason why it is none.

A tap means what its player saw, which may be an older board than the server's.
"""

from dataclasses import dataclass, replace

from armies.battle.field.playing import alike_models, model_named_by, play
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import (
    END_BATTLE,
    END_TURN,
    GET_OFF,
    GO_ABOARD,
    HAND_OVER,
    NEXT_TURN,
    SCORE,
    UNDO,
    LogLine,
    Tap,
)
from armies.battle.log.history import History
from cards.wording import isolated
from creations.rules.tracker import FALL, REVIVE, TrackedModel


class TapRefusedError(Exception):
    """The message tells whoever tapped why it does not count."""


@dataclass(frozen=True)
class SentTap:
    tap: Tap
    key: str  # The same when it is sent again.
    phone: str
    seen: int = 0  # The length of the log on the player's board.
    turn: int | None = None  # The one that the player saw. Pages of older releases do not say.


def line_for(history: History, sent: SentTap) -> LogLine:
    """Names the very model, and the armies to skip, so that no later Undo changes its meaning."""
    field = history.field
    line = LogLine(len(history.log) + 1, sent.tap, sent.key, sent.phone)
    if sent.tap.action == UNDO:
        _check_undo(history, sent.tap.value)
        return line
    _check_it_goes_on(field)
    if sent.tap.action == END_TURN:
        _check_turn(field, sent.tap.value)
        return replace(line, tap=Tap(NEXT_TURN, value=field.skipped))

    if sent.turn is not None and sent.turn < field.turns_taken:
        line = replace(line, late_from=sent.turn)
    if sent.tap.action in (SCORE, END_BATTLE):
        if not play(field.copy(), line):
            raise TapRefusedError("This battle has no such side or deed.")
        return line

    model = _model_meant(history, sent)
    line = replace(line, tap=replace(sent.tap, model=model.number))
    if not play(field.copy(), line):
        raise TapRefusedError(_why_nothing_changes(field, model, sent.tap))
    return line


def _check_it_goes_on(field: Battlefield) -> None:
    if field.outcome:
        raise TapRefusedError(
            f"The battle is over. {field.outcome.words}. Undo its end to play on."
        )


def _check_undo(history: History, number: int) -> None:
    if number not in range(1, len(history.log) + 1):
        raise TapRefusedError("You have no tap to undo. The log can undo anyone’s.")
    action = history.log[number - 1].tap.action
    if action == UNDO:  # A refused tap is logged as an Undo of nothing.
        raise TapRefusedError("That tap had not counted, so there was nothing to undo.")
    if number in history.undone:
        raise TapRefusedError("That tap had already been undone.")
    if action != END_BATTLE:
        _check_it_goes_on(history.field)


def _check_turn(field: Battlefield, ended: int) -> None:
    """Two players who both end one turn must not skip the next."""
    now = f"It is the turn of {isolated(field.name_of(field.whose_turn))}."
    if ended > field.turns_taken or ended < 0:
        raise TapRefusedError(f"That turn has not begun. {now}")
    if field.turn_numbered(ended).number != ended:
        raise TapRefusedError(f"That turn was skipped, since its army had fallen. {now}")
    if ended < field.turns_taken:
        raise TapRefusedError(f"That turn had already been ended. {now}")


def _model_meant(history: History, sent: SentTap) -> TrackedModel:
    field = history.field
    tap = sent.tap
    models = field.models_of(tap.army, tap.entry)
    if tap.model is not None or not models:
        if named := model_named_by(field, tap):
            return named
        raise TapRefusedError("This battle has no such model.")
    if len(models) == 1:
        return models[0]
    candidates = alike_models(field, tap) or _moved_out_of_the_row(history, sent)
    if not candidates:
        state = "out" if tap.action == REVIVE else "standing"
        army = isolated(field.name_of(tap.army))
        raise TapRefusedError(
            f"{army}: no {isolated(models[0].entry.name)} in that row is {state}."
        )
    return min(candidates, key=lambda model: _misfit(field, model, tap))


def _moved_out_of_the_row(history: History, sent: SentTap) -> list[TrackedModel]:
    """Those that the player saw in the tapped row, and that a capture or the like has moved."""
    tap = sent.tap
    numbers = set()
    for line in history.log[sent.seen :]:
        other = line.tap
        holder = other.holder
        if other.action == UNDO and 0 < other.value < line.number:
            other = history.log[other.value - 1].tap
            holder = other.value if other.action == HAND_OVER else other.holder
        if (other.army, other.entry, holder) == (tap.army, tap.entry, tap.holder):
            numbers.add(other.model)
    must_stand = tap.action != REVIVE
    models = history.field.models_of(tap.army, tap.entry)
    return [
        model for model in models if model.number in numbers and model.is_standing == must_stand
    ]


def _misfit(field: Battlefield, model: TrackedModel, tap: Tap) -> int:
    """Of alike models, one on foot falls or goes aboard first, and only a passenger gets off."""
    carrier = field.carrier_of(model)
    if tap.action == GET_OFF:
        return 0 if carrier else 1
    if tap.action == FALL:
        return 1 if carrier else 0
    if tap.action == GO_ABOARD and carrier:
        return 2 if field.place_of(carrier) == tap.value else 1
    return 0


def _why_nothing_changes(field: Battlefield, model: TrackedModel, tap: Tap) -> str:
    name = field.lineup.name_in_the_log(model)
    if tap.action == GO_ABOARD:
        return f"{name} is aboard that already, or cannot get there."
    if not model.is_standing:
        return f"{name} was already out."
    return f"{name} was already so."
