"""A log with the battlefield that it leads to, which new taps advance without a whole replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from armies.battle.field.lineup import Lineup
from armies.battle.field.playing import play
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import UNDO, LogLine

# An Undo replays from the last checkpoint before its tap. One that reaches further back than
# these do replays everything.
_TAPS_BETWEEN_CHECKPOINTS = 40
CHECKPOINTS_KEPT = 5


@dataclass(frozen=True)
class _Checkpoint:
    length: int  # Of the log that had been played.
    field: Battlefield


@dataclass(frozen=True)
class History:
    """It never changes, so requests share it without a lock."""

    log: tuple[LogLine, ...]
    undone: frozenset[int]  # The numbers of taps.
    _played: Battlefield
    _checkpoints: tuple[_Checkpoint, ...]

    @classmethod
    def start(cls, lineup: Lineup) -> Self:
        return cls((), frozenset(), Battlefield(lineup), ())

    @cached_property
    def field(self) -> Battlefield:
        """With what an army's models do to each other, which is worked out anew each time."""
        field = self._played.copy()
        for army in range(len(field.armies)):
            field.tracker.apply_army_rules(field.held_by(army))
        return field

    def after(self, new_lines: Sequence[LogLine]) -> "History":
        log = (*self.log, *new_lines)
        targets = {line.tap.value for line in new_lines if line.tap.action == UNDO}
        targets = {number for number in targets - self.undone if number > 0}
        undone = self.undone | targets if targets else self.undone

        first_changed = min(targets, default=len(log) + 1)
        checkpoints = [each for each in self._checkpoints if each.length < first_changed]
        if len(self.log) < first_changed:
            start = _Checkpoint(len(self.log), self._played)
        elif checkpoints:
            start = checkpoints[-1]
        else:
            start = _Checkpoint(0, Battlefield(self._played.lineup))

        field = start.field.copy()
        for line in log[start.length :]:
            if line.tap.action != UNDO and line.number not in undone:
                play(field, line)
            if _deserves_a_checkpoint(line.number, len(log)):
                checkpoints.append(_Checkpoint(line.number, field.copy()))
        return History(log, undone, field, tuple(checkpoints[-CHECKPOINTS_KEPT:]))


def _deserves_a_checkpoint(number: int, length: int) -> bool:
    is_recent = length - number < _TAPS_BETWEEN_CHECKPOINTS * CHECKPOINTS_KEPT
    return is_recent and number % _TAPS_BETWEEN_CHECKPOINTS == 0
