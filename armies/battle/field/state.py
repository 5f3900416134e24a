"""A battle as it stands. playing.py changes it, one tap at a time."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from armies.battle.field.events import Event, Outcome, Strength, strength_of
from armies.battle.field.lineup import Lineup
from armies.battle.field.turns import Turn, as_bits
from creations.rules.force import Squad
from creations.rules.tracker import TrackedModel


class Battlefield:
    """Armies of one game, after some taps. An `army` is a place in the order of turns.

    The one that `battlefield_of` gives is shared between requests, so it is only to be read.
    """

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.armies = lineup.armies
        self.sides = lineup.sides
        self.scenario = lineup.scenario
        self.tracker = lineup.tracker
        self.models = lineup.fresh_models()
        self.rides = lineup.first_rides()  # A carrier's place, by that of its passenger.
        self.turns = [Turn()]  # All so far. The last is being played.
        self.scores = dict.fromkeys(sorted(self.sides), 0)  # By side.
        self.outcome: Outcome | None = None
        self.events: list[Event] = []
        self.past_strengths = [self.strengths_now()]  # At the start, and after each whole round.

    def copy(self) -> Self:
        """One on which taps can be played without changing this."""
        twin = copy(self)
        twin.models = [copy_of_model(model) for model in self.models]
        twin.rides = self.rides.copy()
        twin.turns = self.turns.copy()
        twin.scores = self.scores.copy()
        twin.events = self.events.copy()
        twin.past_strengths = self.past_strengths.copy()
        return twin

    @property
    def turns_taken(self) -> int:
        """With those that were skipped. It is also the number of the turn that is being played."""
        return self.turns[-1].number

    def turn_numbered(self, number: int) -> Turn:
        """Or the last before it, if that one was skipped or is still to come."""
        return next(turn for turn in reversed(self.turns) if turn.number <= number)

    @property
    def round(self) -> int:
        return self.turns[-1].round

    @property
    def whose_turn(self) -> int:
        return self.turns[-1].army

    @property
    def is_past_the_limit(self) -> bool:
        """Whether the scenario's last round is over. Players may still play on."""
        limit = self.scenario.round_limit if self.scenario else None
        return limit is not None and self.round > limit

    @property
    def rounds_played(self) -> int:
        """A new round does not count until something has happened in it."""
        if self.outcome:
            return self.outcome.rounds
        is_untouched = (
            self.turns_taken > 0 and self.turns[-2].round < self.round and self.events[-1].ends_turn
        )
        return self.round - 1 if is_untouched else self.round

    @property
    def strengths(self) -> list[list[Strength]]:
        """Each army's: at the start, and then after each round played. The last is as it stands."""
        return [*self.past_strengths[: self.rounds_played], self.strengths_now()]

    def strengths_now(self) -> list[Strength]:
        return [strength_of(self.held_by(army)) for army in range(len(self.armies))]

    def name_of(self, army: int) -> str:
        """No two armies of a battle have the same."""
        return self.lineup.names[army]

    def models_of(self, army: int, entry: int) -> list[TrackedModel]:
        """An entry's models, whoever holds them now. Empty if there is no such entry."""
        return [self.models[place] for place in self.lineup.places.get((army, entry), ())]

    def place_of(self, model: TrackedModel) -> int:
        """In `models`."""
        return self.lineup.places[model.army, model.entry.index][model.number]

    def held_by(self, army: int) -> list[TrackedModel]:
        """The models that now belong to an army, standing or fallen."""
        return [model for model in self.models if model.holder == army]

    def is_out(self, army: int) -> bool:
        return not any(model.holder == army and model.is_fighting for model in self.models)

    @property
    def skipped(self) -> int:
        """The armies that get no turn now, as `turn_after` takes them."""
        return as_bits(army for army in range(len(self.armies)) if self.is_out(army))

    def survivors(self, army: int, squad: Squad) -> list[TrackedModel]:
        models = [model for entry in squad.members for model in self.models_of(army, entry.index)]
        return [model for model in models if model.is_standing and model.holder == army]

    def carrier_of(self, model: TrackedModel) -> TrackedModel | None:
        """What it is aboard. The fallen neither ride nor carry, until they are back."""
        carrier_place = self.rides.get(self.place_of(model))
        if (
            carrier_place is None
            or not model.is_standing
            or not self.models[carrier_place].is_standing
        ):
            return None
        return self.models[carrier_place]

    def on_foot(self, fellows: Sequence[TrackedModel]) -> list[TrackedModel]:
        """Those of a Squad's survivors that are not aboard another of them."""
        places = {self.place_of(model) for model in fellows}
        return [model for model in fellows if self.rides.get(self.place_of(model)) not in places]

    def passengers(self) -> dict[int, list[TrackedModel]]:
        """Who is directly aboard each carrier that has any, by the carrier's place."""
        aboard: dict[int, list[TrackedModel]] = {}
        for place, carrier_place in sorted(self.rides.items()):
            if self.carrier_of(self.models[place]):
                aboard.setdefault(carrier_place, []).append(self.models[place])
        return aboard


def copy_of_model(model: TrackedModel) -> TrackedModel:
    """A model's fields are immutable, but for `spent`."""
    twin = copy(model)
    twin.spent = model.spent.copy()
    return twin
