"""What each tap of the log does to a battlefield. Stored battles rely on these meanings."""

from itertools import takewhile

from armies.battle.field.events import Event, Outcome
from armies.battle.field.lineup import name_of_model
from armies.battle.field.naming import shares_a_row
from armies.battle.field.state import Battlefield, copy_of_model
from armies.battle.field.taps import (
    DRAW,
    END_BATTLE,
    END_TURN,
    FIRE_WON,
    GET_OFF,
    GO_ABOARD,
    HAND_OVER,
    NEXT_TURN,
    SCORE,
    LogLine,
    Tap,
)
from armies.battle.field.turns import turn_after
from cards.wording import isolated
from creations.rules.tracker import REVIVE, TrackedModel


def play(field: Battlefield, line: LogLine) -> Event | None:
    """Plays a tap that is no Undo. One that changes nothing makes no event."""
    tap = line.tap
    turn = field.turns[-1] if line.late_from is None else field.turn_numbered(line.late_from)
    army = None
    place = None
    if tap.action in (END_TURN, NEXT_TURN):
        army = field.whose_turn
        words = _end_turn(field, skipped=tap.value if tap.action == NEXT_TURN else 0)
    elif tap.action == SCORE:
        words = _score(field, side=tap.army, deed_place=tap.value)
    elif tap.action == END_BATTLE:
        words = _end_battle(field, tap.value)
    elif model := model_named_by(field, tap):
        army = model.army
        place = field.place_of(model)
        words = _play_on_model(field, model, line)
    else:
        words = ""
    if not words:
        return None
    event = Event(line.number, tap, words, turn.round, line.phone, army, place)
    field.events.append(event)
    return event


def model_named_by(field: Battlefield, tap: Tap) -> TrackedModel | None:
    """The model that a tap names or, if it names none, the first alike one that it suits."""
    if tap.model is None:
        return next(iter(alike_models(field, tap)), None)
    places = field.lineup.places.get((tap.army, tap.entry), range(0))
    return field.models[places[tap.model]] if tap.model < len(places) else None


def alike_models(field: Battlefield, tap: Tap) -> list[TrackedModel]:
    """Those in the tapped row that stand or, for Revive, that do not."""
    must_stand = tap.action != REVIVE
    return [
        model
        for model in field.models_of(tap.army, tap.entry)
        if model.holder == tap.holder and model.is_standing == must_stand and shares_a_row(model)
    ]


def _end_turn(field: Battlefield, skipped: int) -> str:
    ended = field.turns[-1]
    field.turns.append(turn_after(ended, len(field.armies), skipped))
    if field.round > ended.round:
        field.past_strengths.append(field.strengths_now())
    for model in field.held_by(field.whose_turn):
        model.start_turn()
    return f"{isolated(field.name_of(ended.army))} ended its turn"


def _score(field: Battlefield, side: int, deed_place: int) -> str:
    deeds = field.scenario.deeds if field.scenario else ()
    if side not in field.scores or deed_place not in range(len(deeds)):
        return ""
    deed = deeds[deed_place]
    field.scores[side] += deed.points
    return f"{field.lineup.name_of_side(side)} scored {deed.points}: {isolated(deed.text)}"


def _end_battle(field: Battlefield, verdict: int) -> str:
    rounds = field.rounds_played
    if verdict == DRAW:
        field.outcome = Outcome("draw", None, "It was a draw", rounds)
    elif verdict == FIRE_WON:
        field.outcome = Outcome("fire", None, "Fire won", rounds)
    elif verdict in field.sides:
        winners = field.lineup.name_of_side(verdict)
        field.outcome = Outcome("winner", verdict, f"{winners} won", rounds)
    else:
        return ""
    return f"The battle ended. {field.outcome.words}"


def _play_on_model(field: Battlefield, model: TrackedModel, line: LogLine) -> str:
    tap = line.tap
    if tap.action == HAND_OVER:
        words = _hand_over(field, model, tap.value)
    elif tap.action == GO_ABOARD:
        words = _go_aboard(field, model, tap.value)
    elif tap.action == GET_OFF:
        words = _get_off(field, model)
    elif _has_had_a_turn_since(field, model, line.late_from):
        words = _act_late(model, tap)
    else:
        words = model.act(tap.action, tap.value)
    return f"{field.lineup.name_in_the_log(model)} {words}" if words else ""


def _has_had_a_turn_since(field: Battlefield, model: TrackedModel, turn: int | None) -> bool:
    if turn is None:
        return False
    since = takewhile(lambda later: later.number > turn, reversed(field.turns))
    return any(later.army == model.holder for later in since)


def _act_late(model: TrackedModel, tap: Tap) -> str:
    """What a new turn clears, such as a Feat, is told in the log but leaves this turn alone."""
    untouched = copy_of_model(model)
    untouched.start_turn()
    tried = copy_of_model(untouched)
    words = tried.act(tap.action, tap.value)
    tried.start_turn()
    has_worn_off = tried == untouched
    return words if has_worn_off else model.act(tap.action, tap.value)


def _hand_over(field: Battlefield, model: TrackedModel, captor: int) -> str:
    if captor == model.holder or captor not in range(len(field.armies)):
        return ""
    model.holder = captor
    return f"now belongs to {isolated(field.name_of(captor))}"


def _go_aboard(field: Battlefield, model: TrackedModel, carrier_place: int) -> str:
    place = field.place_of(model)
    if carrier_place not in range(len(field.models)) or field.rides.get(place) == carrier_place:
        return ""
    if not field.models[carrier_place].is_standing or place in _with_its_carriers(
        field, carrier_place
    ):
        return ""
    field.rides[place] = carrier_place
    return f"went aboard {name_of_model(field.models[carrier_place])}"


def _with_its_carriers(field: Battlefield, place: int) -> list[int]:
    """A model, what it is aboard, what that is aboard, and so on."""
    chain = [place]
    while chain[-1] in field.rides:
        chain.append(field.rides[chain[-1]])
    return chain


def _get_off(field: Battlefield, model: TrackedModel) -> str:
    carrier_place = field.rides.pop(field.place_of(model), None)
    return "" if carrier_place is None else f"got off {name_of_model(field.models[carrier_place])}"
