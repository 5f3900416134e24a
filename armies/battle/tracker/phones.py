"""What passes between a phone and the server, beside the board. See tap-queue.js."""

import re
from itertools import islice

from django.http import HttpRequest

from armies.battle.field.events import Event
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import COMMON_ACTIONS, UNDO, read_tap
from armies.battle.field.turns import Turn, turn_after
from armies.battle.log.history import History
from armies.battle.log.judging import SentTap
from cards.wording import isolated
from creations.access.keys import device_of, digest
from creations.access.once import FIELD

# How far a phone can go on by itself, without a connection.
_OWN_TAPS_TOLD = 30
_TURNS_TOLD = 30
_KEYS_TOLD = 30
_RECENT_TAPS = 200

_KEY = re.compile(r"[0-9-]{5,40}")  # What `randomToken` gives in history.js.
_COUNT = re.compile(r"[0-9]{1,6}")


def phone_of(request: HttpRequest, token: str) -> str:
    """Tells one battle's phones apart, and says nothing of their libraries."""
    return digest(token + device_of(request).key)[:16]


def sent_tap(request: HttpRequest, token: str, field: Battlefield) -> SentTap | None:
    """None if the form makes no sense."""
    text = request.POST.get("tap", "")
    tap = read_tap(text)
    if tap is None or tap.action not in (*COMMON_ACTIONS, *field.tracker.model_type.actions):
        return None
    key = request.POST.get("key", "")
    if not _KEY.fullmatch(key):
        if FIELD not in request.POST:
            return None
        key = digest(request.POST[FIELD] + text)  # A plain form, or an older release's page.
    seen = _count_in(request, "seen") or 0
    return SentTap(tap, key, phone_of(request, token), seen, _count_in(request, "turn"))


def _count_in(request: HttpRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if _COUNT.fullmatch(text) else None


def own_events(history: History, phone: str) -> list[Event]:
    """The last that a phone's Undo can take back, the latest first."""
    own = (event for event in reversed(history.field.events) if event.phone == phone)
    return list(islice(own, _OWN_TAPS_TOLD))


def brief_words(field: Battlefield, event: Event) -> str:
    """For the Undo button, which has no room for the name of a model's army."""
    if event.army is None:
        return event.words
    return event.words.removeprefix(f"{isolated(field.name_of(event.army))}: ")


def own_taps(history: History, phone: str) -> dict[str, object]:
    """`own_events`, for the phone's script."""
    taps = [
        {
            "key": history.log[event.number - 1].key,
            "undo": event.undo.written,
            "words": brief_words(history.field, event),
            "endsTurn": event.ends_turn,
        }
        for event in own_events(history, phone)
    ]
    return {"seen": len(history.log), "taps": taps}


def surroundings(history: History) -> dict[str, object]:
    """What every phone's script needs in order to show a tap before the server has it."""
    field = history.field
    turns = field.turns[-_TURNS_TOLD:]
    skipped = field.skipped
    for _ in range(_TURNS_TOLD):
        turns.append(turn_after(turns[-1], len(field.armies), skipped))
    taps = [line.tap for line in history.log[-_RECENT_TAPS:]]
    events = field.events[-_RECENT_TAPS:]
    return {
        "turns": [{"number": turn.number, "words": _words_for(field, turn)} for turn in turns],
        "keys": [line.key for line in history.log[-_KEYS_TOLD:]],
        "undosMade": [tap.written for tap in taps if tap.action == UNDO and tap.value],
        "undosOfTurns": [event.undo.written for event in events if event.ends_turn][-_TURNS_TOLD:],
    }


def _words_for(field: Battlefield, turn: Turn) -> str:
    return f"Round {turn.round} · {isolated(field.name_of(turn.army))}"
