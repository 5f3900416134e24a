"""The rows of the board: which models share one, and what each says."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from armies.battle.field.naming import name_on_the_board, own_name, row_id
from armies.battle.field.state import Battlefield
from cards.wording import isolated
from creations.rules.tracker import TrackedModel
from creations.rules.unit import Attack, Stat
from creations.values.phrases import times

MOST_TWINS = 10  # Rows that differ only in their numbers. More would only lengthen the page.
_MOST_PIPS = 12  # More cannot be counted at a glance.
_MOST_PASSENGERS_NAMED = 4
_STATS_SHOWN = ("armor", "move")

Passengers = Mapping[int, Sequence[TrackedModel]]  # By their carrier's place.


@dataclass(frozen=True)
class ShortAttack:
    name: str
    aim: str = ""  # Its Use and Range, each with a comma after it: `3+, 12", `.
    damage: str = ""


@dataclass(frozen=True)
class Row:
    """One model, or all the alike models of an entry that one army holds."""

    id: str
    models: Sequence[TrackedModel]
    name: str
    design_name: str  # Only where `name` is the model's own.
    is_standing: bool
    standing: str  # Such as "2 of 3 standing". Empty where pips, or nothing, need be shown.
    pips: list[bool]
    stats: list[Stat]
    facts: list[str]
    attacks: list[ShortAttack]
    company: list[str]  # What it is aboard, and who is aboard it.

    @property
    def model(self) -> TrackedModel:
        return self.models[0]


def rows_of(field: Battlefield, held: Sequence[TrackedModel], passengers: Passengers) -> list[Row]:
    groups: dict[str, list[TrackedModel]] = {}
    for model in held:
        groups.setdefault(row_id(model), []).append(model)
    return [_row(field, models, passengers) for models in groups.values()]


def without_surplus(rows: Sequence[Row]) -> tuple[list[Row], Counter[str]]:
    """The rows to show, and how many are left out, by their design's name.

    Of many models that nothing tells apart, the next gets a row when one of the first has changed.
    """
    twins: Counter[object] = Counter()
    shown = []
    left_out: Counter[str] = Counter()
    for row in rows:
        model = row.model
        look = (model.army, model.entry.index, own_name(model), row.standing, *row.facts)
        twins[look] += 1
        if twins[look] <= MOST_TWINS or own_name(model):
            shown.append(row)
        else:
            left_out[model.entry.name] += 1
    return shown, left_out


def _row(field: Battlefield, models: Sequence[TrackedModel], passengers: Passengers) -> Row:
    model = models[0]
    standing = [each for each in models if each.is_standing]
    facts = ["Captured"] if model.holder != model.army else []
    if standing:
        facts += standing[0].facts()
    pips = model.pips() if standing else []
    return Row(
        id=row_id(model),
        models=models,
        name=name_on_the_board(model),
        design_name=model.entry.name if own_name(model) else "",
        is_standing=bool(standing),
        standing=_standing(len(standing), len(models), pips),
        pips=pips if len(pips) <= _MOST_PIPS else [],
        stats=_stats(model) if standing else [],
        facts=facts,
        attacks=_attacks(model) if standing else [],
        company=_aboard(field, standing) + _carried(field, standing, passengers),
    )


def _standing(standing: int, count: int, pips: Sequence[bool]) -> str:
    if count > 1:
        return f"{standing} of {count} standing"
    if len(pips) > _MOST_PIPS:
        return f"{sum(pips)} of {len(pips)} hits left"
    return "" if standing else "Out"


def _stats(model: TrackedModel) -> list[Stat]:
    return [stat for stat in model.current_stats() if stat.kind in _STATS_SHOWN]


def _attacks(model: TrackedModel) -> list[ShortAttack]:
    """Those that it has left."""
    attacks = []
    for index, attack in enumerate(model.entry.unit.attacks):
        left = attack.count - model.spent[index]
        if left > 0:
            attacks.append(_shortened(attack, left))
    return attacks


def _shortened(attack: Attack, left: int) -> ShortAttack:
    """A shield does no Damage, and is only named. Close Combat goes without saying."""
    name = times(attack.name, left)
    if attack.damage is None:
        return ShortAttack(name)
    aim = ""
    if attack.use is not None:
        aim += f"{attack.use}+, "
    if attack.range and not attack.is_close:
        aim += f"{attack.range}, "
    return ShortAttack(name, aim, str(attack.damage))


def _aboard(field: Battlefield, standing: Sequence[TrackedModel]) -> list[str]:
    carriers = [carrier for model in standing if (carrier := field.carrier_of(model))]
    if not carriers:
        return []
    is_one = all(carrier is carriers[0] for carrier in carriers)
    names = [name_on_the_board(carriers[0])] if is_one else [each.entry.name for each in carriers]
    listed = ", ".join(isolated(name) for name in dict.fromkeys(names))
    if len(carriers) < len(standing):
        return [f"{len(carriers)} aboard {listed}"]
    return [f"Aboard {listed}"]


def _carried(
    field: Battlefield, standing: Sequence[TrackedModel], passengers: Passengers
) -> list[str]:
    riders = [rider for model in standing for rider in passengers.get(field.place_of(model), ())]
    names = Counter(own_name(rider) or rider.entry.name for rider in riders)
    if not names:
        return []
    if len(names) > _MOST_PASSENGERS_NAMED:
        return [f"Carries {len(riders)} models"]
    return ["Carries " + ", ".join(times(isolated(name), count) for name, count in names.items())]
