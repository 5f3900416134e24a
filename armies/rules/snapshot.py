"""An army as it stood, kept apart from every design row and from the catalogue.

A snapshot holds the army, its price report, each entry's priced unit, and the words of its cards.
The units and cards are stored under the field names of their dataclasses, so a new field of
those needs a default. Release 1 stored the army and the report alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from pydantic import TypeAdapter

from armies.rules.army import Army
from armies.rules.frozen_cards import FrozenArmy, FrozenUnit, WordedCard, stored_cards
from armies.rules.pricing import PricedArmy, price_army
from armies.rules.report import price_report
from armies.rules.reported_unit import as_reported
from creations.rules.unit import Attack, Line, PricedUnit, RuleWarning, Stats
from creations.values.document import FORMAT_VERSION


@dataclass(frozen=True)
class _Result:
    """A priced unit without its design, which the army holds."""

    lines: tuple[Line, ...]
    bare: Fraction
    crankiness: int
    stats: Stats
    attacks: tuple[Attack, ...]
    warnings: tuple[RuleWarning, ...]
    move_order: tuple[str, ...]  # PostgreSQL does not keep the order of an object's keys.


_RESULT = TypeAdapter(_Result)


def frozen(priced: PricedArmy, cards: Sequence[Sequence[WordedCard]]) -> dict[str, Any]:
    """`cards` has, for each entry, every card that it can show."""
    return {
        "version": FORMAT_VERSION,
        "army": priced.army.as_json(),
        "report": price_report(priced),
        "units": [_stored_unit(entry.unit) for entry in priced.entries],
        "cards": [stored_cards(of_entry) for of_entry in cards],
    }


def _stored_unit(unit: PricedUnit) -> object:
    result = _Result(
        lines=unit.lines,
        bare=unit.bare,
        crankiness=unit.crankiness,
        stats=unit.stats,
        attacks=unit.attacks,
        warnings=unit.warnings,
        move_order=tuple(unit.stats.move),
    )
    return _RESULT.dump_python(result, mode="json")


def thawed(snapshot: dict[str, Any]) -> PricedArmy:
    """As it was agreed, even if a later release would price or word it otherwise."""
    today = price_army(FrozenArmy.model_validate(snapshot["army"]))
    entries = tuple(
        replace(entry, unit=_thawed_unit(snapshot, entry.index, entry.unit))
        for entry in today.entries
    )
    return replace(today, entries=entries, crankiness=snapshot["report"]["crankiness"])


def _thawed_unit(snapshot: dict[str, Any], index: int, today: PricedUnit) -> PricedUnit:
    if "units" not in snapshot:
        return as_reported(today, snapshot["report"]["entries"][index])
    result = _RESULT.validate_python(snapshot["units"][index])
    move = {medium: result.stats.move[medium] for medium in result.move_order}
    return FrozenUnit(
        design=today.design,
        lines=result.lines,
        bare=result.bare,
        crankiness=result.crankiness,
        stats=replace(result.stats, move=move),
        attacks=result.attacks,
        warnings=result.warnings,
        cards=snapshot["cards"][index],
    )


def has_changed(snapshot: dict[str, Any], army: Army) -> bool:
    return Army.model_validate(snapshot["army"]).as_json() != army.as_json()
