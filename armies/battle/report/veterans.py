"""The name of next week's army, and the line in its notes for each battle that it has survived."""

import re

from armies.battle.field.state import Battlefield
from armies.battle.report.fates import Fates, roll_call, standing
from armies.rules.army import Army
from creations.values.fields import MAX_NAME, MAX_TEXT

_WEEK_IN_A_NAME = re.compile(r" \(week (?P<week>[0-9]{1,4})\)$")
_LINE = re.compile(r"Veterans of week (?P<week>[0-9]{1,4}): ")
_LONGEST_LINE = 400
_SHORTEST_LINE = 40
_MOST_LINES = 10  # Notes are printed on the roster.


def name_for_next_week(army: Army) -> str:
    ending = f" (week {_week_of(army) + 1})"
    stem = _WEEK_IN_A_NAME.sub("", army.name)
    return _shortened(stem, MAX_NAME - len(ending)) + ending


def notes_with_the_veterans(field: Battlefield, army: int, fates: Fates) -> str:
    """The oldest weeks make room for the newest. The player's own words never do."""
    before = field.armies[army].army
    story = _shortened(_story(field, army, fates), _LONGEST_LINE)
    line = f"Veterans of week {_week_of(before)}: {story}"
    lines = before.notes.split("\n") if before.notes else []
    weeks = [each for each in lines if _LINE.match(each)]
    while weeks and (len(weeks) >= _MOST_LINES or _room_after(lines) < len(line)):
        lines.remove(weeks.pop(0))
    if _room_after(lines) < _SHORTEST_LINE:
        return before.notes
    return "\n".join([*lines, _shortened(line, _room_after(lines))])


def _room_after(lines: list[str]) -> int:
    return MAX_TEXT - sum(len(line) + 1 for line in lines)


def _week_of(army: Army) -> int:
    """Its notes still tell after it has been renamed, and its name after they have been cleared."""
    weeks = [int(found["week"]) + 1 for found in _LINE.finditer(army.notes)]
    if found := _WEEK_IN_A_NAME.search(army.name):
        weeks.append(int(found["week"]))
    return max(weeks, default=1)


def _story(field: Battlefield, army: int, fates: Fates) -> str:
    brought = len(fates.kept) + len(fates.lost)
    sentences = [f"{len(fates.kept)} of {brought} survived {_the_battle(field, army)}."]
    for former, models in fates.captured.items():
        if captives := roll_call(standing(models)):
            sentences.append(f"Captured from {field.name_of(former)}: {', '.join(captives)}.")
    return " ".join(sentences)


def _the_battle(field: Battlefield, army: int) -> str:
    """Such as "a win against the Pirates in “Hold the Bridge”"."""
    assert field.outcome
    own_side = field.sides[army]
    if field.outcome.kind == "winner":
        words = "a win" if field.outcome.side == own_side else "a defeat"
    else:
        words = "a draw" if field.outcome.kind == "draw" else "the fire that won a battle"
    foes = [field.name_of(other) for other, side in enumerate(field.sides) if side != own_side]
    if foes:
        words += f" against {' and '.join(foes)}"
    if field.scenario:
        words += f" in “{field.scenario.name}”"
    return words


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
