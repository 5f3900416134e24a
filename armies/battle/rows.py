"""The rows of the board: models, with their facts and buttons."""

from dataclasses import dataclass

from armies.battle.naming import name_on_the_board, own_name, shares_a_row
from armies.battle.state import Battlefield
from armies.battle.taps import HAND_OVER, Tap
from armies.rules.casting import Cast
from creations.rules.tracker import REVIVE, Button, TrackedModel

_MOST_PIPS = 24  # More cannot be counted at a glance.


@dataclass(frozen=True)
class TapButton:
    label: str
    style: str
    tap: str  # In its written form.


@dataclass(frozen=True)
class BoardRow:
    """One model, or all the alike models of an entry that one army holds."""

    id: str
    model: TrackedModel  # The first of them.
    name: str
    is_named: bool  # Then `name` is the model's own, and not that of its design.
    color: str
    cast: Cast
    pips: list[bool]
    is_standing: bool
    facts: list[str]
    buttons: list[TapButton]


def rows_of(field: Battlefield, held: list[TrackedModel], advanced: bool) -> list[BoardRow]:
    groups: dict[object, list[TrackedModel]] = {}
    for model in held:
        key = (model.army, model.entry.index, _own_number(model))
        groups.setdefault(key, []).append(model)
    return [_row(field, models, advanced) for models in groups.values()]


def _own_number(model: TrackedModel) -> int | None:
    """The number by which taps name a model, or None if it shares a row with alike ones."""
    return None if shares_a_row(model) else model.number


def _row(field: Battlefield, models: list[TrackedModel], advanced: bool) -> BoardRow:
    model = models[0]
    standing = sum(1 for each in models if each.is_standing)
    buttons = _buttons(field, models, standing, advanced)
    return BoardRow(
        id=f"{model.holder}-{model.army}-{model.entry.index}-{_own_number(model)}",
        model=model,
        name=name_on_the_board(model),
        is_named=bool(own_name(model)),
        color=field.armies[model.army].army.color,
        cast=field.armies[model.army].cast,
        pips=_pips(models, standing),
        is_standing=standing > 0,
        facts=_facts(models, standing),
        buttons=[_aimed_at(model, button) for button in buttons],
    )


def _pips(models: list[TrackedModel], standing: int) -> list[bool]:
    """A row's dots, full or empty: one for each of several models, or a single model's own."""
    if len(models) > 1:
        pips = [place < standing for place in range(len(models))]
    else:
        pips = models[0].pips()
    return pips if len(pips) <= _MOST_PIPS else []


def _facts(models: list[TrackedModel], standing: int) -> list[str]:
    model = models[0]
    facts = []
    if len(models) > 1:
        facts.append(f"{standing} of {len(models)} standing")
    elif not standing:
        facts.append("Out")
    if model.holder != model.army:
        facts.append("Captured")
    if standing:
        facts += model.facts()
    return facts


def _buttons(
    field: Battlefield, models: list[TrackedModel], standing: int, advanced: bool
) -> list[Button]:
    model = models[0]
    revive = Button("Revive", REVIVE, style="heal")
    if not standing:
        return [revive]
    buttons = [model.hit_button()]
    if standing < len(models):
        buttons.append(revive)
    buttons += model.buttons(advanced)
    for army in range(len(field.armies)):
        if army != model.holder:
            label = f"Captured by {field.name_of(army)}"
            buttons.append(Button(label, HAND_OVER, value=army, style="quiet"))
    return buttons


def _aimed_at(model: TrackedModel, button: Button) -> TapButton:
    tap = Tap(
        action=button.action,
        army=model.army,
        entry=model.entry.index,
        holder=model.holder,
        model=_own_number(model),
        value=button.value,
    )
    return TapButton(button.label, button.style, tap.written)
