"""Battles in memory. Each request reads only the taps that its process has not played yet.

The database alone is the truth, so several processes agree, and any battle may be forgotten.
"""

from collections import OrderedDict
from dataclasses import dataclass, field
from threading import Lock

from armies.battle.field.lineup import Lineup
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import NOTHING, LogLine, read_tap
from armies.battle.log.history import History
from armies.models import Battle
from armies.rules.scenario import Scenario
from armies.rules.snapshot import thawed

# Weights are roughly in kB, and a tap weighs 1. Past the most, the longest unused battle goes.
MOST_WEIGHT = 100_000
_WEIGHT_OF_A_BATTLE = 200
_WEIGHT_OF_AN_ENTRY = 30
_WEIGHT_OF_A_MODEL = 6


@dataclass(frozen=True)
class DrawnBoard:
    seen: int  # The length of the log that it shows.
    html: str
    gzipped: bytes


@dataclass
class KeptBattle:
    history: History | None = None
    board: DrawnBoard | None = None
    weight: int = _WEIGHT_OF_A_BATTLE
    # Phones that ask at once wait for the first, so that the work is done once.
    playing: Lock = field(default_factory=Lock)
    drawing: Lock = field(default_factory=Lock)


_kept: OrderedDict[str, KeptBattle] = OrderedDict()  # By token.
_kept_lock = Lock()


def battlefield_of(battle: Battle) -> Battlefield:
    """It is shared, so only read it. `battle` may have its `snapshots` deferred."""
    return history_of(battle).field


def history_of(battle: Battle) -> History:
    """With at least the taps that `battle` counts. Not for use while a new one is uncommitted."""
    kept = kept_battle(battle)
    with kept.playing:
        history = kept.history
        if history and len(history.log) == battle.taps:
            return history
        history = _caught_up(battle, history) if history else None
        if history is None:
            history = replayed(battle)
            kept.board = None
        kept.history = history
        kept.weight = _weight_of(history)
    _forget_the_excess()
    return history


def replayed(battle: Battle) -> History:
    """From nothing but the database."""
    armies = [thawed(snapshot) for snapshot in battle.snapshots]
    scenario = Scenario.model_validate(battle.scenario) if battle.scenario else None
    lineup = Lineup(armies, battle.sides, battle.players, scenario)
    return History.start(lineup).after(_lines_of(battle, first=1))


def kept_battle(battle: Battle) -> KeptBattle:
    with _kept_lock:
        kept = _kept.setdefault(battle.token, KeptBattle())
        _kept.move_to_end(battle.token)
        return kept


def _caught_up(battle: Battle, history: History) -> History | None:
    """None if the log is no longer the one that was played, as after restoring a backup."""
    lines = _lines_of(battle, first=len(history.log))
    if history.log:
        if not lines or lines[0] != history.log[-1]:
            return None
        lines = lines[1:]
    return history.after(lines) if lines else history


def _lines_of(battle: Battle, first: int) -> list[LogLine]:
    rows = battle.log.filter(number__gte=first)
    return [
        LogLine(number, read_tap(text) or NOTHING, key, phone, late_from)
        for number, text, key, phone, late_from in rows.values_list(
            "number", "tap", "key", "phone", "late_from"
        )
    ]


def _weight_of(history: History) -> int:
    lineup = history.field.lineup
    entries = _WEIGHT_OF_AN_ENTRY * len(lineup.places)
    models = _WEIGHT_OF_A_MODEL * lineup.model_count
    return _WEIGHT_OF_A_BATTLE + entries + models + len(history.log)


def _forget_the_excess() -> None:
    with _kept_lock:
        weight = sum(kept.weight for kept in _kept.values())
        while weight > MOST_WEIGHT and len(_kept) > 1:
            _, forgotten = _kept.popitem(last=False)
            weight -= forgotten.weight
