"""A tap on the board, and its written form. Stored battles and battle.js rely on that form."""

import re
from dataclasses import dataclass

# The actions that every game has. The others come from a game's tracker.
END_TURN = "end-turn"  # Its value is the number of turns that were taken before.
UNDO = "undo"  # Its value is the number of a tap in the log.
HAND_OVER = "hand-over"  # Its value is the army that captures the model.

_WRITTEN = re.compile(
    r"(?P<action>[a-z-]+):(?P<army>[0-9]):(?P<entry>[0-9]{1,3}):(?P<holder>[0-9])"
    r":(?P<model>[0-9]{0,3}):(?P<value>-?[0-9]{1,6})"
)


@dataclass(frozen=True)
class Tap:
    action: str
    army: int = 0
    entry: int = 0
    holder: int = 0
    # None means "whichever of these alike models", so that two phones' taps both count.
    model: int | None = None
    value: int = 0

    @property
    def written(self) -> str:
        """As a button sends it, and as the log keeps it."""
        model = "" if self.model is None else self.model
        return f"{self.action}:{self.army}:{self.entry}:{self.holder}:{model}:{self.value}"


NOTHING = Tap(UNDO, value=0)  # It undoes nothing, since the log counts from 1.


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
