"""The rules about a whole army: Operators, Squads and Cranky Heroes."""

from collections.abc import Sequence
from dataclasses import replace

from creations.rules.crews import placings_in
from creations.rules.force import (
    Force,
    PricedEntry,
    PricedForce,
    Squad,
    named_squads,
    priced_entries,
)
from creations.rules.unit import RuleWarning
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.pricing import price_unit
from creations.rulesets.brikwars2020.unit import Unit2020


def price_units(force: Force[Design2020, HouseRules2020]) -> list[Unit2020]:
    heroes = [entry for entry in force.entries if entry.counted and entry.design.has_heroic_ego]
    are_rivals = sum(hero.count for hero in heroes) > 1
    placings = placings_in(
        force,
        can_operate=lambda design: design.own_mind is not None,
        can_move=lambda design: bool(design.moves),
    )
    units = []
    for entry, placing in zip(force.entries, placings, strict=True):
        is_cranky = are_rivals and entry.counted and entry.design.has_heroic_ego
        units.append(price_unit(entry.design, force.house_rules, placing, is_cranky))
    return units


def assemble(
    force: Force[Design2020, HouseRules2020], units: Sequence[Unit2020]
) -> PricedForce[Unit2020, HouseRules2020]:
    entries = priced_entries(force, units)
    return PricedForce(
        entries=entries,
        house_rules=force.house_rules,
        squads=tuple(_with_its_pace(squad) for squad in named_squads(entries)),
        warnings=_cranky_warnings(entries),
    )


def _with_its_pace(squad: Squad[Unit2020]) -> Squad[Unit2020]:
    return replace(squad, move=min(member.unit.stats.pace for member in squad.on_foot))


def _cranky_warnings(entries: Sequence[PricedEntry[Unit2020]]) -> tuple[RuleWarning, ...]:
    heroes = sum(entry.count for entry in entries if entry.unit.is_cranky)
    if not heroes:
        return ()
    message = (
        f"These {heroes} Heroes make each other Cranky. We do not know this edition’s penalty, so "
        "no stat or price shows it. Look it up, or bring one Hero."
    )
    return (RuleWarning("cranky", message, rule=""),)
