"""What is behind a row's "More": everything but the likely thing."""

from collections.abc import Sequence

from armies.battle.board.buttons import ButtonGroup, TapButton, aimed_at, tap_on
from armies.battle.board.players import Player
from armies.battle.field.naming import name_on_the_board
from armies.battle.field.state import Battlefield
from armies.battle.field.taps import GET_OFF, GO_ABOARD, HAND_OVER
from creations.rules.tracker import REVIVE, Button, TrackedModel

_CARRYING_CATEGORIES = ("Creatures", "Vehicles", "Buildings")


def can_carry(field: Battlefield, model: TrackedModel) -> bool:
    """Whether the board offers to go aboard it."""
    if model.entry.unit.design.category in _CARRYING_CATEGORIES:
        return True
    return bool(field.armies[model.army].force.aboard(model.entry))


def more_for(
    field: Battlefield,
    models: Sequence[TrackedModel],
    players: Sequence[Player],
    carriers: Sequence[TrackedModel],
    advanced: bool,
) -> list[ButtonGroup]:
    """`models` are those of one row. `carriers` are all that stand on the board."""
    if field.outcome:
        return []
    standing = [model for model in models if model.is_standing]
    groups = [ButtonGroup("", _own_buttons(field, models, standing, advanced))]
    if standing:
        boarding = _boarding_buttons(field, standing, players, carriers)
        groups.append(ButtonGroup("Go aboard", boarding))
        groups.append(ButtonGroup("Captured by", _capture_buttons(standing[0], players)))
    return [group for group in groups if group.buttons]


def _own_buttons(
    field: Battlefield,
    models: Sequence[TrackedModel],
    standing: Sequence[TrackedModel],
    advanced: bool,
) -> list[TapButton]:
    buttons = []
    if len(standing) < len(models):
        buttons.append(Button("Revive", REVIVE, style="heal"))
    if standing:
        buttons += standing[0].buttons(advanced)
    if any(field.carrier_of(model) for model in standing):
        buttons.append(Button("Get off", GET_OFF))
    return [aimed_at(models[0], button) for button in buttons]


def _boarding_buttons(
    field: Battlefield,
    standing: Sequence[TrackedModel],
    players: Sequence[Player],
    carriers: Sequence[TrackedModel],
) -> list[TapButton]:
    """An ally's carrier bears that ally's mark."""
    buttons = []
    for carrier in carriers:
        are_all_aboard = all(field.carrier_of(model) is carrier for model in standing)
        if _has_room_for(field, carrier, standing[0]) and not are_all_aboard:
            name = name_on_the_board(carrier)
            tap = tap_on(standing[0], GO_ABOARD, field.place_of(carrier))
            allies = [] if carrier.holder == standing[0].holder else [players[carrier.holder]]
            buttons.append(TapButton(name, tap, players=allies, words=f"Aboard {name}"))
    return buttons


def _has_room_for(field: Battlefield, carrier: TrackedModel, model: TrackedModel) -> bool:
    """It must be of the same side. One carrier fits only into another that takes more hits."""
    if field.sides[carrier.holder] != field.sides[model.holder]:
        return False
    return not can_carry(field, model) or len(carrier.pips()) > len(model.pips())


def _capture_buttons(model: TrackedModel, players: Sequence[Player]) -> list[TapButton]:
    return [
        TapButton(
            captor.short_name,
            tap_on(model, HAND_OVER, captor.army),
            players=[captor],
            words=f"Captured by {captor.short_name}",
        )
        for captor in players
        if captor.army != model.holder
    ]
