"""Chooses the parts and sections that an army under the 2005 rules needs."""

from collections.abc import Iterator, Sequence

from creations.rules.force import PricedForce
from creations.rules.reference import Part, Section, whose
from creations.rules.reference_specialties import specialties_section
from creations.rulesets.brikwars2005.catalogue import MINDS, WEAPONS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.force import crankiness_in
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.reference import attacks, units
from creations.rulesets.brikwars2005.reference.advanced import ADVANCED
from creations.rulesets.brikwars2005.reference.charge import CHARGE
from creations.rulesets.brikwars2005.reference.options import ReferenceOptions
from creations.rulesets.brikwars2005.reference.specialties import specialty_rules
from creations.rulesets.brikwars2005.reference.squads import SQUADS
from creations.rulesets.brikwars2005.reference.turn import DICE, turn_sections
from creations.rulesets.brikwars2005.unit import Unit

Forces = Sequence[PricedForce[Unit, HouseRules]]


def reference_parts(forces: Forces, options: ReferenceOptions) -> tuple[Part, ...]:
    sections = (*_always(forces, options), *_when_needed(forces, options))
    note = f"2005 rules, chosen for {whose(len(forces))}. When in doubt, fudge it (§1.2)."
    book = Part("2005", "BrikWars reference", note, sections, pages=2)
    if options.advanced:
        return (book, ADVANCED)
    return (book,)


def _always(forces: Forces, options: ReferenceOptions) -> tuple[Section, ...]:
    house_rules = forces[0].house_rules
    designs = [entry.unit.design for force in forces for entry in force.entries]
    carried = {item.kind for design in designs for item in design.gear}
    # Gear from the 2010 edition is listed only if an army carries it.
    gear = [
        item for kind, item in house_rules.gear.items() if item.edition == 2005 or kind in carried
    ]
    return (
        DICE,
        *turn_sections(revised=options.turn == "revised"),
        attacks.ATTACK,
        attacks.weapons_section(gear, house_rules.revised_gear),
        attacks.MODIFIERS,
        attacks.RANGED,
        attacks.CLOSE_COMBAT,
        CHARGE,
    )


def _when_needed(forces: Forces, options: ReferenceOptions) -> Iterator[Section]:
    entries = [entry for force in forces for entry in force.entries]
    designs = [entry.unit.design for entry in entries]
    if any(_explodes(design) for design in designs):
        yield attacks.EXPLOSIONS
    if any(_takes_damage_in_stages(design) for design in designs):
        yield units.CREATIONS
    if any(_can_be_entered(design) for design in designs):
        yield units.BUILDINGS
    if any(_may_really_shoot(design) for design in designs):
        yield units.MANUAL_FIRE
    has_passengers = any(entry.carrier is not None for entry in entries)
    if has_passengers or any(_has_controls(design) for design in designs):
        yield units.OPERATORS
    minds = {design.mind.kind for design in designs if design.mind}
    half_minds = {kind for kind in minds if MINDS[kind].half}
    if half_minds:
        yield units.half_minds_section(half_minds)
    if any(design.has_heroic_ego for design in designs):
        yield units.heroes_section([crankiness_in(force.entries) for force in forces])
    if any(force.squads for force in forces) or any(_leads_squads(design) for design in designs):
        yield SQUADS[options.squads]
    rules = [rule for design in designs for rule in specialty_rules(design)]
    specialties = specialties_section(rules, len(forces))
    if specialties.blocks:
        yield specialties


def _explodes(design: Design) -> bool:
    in_hand = any(item.kind == "explosive" for item in design.gear)
    return in_hand or any(WEAPONS[weapon.kind].one_use for weapon in design.weapons)


def _takes_damage_in_stages(design: Design) -> bool:
    """A small machine falls to one hit, but can still lose a wheel (7.2)."""
    return design.inches > 1 or (design.inches == 1 and design.own_mind is None)


def _can_be_entered(design: Design) -> bool:
    return design.category == "Buildings" and design.inches > 1


def _may_really_shoot(design: Design) -> bool:
    """A model of one of these may have a spring or a rubber band. A minifig's gear has none."""
    return any(weapon.kind in ("gun", "launcher", "rocket") for weapon in design.weapons)


def _has_controls(design: Design) -> bool:
    return design.own_mind is None and bool(design.moves or design.weapons or design.gear)


def _leads_squads(design: Design) -> bool:
    return any(kind in ("leadership", "leadership-2010") for kind in design.stock_specialties)
