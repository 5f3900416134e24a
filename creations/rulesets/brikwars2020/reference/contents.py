"""Chooses the sections that an army under the 2020 rules needs."""

from collections.abc import Sequence

from creations.rules.force import PricedForce
from creations.rules.reference import Part, Section, Table, whose
from creations.rules.reference_specialties import specialties_section
from creations.rulesets.brikwars2020.house_rules import HouseRules2020
from creations.rulesets.brikwars2020.reference import basics, units, weapons
from creations.rulesets.brikwars2020.sources import RULEBOOK_URL
from creations.rulesets.brikwars2020.unit import Unit2020

_MOST_ITEMS_ON_A_PAGE = 70  # Rules, and rows of tables.
_TITLE = "BrikWars 2020 reference"
_CAVEAT = "A reconstruction: only what we know of the 2020 rules"


def reference_parts(forces: Sequence[PricedForce[Unit2020, HouseRules2020]]) -> tuple[Part, ...]:
    priced_units = [entry.unit for force in forces for entry in force.entries]
    designs = [unit.design for unit in priced_units]
    specialties = [rule for design in designs for rule in units.specialty_rules(design)]
    sections = (
        basics.ATTACK,
        basics.DICE,
        units.size_damage_section(priced_units),
        units.traits_section(priced_units),
        weapons.gear_section(designs),
        weapons.weapons_section(designs),
        units.half_minds_section(designs),
        units.squads_section([squad for force in forces for squad in force.squads]),
        units.heroes_section(priced_units),
        units.supernatural_section(designs),
        specialties_section(specialties, len(forces)),
        basics.left_to_the_rulebook(designs),
    )
    needed = tuple(section for section in sections if section.blocks)
    note = f"{_CAVEAT}, chosen for {whose(len(forces))}."
    part = Part("2020", _TITLE, note, needed, _pages_for(needed), columns=2, link=RULEBOOK_URL)
    return (part,)


def _pages_for(sections: Sequence[Section]) -> int:
    """A varied army gets a second page sooner than small type."""
    blocks = [block for section in sections for block in section.blocks]
    items = sum(len(block.rows) if isinstance(block, Table) else 1 for block in blocks)
    return 1 if items <= _MOST_ITEMS_ON_A_PAGE else 2
