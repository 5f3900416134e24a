"""What the report says of a battle that has ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.battle.field.events import Outcome
from armies.battle.field.state import Battlefield
from armies.battle.report.chart import Chart, chart_of
from armies.battle.report.fates import Fates, marked_worth, roll_call, standing
from armies.rules.army import Army
from armies.rules.scenario import Scenario
from cards.wording import isolated
from creations.rules.tracker import TrackedModel


@dataclass(frozen=True)
class Roll:
    """Some models under a title."""

    title: str
    phrases: list[str]


@dataclass(frozen=True)
class Tally:
    title: str
    models: int
    worth: str  # Empty in a game without a currency.


@dataclass(frozen=True)
class ArmyReport:
    place: int
    name: str
    army: Army
    player: str
    side: int
    has_won: bool
    tallies: list[Tally]
    rolls: list[Roll]
    has_survivors: bool


@dataclass(frozen=True)
class SideScore:
    name: str
    points: int


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    game_title: str
    scenario: Scenario | None
    scores: list[SideScore]  # The highest first. Empty if nothing could score.
    armies: list[ArmyReport]
    has_allies: bool
    matching: str  # Who fought whom.
    chart: Chart | None

    @property
    def winners(self) -> list[ArmyReport]:
        return [army for army in self.armies if army.has_won]

    @property
    def description(self) -> str:
        """For the preview in a chat."""
        rounds = "1 round" if self.outcome.rounds == 1 else f"{self.outcome.rounds} rounds"
        parts = [self.matching, self.game_title, rounds]
        if self.scenario:
            parts.append(isolated(self.scenario.name))
        if self.scores:
            parts.append("score " + "–".join(str(score.points) for score in self.scores))
        return " · ".join(parts)


def report_of(field: Battlefield, players: Sequence[str]) -> Report | None:
    """None while the battle goes on."""
    if field.outcome is None:
        return None
    places = range(len(field.armies))
    fates = [Fates.of(field, army) for army in places]
    sides = dict.fromkeys(field.sides)
    return Report(
        outcome=field.outcome,
        game_title=field.armies[0].army.game.title,
        scenario=field.scenario,
        scores=_scores(field),
        armies=[
            _army_report(field, army, fates[army], player_of(players, army)) for army in places
        ],
        has_allies=len(sides) < len(field.sides),
        matching=" v ".join(field.lineup.name_of_side(side) for side in sides),
        chart=chart_of(field, fates),
    )


def player_of(players: Sequence[str], army: int) -> str:
    """Older battles have no players."""
    return players[army] if army < len(players) else ""


def _scores(field: Battlefield) -> list[SideScore]:
    if not (field.scenario and field.scenario.deeds):
        return []
    scores = [
        SideScore(field.lineup.name_of_side(side), points) for side, points in field.scores.items()
    ]
    return sorted(scores, key=lambda score: -score.points)


def _army_report(field: Battlefield, army: int, fates: Fates, player: str) -> ArmyReport:
    assert field.outcome
    priced = field.armies[army]
    counted = {"Kept": fates.kept, "Lost": fates.lost, "Captured": fates.captives}
    return ArmyReport(
        place=army,
        name=field.name_of(army),
        army=priced.army,
        player=player or priced.army.player,
        side=field.sides[army],
        has_won=field.outcome.side == field.sides[army],
        tallies=[
            Tally(title, len(models), _worth(field, models)) for title, models in counted.items()
        ],
        rolls=_rolls(field, fates),
        has_survivors=bool(fates.survivors),
    )


def _worth(field: Battlefield, models: list[TrackedModel]) -> str:
    currency = field.armies[0].currency
    return f"{marked_worth(models)} {currency}" if currency else ""


def _rolls(field: Battlefield, fates: Fates) -> list[Roll]:
    titled = [("Still standing", fates.kept), ("Fallen", fates.fallen)]
    for captor, models in fates.taken.items():
        titled.append((f"Taken by {isolated(field.name_of(captor))}", models))
    for former, models in fates.captured.items():
        title = f"Captured from {isolated(field.name_of(former))}"
        titled.append((title, standing(models)))
        titled.append((f"{title}, then fallen", [each for each in models if not each.is_standing]))
    return [Roll(title, roll_call(models)) for title, models in titled if models]
