"""Each army's part of the board: its strength, and its rows with their buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from armies.battle.board.buttons import ButtonGroup, TapButton, aimed_at
from armies.battle.board.more import can_carry, more_for
from armies.battle.board.players import Player, players_of
from armies.battle.board.rows import Row, rows_of, without_surplus
from armies.battle.field.events import strength_of
from armies.battle.field.state import Battlefield
from armies.models import Battle
from armies.rules.casting import Cast
from cards.wording import isolated
from creations.rules.force import Squad
from creations.rules.prices import marked_sum
from creations.rules.tracker import TrackedModel

# Up to about this many, the buttons behind "More" come with the board, and so work without a
# connection. A larger battle fetches a row's when they are asked for.
MOST_BUTTONS = 1200
_BUTTONS_OF_ITS_OWN = 4  # What a row usually has, besides boarding and captures.


@dataclass(frozen=True)
class ShownRow:
    row: Row
    color: str
    cast: Cast
    card_url: str
    hit: TapButton | None
    more: list[ButtonGroup]
    more_url: str  # In place of `more`, in a large battle.


@dataclass(frozen=True)
class Panel:
    """One army, with the models that it holds now."""

    player: Player
    is_out: bool
    strength: str
    facts: list[str]
    rows: list[ShownRow]
    notes: list[str]  # Under its rows.


class Panels:
    """Makes the panels of a battle as it stands."""

    def __init__(self, field: Battlefield, battle: Battle) -> None:
        self.field = field
        self.battle = battle
        self.players = players_of(field, battle)
        passengers = field.passengers()
        self._rows = []  # By army, as is `_left_out`.
        self._left_out = []
        for player in self.players:
            rows = rows_of(field, field.held_by(player.army), passengers)
            shown, left_out = without_surplus(rows)
            self._rows.append(shown)
            self._left_out.append(left_out)
        self.rows = [row for rows in self._rows for row in rows]

    def panel_of(self, player: Player) -> Panel:
        field = self.field
        priced = field.armies[player.army]
        held = field.held_by(player.army)
        brought = priced.marked_total if priced.currency else priced.models
        strength = strength_in_words(field, held)
        is_out = field.is_out(player.army)
        return Panel(
            player=player,
            is_out=is_out,
            strength=strength,
            facts=[
                "Out" if is_out else f"{strength} of {brought}",
                *field.tracker.army_facts(held),
            ],
            rows=[self._shown(row) for row in self._rows[player.army]],
            notes=self._notes(player.army),
        )

    def more_of(self, row: Row) -> list[ButtonGroup]:
        return more_for(self.field, row.models, self.players, self._carriers, self.battle.advanced)

    @cached_property
    def _carriers(self) -> list[TrackedModel]:
        """Of several that share a row, the first that stands."""
        rows = [row for row in self.rows if row.is_standing and can_carry(self.field, row.model)]
        return [next(model for model in row.models if model.is_standing) for row in rows]

    @cached_property
    def _is_large(self) -> bool:
        boardable = len(self._carriers) // len(self.field.scores)  # Those of one side.
        return len(self.rows) * (_BUTTONS_OF_ITS_OWN + boardable + len(self.players)) > MOST_BUTTONS

    def _shown(self, row: Row) -> ShownRow:
        model = row.model
        priced = self.field.armies[model.army]
        place = [self.battle.token, model.army, model.entry.index]
        is_fought = not self.field.outcome
        more_url = ""
        if self._is_large and is_fought:
            more_url = reverse("battle-more", args=[self.battle.token], query={"row": row.id})
        card_query = {"model": model.number} if row.design_name else None
        return ShownRow(
            row=row,
            color=priced.army.color,
            cast=priced.cast,
            card_url=reverse("battle-card", args=place, query=card_query),
            hit=aimed_at(model, model.hit_button()) if row.is_standing and is_fought else None,
            more=[] if more_url else self.more_of(row),
            more_url=more_url,
        )

    def _notes(self, army: int) -> list[str]:
        priced = self.field.armies[army]
        notes = [
            f"{isolated(name)}: {count} more. Each gets a row when one of those above changes."
            for name, count in self._left_out[army].items()
        ]
        notes += [_squad_line(self.field, army, squad) for squad in priced.squads]
        if priced.army.objective:
            notes.append(f"Its own Objective: {isolated(priced.army.objective)}")
        return notes


def strength_in_words(field: Battlefield, held: Sequence[TrackedModel]) -> str:
    """What the fighting models are worth or, in a game without a currency, how many they are."""
    strength = strength_of(held)
    currency = field.armies[0].currency
    if currency is None:
        return f"{strength.models} left"
    is_estimated = any(model.is_fighting and model.entry.is_estimated for model in held)
    return f"{marked_sum(strength.worth, is_estimated)} {currency}"


def _squad_line(field: Battlefield, army: int, squad: Squad) -> str:
    survivors = field.survivors(army, squad)
    if not survivors:
        return f"{isolated(squad.name)}: nobody left"
    facts = [f"{len(survivors)} left", *field.tracker.squad_facts(field.on_foot(survivors))]
    return f"{isolated(squad.name)}: {', '.join(facts)}"
