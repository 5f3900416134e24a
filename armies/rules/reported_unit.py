"""A unit as a price report recorded it, which is all that release 1 froze.

Whatever a report leaves out, such as the notes on a weapon, comes from today's catalogue.
"""

import re
from dataclasses import fields, replace
from fractions import Fraction
from typing import Any

from creations.rules.prices import Line
from creations.rules.unit import Attack, PricedUnit, RuleWarning
from creations.values.dice import Dice


def as_reported(today: PricedUnit, reported: dict[str, Any]) -> PricedUnit:
    return replace(
        today,
        lines=tuple(_line(today.lines, line) for line in reported["lines"]),
        stats=_stats(today.stats, reported["stats"]),
        attacks=_attacks(today, reported["attacks"]),
        warnings=tuple(RuleWarning(**warning) for warning in reported["warnings"]),
    )


def _line(today: tuple[Line, ...], reported: dict[str, Any]) -> Line:
    """Today's line of the same label also knows its short name, for cards."""
    label = reported["label"]
    cost = Fraction(reported["cost"])
    known = next((line for line in today if line.label == label), Line(label, cost, ""))
    return replace(known, cost=cost, rule=reported["rule"], source=reported["source"])


def _stats(today: Any, reported: dict[str, Any]) -> Any:
    """Both games of release 1 reported four stats. Each takes those that it has."""
    stats = {
        "size": reported["size"],
        "skill": _dice(reported["skill"]),
        "armor": _dice(reported["armor"]),
        "move": _moves(today.move, reported["move"]),
    }
    return replace(today, **{field.name: stats[field.name] for field in fields(today)})


def _moves(today: dict[str, int], reported: dict[str, int]) -> dict[str, int]:
    """In today's order, since PostgreSQL does not keep that of an object's keys."""
    in_order = {medium: reported[medium] for medium in today if medium in reported}
    return in_order | reported


def _attacks(today: PricedUnit, reported: list[dict[str, Any]]) -> tuple[Attack, ...]:
    """Each keeps its place, by which a battle's taps know it. Reports omit rows with no Damage.

    If today's table has as many rows with Damage, they pair up in order. Otherwise they pair up by
    name, and the reported rows that are left over come last.
    """
    unpaired = list(reported)
    pairs_in_order = len(reported) == len([attack for attack in today.attacks if attack.damage])
    attacks = []
    for attack in today.attacks:
        if pairs_in_order and attack.damage:
            candidates = unpaired
        else:
            candidates = [row for row in unpaired if row["name"] == attack.name]
        if candidates:
            row = candidates[0]
            unpaired.remove(row)
            attacks.append(_attack(attack, row))
        elif not attack.damage:
            attacks.append(attack)
    unknown = today.attack_type(name="", use=None, range=None, damage=None)
    attacks += [_attack(unknown, row) for row in unpaired]
    return tuple(attacks)


def _attack(today: Attack, reported: dict[str, Any]) -> Attack:
    return replace(
        today,
        name=reported["name"],
        use=reported["use"],
        range=reported["range"],
        damage=_dice(reported["damage"]),
    )


def _dice(written: str | None) -> Dice | None:
    """Not `parse_dice`, whose limits are for what is typed: worn Armor can pass them."""
    if written is None:
        return None
    pool = tuple((int(sides), int(count)) for count, sides in re.findall(r"(\d+)d(\d+)", written))
    constant = re.sub(r"\+?\d+d\d+", "", written)
    return Dice(pool, int(constant or 0))
