"""A tap on the board, and its written form. Stored battles and battle.js rely on that form."""

import re
from dataclasses import dataclass

# The actions that every game has. The others come from a game's tracker.
END_TURN = "end-turn"  # Its value is the number of turns that were taken before.
UNDO = "undo"  # Its value is the number of a tap in the log.
HAND_OVER = "hand-over"  # Its value is the army that captures the model.
GO_ABOARD = "go-aboard"  # Its value is the carrier's place among all the battle's models.
GET_OFF = "get-off"
SCORE = "score"  # Its army is a side, and its value is a deed's place in the scenario, from 0.
END_BATTLE = "end-battle"  # Its value is the winning side, DRAW or FIRE_WON.
COMMON_ACTIONS = (END_TURN, UNDO, HAND_OVER, GO_ABOARD, GET_OFF, SCORE, END_BATTLE)

DRAW = 0
FIRE_WON = -1

# What the log keeps for an End turn. Its value has a bit for each army that was out just then, so
# that no later Undo moves the turns. Older logs hold END_TURN, which skips nobody.
NEXT_TURN = "next-turn"

_WRITTEN = re.compile(
    r"(?P<action>[a-z-]+):(?P<army>[0-9]{1,2}):(?P<entry>[0-9]{1,3}):(?P<holder>[0-9]{1,2})"
    r":(?P<model>[0-9]{0,3}):(?P<value>-?[0-9]{1,6})"
)


@dataclass(frozen=True, slots=True)
class Tap:
    action: str
    army: int = 0
    entry: int = 0
    holder: int = 0
    # None means "whichever of these alike models", so that two phones' taps both count.
    # The log names the very model, except in the battles of older releases.
    model: int | None = None
    value: int = 0

    @property
    def written(self) -> str:
        """As a button sends it, and as the log keeps it."""
        model = "" if self.model is None else self.model
        return f"{self.action}:{self.army}:{self.entry}:{self.holder}:{model}:{self.value}"


NOTHING = Tap(UNDO, value=0)  # It undoes nothing, since the log counts from 1.


@dataclass(frozen=True, slots=True)
class LogLine:
    """A tap as the log holds it."""

    number: int  # From 1.
    tap: Tap
    key: str = ""  # The same when a tap is sent again.
    phone: str = ""  # Who tapped. Older releases did not note it.
    late_from: int | None = None  # The turn in which it was made, if that had ended when it came.


def read_tap(text: str) -> Tap | None:
    """The tap that a text is the written form of, or None."""
    found = _WRITTEN.fullmatch(text)
    if not found:
        return None
    return Tap(
        action=found["action"],
        army=int(found["army"]),
        entry=int(found["entry"]),
        holder=int(found["holder"]),
        model=int(found["model"]) if found["model"] else None,
        value=int(found["value"]),
    )
