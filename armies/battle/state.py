"""A battle as it stands: its log of taps, played over its frozen armies."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.battle.naming import name_in_the_log, shares_a_row
from armies.battle.taps import END_TURN, HAND_OVER, UNDO, Tap
from armies.rules.pricing import PricedArmy
from creations.rules.force import Squad
from creations.rules.tracker import REVIVE, TrackedModel


@dataclass(frozen=True)
class Event:
    """A tap that changed something."""

    number: int  # Its place in the log, from 1.
    tap: Tap
    words: str

    @property
    def undo(self) -> Tap:
        return Tap(UNDO, value=self.number)

    @property
    def ends_turn(self) -> bool:
        return self.tap.action == END_TURN


class Battlefield:
    """Armies of one game, after a log of taps. An `army` is a place in the order of turns."""

    def __init__(self, armies: Sequence[PricedArmy], log: Sequence[Tap]) -> None:
        self.armies = armies
        self.tracker = armies[0].army.game.tracker
        self.turns_taken = 0
        self.events: list[Event] = []
        self._models: dict[tuple[int, int], list[TrackedModel]] = {}  # By army and entry.
        self._deploy()
        self._replay(log)

    @property
    def round(self) -> int:
        return self.turns_taken // len(self.armies) + 1

    @property
    def whose_turn(self) -> int:
        return self.turns_taken % len(self.armies)

    def name_of(self, army: int) -> str:
        return self.armies[army].army.name

    def models_of(self, army: int, entry: int) -> list[TrackedModel]:
        """An entry's models, whoever holds them now. Empty if there is no such entry."""
        return self._models.get((army, entry), [])

    def held_by(self, army: int) -> list[TrackedModel]:
        """The models that now belong to an army, standing or fallen."""
        held = []
        for models in self._models.values():
            held += [model for model in models if model.holder == army]
        return held

    def survivors(self, army: int, squad: Squad) -> list[TrackedModel]:
        models = [model for entry in squad.members for model in self.models_of(army, entry.index)]
        return [model for model in models if model.is_standing and model.holder == army]

    def play_new(self, tap: Tap) -> bool:
        """Plays a tap that is no Undo and not in the log yet. Says whether it did anything."""
        if tap.action == END_TURN and tap.value != self.turns_taken:
            return False  # Two players who both end one turn must not skip the next.
        return bool(self._play(tap))

    def _deploy(self) -> None:
        for army, priced in enumerate(self.armies):
            for entry in priced.entries:
                self._models[army, entry.index] = [
                    self.tracker.model_type(army=army, entry=entry, number=number, holder=army)
                    for number in range(entry.count)
                ]

    def _replay(self, log: Sequence[Tap]) -> None:
        undone = {tap.value for tap in log if tap.action == UNDO}
        for number, tap in enumerate(log, 1):
            if tap.action == UNDO or number in undone:
                continue
            words = self._play(tap)
            if words:
                self.events.append(Event(number, tap, words))
        for army in range(len(self.armies)):
            self.tracker.apply_army_rules(self.held_by(army))

    def _play(self, tap: Tap) -> str:
        """Plays a tap, and tells what happened. One that no longer makes sense tells nothing."""
        if tap.action == END_TURN:
            return self._end_turn()
        model = self._model_meant_by(tap)
        if model is None:
            return ""
        if tap.action == HAND_OVER:
            words = self._hand_over(model, tap.value)
        else:
            words = model.act(tap.action, tap.value)
        return f"{name_in_the_log(model)} {words}" if words else ""

    def _model_meant_by(self, tap: Tap) -> TrackedModel | None:
        """The model that a tap names or, if it names none, the first alike one that it suits."""
        models = self.models_of(tap.army, tap.entry)
        if tap.model is not None:
            return models[tap.model] if tap.model < len(models) else None
        must_stand = tap.action != REVIVE
        for model in models:
            is_candidate = model.holder == tap.holder and model.is_standing == must_stand
            if is_candidate and shares_a_row(model):
                return model
        return None

    def _hand_over(self, model: TrackedModel, captor: int) -> str:
        if captor == model.holder or captor not in range(len(self.armies)):
            return ""
        model.holder = captor
        return f"now belongs to {self.name_of(captor)}"

    def _end_turn(self) -> str:
        words = f"{self.name_of(self.whose_turn)} ended its turn"
        self.turns_taken += 1
        for model in self.held_by(self.whose_turn):
            model.start_turn()
        return words
