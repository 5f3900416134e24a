"""The price report: a priced army as JSON. Its names are public (docs/army-file.md)."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from armies.rules.pricing import PricedArmy, PricedEntry
from creations.rules.unit import Attack, Line, Stats
from creations.values.points import as_number


def price_report(priced: PricedArmy) -> dict[str, Any]:
    return {
        "total": _optional(priced.total if priced.has_points else None),
        "budget": _optional(priced.army.budget),
        "remaining": _optional(priced.remaining),
        "models": priced.models,
        "crankiness": priced.crankiness,
        "estimated": priced.estimated,
        "warnings": [asdict(warning) for warning in priced.warnings],
        "squads": [
            {"name": squad.name, "models": squad.models, "move": squad.move, "type": squad.type}
            for squad in priced.squads
        ],
        "entries": [_entry(entry, priced.has_points) for entry in priced.entries],
    }


def _optional(points: Fraction | None) -> int | float | None:
    return None if points is None else as_number(points)


def _entry(priced: PricedEntry, has_points: bool) -> dict[str, Any]:
    unit = priced.unit
    return {
        "name": priced.name,
        "count": priced.entry.count,
        "each": as_number(unit.each) if has_points else None,
        "total": as_number(priced.total) if has_points else None,
        "lines": [_line(line) for line in unit.lines],
        "stats": _stats(unit.stats),
        "attacks": [_attack(attack) for attack in unit.attacks if attack.damage],
        "warnings": [asdict(warning) for warning in unit.warnings],
    }


def _line(line: Line) -> dict[str, Any]:
    cost = as_number(line.cost)
    return {"label": line.label, "cost": cost, "rule": line.rule, "source": line.source}


def _stats(stats: Stats) -> dict[str, Any]:
    skill, armor = (str(dice) if dice else None for dice in (stats.skill, stats.armor))
    return {"size": stats.size, "skill": skill, "armor": armor, "move": dict(stats.move)}


def _attack(attack: Attack) -> dict[str, Any]:
    damage = str(attack.damage)
    return {"name": attack.name, "use": attack.use, "range": attack.range, "damage": damage}
