"""What the card of a priced unit says."""

from collections.abc import Iterator

from cards.card import Card, Cost, Livery, Paragraph, Section, Tile
from creations.rules.card.stats import marked_stat, move_tile
from creations.rules.card.subtitle import Subtitle, subtitle_of
from creations.rules.card.text import NONE, CardGroup, group_notes, notes_section
from creations.rules.card.weapons import weapon_row, weapon_table
from creations.rules.prices import marked_sum
from creations.rulesets.brikwars2005.card.bill import short_unit_bill, unit_bill
from creations.rulesets.brikwars2005.card.crankiness import cranky_badge
from creations.rulesets.brikwars2005.card.damage import damage_blocks, other_models_blocks
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.special_rules import special_rules, teasers
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.stats import hands_of, operators_needed
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.phrases import counted


def unit_card(unit: Unit, house_rules: HouseRules, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    subtitle = _subtitle(design, group)
    return Card(
        name=design.name,
        livery=livery,
        subtitle=subtitle.text,
        cost=Cost(unit.marked_each, CONSTRUCTION_POINTS.symbol),
        count=group.count,
        picture=picture_for(design),
        badge=cranky_badge(unit.crankiness),
        tiles=_tiles(unit),
        table=weapon_table(weapon_row(attack) for attack in unit.attacks),
        notes=(*subtitle.left_over, *group_notes(group), *_handling(unit)),
        teasers=tuple(teasers(design)),
        sections=(
            Section("Taking damage", tuple(damage_blocks(unit))),
            special_rules(unit, house_rules),
            notes_section(design.notes),
        ),
        if_room=Section("The other models", tuple(other_models_blocks(unit, group.count))),
        closing=unit_bill(unit),
        short_closing=(short_unit_bill(unit),),
        two_sided=design.two_sided,
    )


def _subtitle(design: Design, group: CardGroup) -> Subtitle:
    has_a_level = not (design.template or design.is_vermin)
    level = f"Structure Level {design.level}" if has_a_level else ""
    return subtitle_of(design.classification, design.cliche, group, last_resort=level)


def _tiles(unit: Unit) -> tuple[Tile, ...]:
    stats = unit.stats
    return (
        Tile.of("Size", f'{stats.size}"'),
        Tile.of("Armor", marked_stat(stats.armor, unit.design.overrides.armor is not None)),
        move_tile(stats.move),
        Tile.of("Skill", skill_of(unit)),
    )


def skill_of(unit: Unit) -> str:
    if not unit.stats.skill:
        return NONE
    return marked_stat(unit.stats.skill, unit.design.overrides.skill is not None)


def _handling(unit: Unit) -> Iterator[Paragraph]:
    """One line of the small facts that come up during a turn, unless every minifig shares them."""
    design = unit.design
    facts = []
    if design.own_mind:
        if design.own_mind.multitasking:
            facts.append(counted(1 + design.own_mind.multitasking, "Action"))
        if design.own_mind.multidexterity:
            facts.append(f"{hands_of(design)} hands")
    elif operators := operators_needed(design):
        facts.append(f"{counted(operators, 'Operator')} to use it all, with their Skill")
    if design.moves and design.inches != 1:
        facts.append(f"Momentum {design.inches}")
    if design.own_mind and unit.army_has_hero:
        is_estimated = "estimated" in unit.sources
        facts.append(f"Bare price {marked_sum(unit.bare, is_estimated)}")
    if facts:
        yield Paragraph("", " · ".join(facts))
