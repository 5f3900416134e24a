"""A battle as rows and buttons."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from armies.battle.state import Battlefield, Model, Tap
from armies.battle.taps import written
from armies.rules.pricing import PricedArmy
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.modifiers import MAX_FIRE_LEVEL
from creations.rulesets.brikwars2005.stats import weapon_limit


@dataclass(frozen=True)
class Button:
    label: str
    tap: str
    style: str = ""


@dataclass(frozen=True)
class Row:
    """One model, or all the alike models of an entry that one army holds."""

    id: str
    model: Model
    name: str
    color: str
    pips: list[bool]
    is_standing: bool
    facts: list[str]
    buttons: list[Button]


@dataclass(frozen=True)
class Panel:
    number: int
    priced: PricedArmy
    side: int
    standing: Fraction
    is_estimated: bool
    crankiness: int
    squads: list[tuple[str, int, int | None]]  # Name, survivors and Move.
    rows: list[Row]


def panels(field: Battlefield, sides: list[int], advanced: bool) -> list[Panel]:
    return [
        Panel(
            number,
            priced,
            sides[number],
            field.standing(number),
            field.is_estimated(number),
            field.crankiness(number),
            [
                (s.name, len(field.survivors(number, s.members)), field.squad_move(number, s))
                for s in priced.squads
            ],
            [_row(field, models, advanced) for models in _grouped(field.held_by(number))],
        )
        for number, priced in enumerate(field.armies)
    ]


def _grouped(models: list[Model]) -> list[list[Model]]:
    groups: dict[object, list[Model]] = {}
    for model in models:
        key = (model.army, model.entry.index, None if model.is_one_of_many else model.number)
        groups.setdefault(key, []).append(model)
    return list(groups.values())


def _row(field: Battlefield, models: list[Model], advanced: bool) -> Row:
    model = models[0]
    number = None if model.is_one_of_many else model.number
    up = sum(each.is_standing for each in models)
    pips = [n < up for n in range(len(models))] if number is None else []
    if model.toughness > 1:
        pips = [n < model.toughness - model.size_damage for n in range(model.toughness)]
    buttons = [
        Button(
            label,
            written(Tap(action, model.army, model.entry.index, model.holder, number, value)),
            style,
        )
        for label, action, value, style in _choices(field, model, up, len(models) - up, advanced)
    ]
    return Row(
        id=f"{model.holder}-{model.army}-{model.entry.index}-{number}",
        model=model,
        name=model.entry.name
        + f" {model.number + 1}" * (number is not None and model.entry.count > 1),
        color=field.armies[model.army].army.color,
        pips=pips if 1 < len(pips) <= 24 else [],
        is_standing=up > 0,
        facts=list(_facts(field, model, up, len(models))),
        buttons=buttons,
    )


def _facts(field: Battlefield, model: Model, up: int, count: int) -> Iterator[str]:
    design = model.entry.unit.design
    if count > 1 or not up:
        yield f"{up} of {count} standing" if count > 1 else "Out"
    if model.holder != model.army:
        yield "Captured"
    if not up:
        return
    if model.toughness > 1:
        yield f"Size Damage {model.size_damage} of {model.toughness}"
    yield from (
        f'{"Move" if way == "ground" else MEDIA[way]} {inches}"'
        for way, inches in model.moves.items()
    )
    if model.toughness > 1 and isinstance(design, Design) and design.weapons:
        yield f'Weapons {weapon_limit(design, model.size_damage)}"'
    cranky = design.has_heroic_ego and field.crankiness(model.holder)
    marks = {"Cranky": cranky, "Grinding": model.grinding, "Fire level": model.fire}
    yield from (f"{name} {level}" for name, level in marks.items() if level)
    yield from ["Bleeding"] * model.bleeding + ["Feat used"] * model.feat_used


_Choice = tuple[str, str, int, str]  # A button's label, action, value and style.


def _choices(
    field: Battlefield, model: Model, up: int, down: int, advanced: bool
) -> Iterator[_Choice]:
    if up:
        yield (
            ("Size Damage", "damage", 1, "hurt")
            if model.toughness > 1
            else ("Casualty", "fall", 0, "hurt")
        )
    if down:
        yield "Revive", "revive", 0, "heal"
    if not up:
        return
    yield from _wear(model, field.armies[model.army].currency is not None)
    yield from _supplies(model)
    yield from _afflictions(model) if advanced else ()
    for number, other in enumerate(field.armies):
        if number != model.holder:
            yield f"Captured by {other.army.name}", "hand-over", number, "quiet"


def _wear(model: Model, can_be_ground: bool) -> Iterator[_Choice]:
    if model.size_damage:
        yield "Repair", "damage", -1, "heal"
    if model.toughness > 1:
        yield "Out", "fall", 0, ""
    if can_be_ground and model.entry.unit.design.category in ("Creatures", "Vehicles", "Buildings"):
        yield "Grinding", "grind", 1, ""
    if model.grinding:
        yield "Less Grinding", "grind", -1, "heal"


def _supplies(model: Model) -> Iterator[_Choice]:
    if model.has_feats:
        yield ("Feat back", "feat", 0, "heal") if model.feat_used else ("Use Feat", "feat", 1, "")
    for place, attack in enumerate(model.entry.unit.attacks):
        spent = model.spent.get(place, 0)
        if attack.one_use and spent < attack.count:
            yield f"Spend {attack.name} ({attack.count - spent})", "spend", place + 1, ""
        if spent:
            yield f"Restock {attack.name}", "spend", -place - 1, "heal"


def _afflictions(model: Model) -> Iterator[_Choice]:
    if model.fire < MAX_FIRE_LEVEL:
        yield "Fire", "burn", 1, ""
    if model.fire:
        yield "Less fire", "burn", -1, "heal"
    if model.entry.unit.stats.skill:
        yield ("Bandage", "bleed", 0, "heal") if model.bleeding else ("Bleeding", "bleed", 1, "")
