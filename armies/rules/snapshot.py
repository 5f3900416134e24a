"""An army as it stood, kept apart from every design row and from the catalogue.

A snapshot holds the army, its price report, each entry's priced unit, and its cards. Units and
cards are stored under the field names of their dataclasses, so a new field of those needs a
default. Release 1 stored the army and the report alone.
"""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from armies.rules.army import Army
from armies.rules.casting import cast_of
from armies.rules.deck import cards_to_freeze, frozen_cast
from armies.rules.pricing import PricedArmy, force_of
from armies.rules.report import price_report
from armies.rules.reported_unit import as_reported
from creations.rules.ruleset import Ruleset
from creations.rules.unit import PricedUnit
from creations.values.document import FORMAT_VERSION

Snapshot = dict[str, Any]


def frozen(priced: PricedArmy) -> Snapshot:
    return {
        "version": FORMAT_VERSION,
        "army": priced.army.as_json(),
        "report": price_report(priced.without_bench()),
        "units": [_unit_as_text(priced.army.game, entry.unit) for entry in priced.entries],
        "cards": cards_to_freeze(priced),
    }


def thawed(snapshot: Snapshot) -> PricedArmy:
    """As it was agreed, even if a later release would price or word it otherwise."""
    army = Army.model_validate(snapshot["army"])
    is_from_release_1 = "units" not in snapshot
    units = _reported_units(snapshot, army) if is_from_release_1 else _stored_units(snapshot, army)
    force = army.game.assemble(force_of(army), units)
    if is_from_release_1:
        cast = cast_of(army.game, (entry.design for entry in army.entries))
        return PricedArmy(army, force, cast=cast)
    cards = snapshot["cards"]
    return PricedArmy(army, force, frozen_cards=cards, cast=frozen_cast(force.entries, cards))


def has_changed(snapshot: Snapshot, army: Army) -> bool:
    return _without_ids(Army.model_validate(snapshot["army"])) != _without_ids(army)


def _without_ids(army: Army) -> dict[str, Any]:
    """Ids only say who is aboard what, and a change on the bench can bring other ones about."""
    entries = tuple(entry.changed(id="", aboard="") for entry in army.entries)
    return army.changed(entries=entries).as_json() | {"carriers": army.carriers}


@cache
def _unit_adapter(game: Ruleset) -> TypeAdapter[PricedUnit]:
    return TypeAdapter(game.unit_type)


def _unit_as_text(game: Ruleset, unit: PricedUnit) -> str:
    """Text, since PostgreSQL would not keep the order of an object's keys, such as its Moves."""
    return _unit_adapter(game).dump_json(unit, exclude={"design"}).decode()


def _stored_units(snapshot: Snapshot, army: Army) -> list[PricedUnit]:
    adapter = _unit_adapter(army.game)
    return [
        adapter.validate_python(json.loads(text) | {"design": entry.design})
        for text, entry in zip(snapshot["units"], army.entries, strict=True)
    ]


def _reported_units(snapshot: Snapshot, army: Army) -> list[PricedUnit]:
    todays_units = army.game.price_units(force_of(army))
    return [
        as_reported(today, reported)
        for today, reported in zip(todays_units, snapshot["report"]["entries"], strict=True)
    ]
