"""What no tap changes: a battle's armies, their sides and names, and how their models start."""

from collections.abc import Sequence
from itertools import cycle

from armies.battle.field.naming import own_name
from armies.rules.pricing import PricedArmy
from armies.rules.scenario import Scenario
from cards.wording import isolated
from creations.rules.force import PricedEntry
from creations.rules.tracker import TrackedModel


class Lineup:
    """An `army` is a place in the order of turns. A model's `place` is among all the models."""

    def __init__(
        self,
        armies: Sequence[PricedArmy],
        sides: Sequence[int],
        players: Sequence[str] = (),
        scenario: Scenario | None = None,
    ) -> None:
        self.armies = armies
        self.sides = list(sides)
        self.scenario = scenario
        self.tracker = armies[0].army.game.tracker
        self.names = _told_apart([priced.army.name for priced in armies], players)
        self.places: dict[tuple[int, int], range] = {}  # Of an entry's models, by army and entry.
        self.model_count = 0
        for army, priced in enumerate(armies):
            for entry in priced.entries:
                first = self.model_count
                self.model_count += entry.count
                self.places[army, entry.index] = range(first, self.model_count)

    def fresh_models(self) -> list[TrackedModel]:
        return [
            self.tracker.model_type(army=army, entry=entry, number=number, holder=army)
            for army, priced in enumerate(self.armies)
            for entry in priced.entries
            for number in range(entry.count)
        ]

    def first_rides(self) -> dict[int, int]:
        """The place of each passenger's carrier, by the passenger's place."""
        rides: dict[int, int] = {}
        for army, priced in enumerate(self.armies):
            for carrier in priced.entries:
                rides |= self._rides_on(army, carrier, priced.force.aboard(carrier))
        return rides

    def _rides_on(
        self, army: int, carrier: PricedEntry, riders: list[PricedEntry]
    ) -> dict[int, int]:
        """Passengers take the carriers in turn, so that each gets its share of every kind."""
        passengers = [place for rider in riders for place in self.places[army, rider.index]]
        return dict(zip(passengers, cycle(self.places[army, carrier.index])))

    def name_of_side(self, side: int) -> str:
        names = [name for name, its in zip(self.names, self.sides, strict=True) if its == side]
        return " and ".join(isolated(name) for name in names)

    def name_in_the_log(self, model: TrackedModel) -> str:
        return f"{isolated(self.names[model.army])}: {name_of_model(model)}"


def name_of_model(model: TrackedModel) -> str:
    design = isolated(model.entry.name)
    if own_name(model):
        return f"{isolated(own_name(model))} ({design})"
    return design if model.entry.count == 1 else f"{design} {model.number + 1}"


def _told_apart(names: list[str], players: Sequence[str]) -> list[str]:
    """Armies of one name get their players' names or, failing that, their numbers."""
    with_players = list(names)
    for army, player in enumerate(players):
        if player and names.count(names[army]) > 1:
            with_players[army] = f"{names[army]} ({player})"
    numbered = [f"{name} {army + 1}" for army, name in enumerate(with_players)]
    told_apart = [
        name if with_players.count(name) == 1 else with_number
        for name, with_number in zip(with_players, numbered, strict=True)
    ]
    return told_apart if len(set(told_apart)) == len(names) else numbered
