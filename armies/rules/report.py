"""The price report: a priced army as JSON. Its names are public (docs/army-file.md)."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from armies.rules.pricing import PricedArmy
from creations.rules.force import PricedEntry, Squad
from creations.rules.prices import Currency, Line
from creations.rules.unit import Attack
from creations.values.points import as_number


def price_report(priced: PricedArmy) -> dict[str, Any]:
    currency = priced.currency
    return {
        "total": _price(priced.total, currency),
        "budget": _price(priced.army.budget, currency),
        "remaining": _price(priced.remaining, currency),
        "models": priced.models,
        **priced.force.reported,
        "estimated": priced.is_estimated,
        "warnings": [asdict(warning) for warning in priced.warnings],
        "squads": [_squad(squad) for squad in priced.squads],
        "entries": [_entry(entry, currency) for entry in priced.all_entries],
    }


def _price(points: Fraction | None, currency: Currency | None) -> int | float | None:
    if points is None or currency is None:
        return None
    return as_number(points)


def _squad(squad: Squad) -> dict[str, Any]:
    return {"name": squad.name, "models": squad.models, "move": squad.move, "type": squad.type}


def _entry(entry: PricedEntry, currency: Currency | None) -> dict[str, Any]:
    unit = entry.unit
    reported: dict[str, Any] = {
        "name": entry.name,
        "count": entry.count,
        "each": _price(unit.each, currency),
        "total": _price(entry.total, currency),
        "lines": [_line(line) for line in unit.lines],
        "stats": unit.stats.reported,
        "attacks": [_attack(attack) for attack in unit.attacks if attack.damage],
        "warnings": [asdict(warning) for warning in unit.warnings],
        **unit.reported,
    }
    if entry.names:
        reported["names"] = list(entry.names)
    if entry.benched:
        reported["benched"] = True
    return reported


def _line(line: Line) -> dict[str, Any]:
    cost = as_number(line.cost)
    return {"label": line.label, "cost": cost, "rule": line.rule, "source": line.source}


def _attack(attack: Attack) -> dict[str, Any]:
    damage = str(attack.damage)
    return {"name": attack.name, "use": attack.use, "range": attack.range, "damage": damage}
