"""The rules about a whole army: Crankiness (6.2), Operators (7.4) and Squads (8.3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from creations.rules.crews import placings_in
from creations.rules.force import (
    Force,
    PricedEntry,
    PricedForce,
    Squad,
    named_squads,
    priced_entries,
)
from creations.rules.notes import Note
from creations.rulesets.brikwars2005.catalogue import MAX_CRANKINESS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.pricing import price_unit
from creations.rulesets.brikwars2005.unit import ArmyEffects, Unit
from creations.values.points import FREE


def crankiness_of(heroes: int) -> int:
    """Each Hero is Cranky by one for each of its rivals (6.2)."""
    rivals = max(0, heroes - 1)
    return min(MAX_CRANKINESS, rivals)


def crankiness_in(entries: Iterable[PricedEntry[Unit]]) -> int:
    return max((entry.unit.crankiness for entry in entries), default=0)


def price_units(force: Force[Design, HouseRules]) -> list[Unit]:
    heroes = [entry for entry in force.entries if entry.design.has_heroic_ego]
    crankiness = crankiness_of(sum(hero.count for hero in heroes if hero.counted))
    placings = placings_in(
        force,
        can_operate=lambda design: design.can_operate,
        can_move=lambda design: bool(design.moves),
    )
    units = []
    for entry, placing in zip(force.entries, placings, strict=True):
        effects = ArmyEffects(placing, crankiness, army_has_hero=bool(heroes))
        units.append(price_unit(entry.design, force.house_rules, effects))
    return units


def assemble(
    force: Force[Design, HouseRules], units: Sequence[Unit]
) -> PricedForce[Unit, HouseRules]:
    entries = priced_entries(force, units)
    return PricedForce(
        entries=entries,
        house_rules=force.house_rules,
        squads=tuple(_with_its_rules(squad) for squad in named_squads(entries)),
        notes=_crankiness_notes(entries),
        disclosures=_edition_notes(entries),
        reported={"crankiness": crankiness_in(entries)},
    )


def costs_of_adding(force: PricedForce[Unit, HouseRules]) -> Callable[[Design], Fraction]:
    """One more Hero makes the others Crankier, and so cheaper. That is worked out only once."""
    heroes = _heroes(force.entries)
    crankier = ArmyEffects(crankiness=crankiness_of(sum(hero.count for hero in heroes) + 1))
    discount = FREE
    for hero in heroes:
        cheaper = price_unit(hero.unit.design, force.house_rules, crankier)
        discount += hero.total - cheaper.each * hero.count

    def cost_of_adding(design: Design) -> Fraction:
        if design.has_heroic_ego:
            return price_unit(design, force.house_rules, crankier).each - discount
        return price_unit(design, force.house_rules).each

    return cost_of_adding


def _heroes(entries: Iterable[PricedEntry[Unit]]) -> list[PricedEntry[Unit]]:
    return [entry for entry in entries if entry.counted and entry.unit.design.has_heroic_ego]


def _with_its_rules(squad: Squad[Unit]) -> Squad[Unit]:
    """It moves like its slowest walker. Anything ridden or directed makes it cavalry (8.3)."""
    has_riders = len(squad.on_foot) < len(squad.members)
    is_directed = any(member.unit.design.is_directed for member in squad.members)
    return replace(
        squad,
        type="cavalry" if has_riders or is_directed else "infantry",
        move=min(member.unit.stats.pace for member in squad.on_foot),
    )


def _crankiness_notes(entries: Sequence[PricedEntry[Unit]]) -> tuple[Note, ...]:
    crankiness = crankiness_in(entries)
    if not crankiness:
        return ()
    heroes = sum(hero.count for hero in _heroes(entries))
    text = (
        f"These {heroes} Heroes hate sharing the spotlight, so each takes {crankiness} off every "
        f"die it rolls. In return each costs {crankiness} CP less, but never less than half its "
        "bare price."
    )
    return (Note(f"Crankiness {crankiness}", text, "6.2"),)


def _edition_notes(entries: Sequence[PricedEntry[Unit]]) -> tuple[Note, ...]:
    names = dict.fromkeys(name for entry in entries for name in entry.unit.design.from_2010)
    if not names:
        return ()
    listed = ", ".join(names)
    text = f"This army plays by the 2005 rules, but takes these from the 2010 edition: {listed}."
    return (Note("Mixed editions", text),)
