"""What the board shows of a battle: whose turn it is, a panel for each army, and the log."""

from dataclasses import dataclass

from armies.battle.rows import BoardRow, rows_of
from armies.battle.state import Battlefield, Event
from armies.battle.taps import END_TURN, NOTHING, Tap
from armies.rules.pricing import PricedArmy
from creations.rules.force import Squad
from creations.rules.prices import marked_sum
from creations.rules.tracker import TrackedModel
from creations.values.points import FREE

_EVENTS_SHOWN = 30


@dataclass(frozen=True)
class Panel:
    """One army, with the models that it holds now."""

    number: int
    name: str
    color: str
    has_turn: bool
    score: str
    facts: list[str]
    squads: list[str]  # A line about each.
    rows: list[BoardRow]


@dataclass(frozen=True)
class Board:
    round: int
    whose_turn: str
    panels: list[Panel]
    events: list[Event]  # The latest first.
    undo: Tap
    end_turn: Tap

    @property
    def latest(self) -> Event | None:
        return self.events[0] if self.events else None


def board_of(field: Battlefield, sides: list[int], advanced: bool) -> Board:
    return Board(
        round=field.round,
        whose_turn=field.name_of(field.whose_turn),
        panels=[_panel(field, army, sides, advanced) for army in range(len(field.armies))],
        events=list(reversed(field.events[-_EVENTS_SHOWN:])),
        undo=field.events[-1].undo if field.events else NOTHING,
        end_turn=Tap(END_TURN, value=field.turns_taken),
    )


def _panel(field: Battlefield, army: int, sides: list[int], advanced: bool) -> Panel:
    priced = field.armies[army]
    held = field.held_by(army)
    fighting = [model for model in held if model.is_fighting]

    facts = []
    has_allies = len(set(sides)) < len(sides)
    if has_allies:
        facts.append(f"Side {sides[army]}")
    facts.append(_losses(priced, fighting))
    facts += field.tracker.army_facts(held)

    return Panel(
        number=army,
        name=priced.army.name,
        color=priced.army.color,
        has_turn=army == field.whose_turn,
        score=_score(priced, fighting),
        facts=facts,
        squads=[_squad_line(field, army, squad) for squad in priced.squads],
        rows=rows_of(field, held, advanced),
    )


def _score(priced: PricedArmy, fighting: list[TrackedModel]) -> str:
    """What the models are worth or, in a game without a currency, how many they are."""
    if priced.currency is None:
        return f"{len(fighting)} left"
    worth = sum((model.entry.unit.each for model in fighting), FREE)
    is_estimated = any(model.entry.is_estimated for model in fighting)
    return f"{marked_sum(worth, is_estimated)} {priced.currency}"


def _losses(priced: PricedArmy, fighting: list[TrackedModel]) -> str:
    """What stands, against what the army brought."""
    if priced.currency is None:
        return f"{len(fighting)} standing, from {priced.models}"
    return f"{_score(priced, fighting)} standing, from {priced.marked_total}"


def _squad_line(field: Battlefield, army: int, squad: Squad) -> str:
    survivors = field.survivors(army, squad)
    if not survivors:
        return f"{squad.name}: nobody left"
    facts = [f"{len(survivors)} left", *field.tracker.squad_facts(squad, survivors)]
    return f"{squad.name}: {', '.join(facts)}"
