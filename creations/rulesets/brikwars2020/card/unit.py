"""What the card of a priced unit says."""

from collections.abc import Iterator
from dataclasses import replace

from cards.card import Card, Cost, Livery, Paragraph, Row, Section
from creations.rules.card.damage import boxes_for_the_others
from creations.rules.card.subtitle import subtitle_of
from creations.rules.card.text import CardGroup, group_notes, notes_section
from creations.rules.card.weapons import weapon_row, weapon_table
from creations.rulesets.brikwars2020.attacks import Attack2020
from creations.rulesets.brikwars2020.card.bill import short_unit_bill, unit_bill
from creations.rulesets.brikwars2020.card.figure import picture_for
from creations.rulesets.brikwars2020.card.special_rules import CRANKY_BADGE, special_rules, teasers
from creations.rulesets.brikwars2020.card.stats import stat_chips, stat_tiles
from creations.rulesets.brikwars2020.card.track import effective_size_section
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.specialties import IRRELEVANT
from creations.rulesets.brikwars2020.unit import Unit2020
from creations.values.dice import flat


def unit_card(unit: Unit2020, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    subtitle = subtitle_of(design.classification, design.cliche, group)
    others = boxes_for_the_others(unit.stats.size, unit.attacks, group.count)
    return Card(
        name=design.name,
        livery=livery,
        subtitle=subtitle.text,
        cost=Cost(unit.marked_each, UNIT_INCHES.symbol),
        count=group.count,
        picture=picture_for(design),
        badge=CRANKY_BADGE if unit.is_cranky else None,
        tiles=stat_tiles(design, unit.stats),
        chips=stat_chips(design, unit.stats),
        table=weapon_table(_weapon_rows(unit)),
        notes=(*subtitle.left_over, *group_notes(group), *_operator_note(design)),
        teasers=tuple(teasers(design)),
        sections=(
            effective_size_section(unit.stats),
            special_rules(unit),
            notes_section(design.notes),
        ),
        if_room=Section("The other models", tuple(others)),
        closing=unit_bill(unit),
        short_closing=(short_unit_bill(unit),),
        two_sided=design.two_sided,
    )


def attacks_as_dealt(unit: Unit2020) -> list[Attack2020]:
    """An Irrelevant unit does 1 Damage, whatever its weapon would."""
    if IRRELEVANT not in unit.design.stock_specialties:
        return list(unit.attacks)
    return [replace(attack, damage=flat(1)) if attack.damage else attack for attack in unit.attacks]


def _weapon_rows(unit: Unit2020) -> Iterator[Row]:
    """A weapon says how much Power it takes. Its row comes after those of the gear."""
    weapons = unit.design.weapons
    attacks = attacks_as_dealt(unit)
    gear_rows = len(attacks) - len(weapons)
    for attack in attacks[:gear_rows]:
        yield weapon_row(attack, attack.house_figures)
    for attack, weapon in zip(attacks[gear_rows:], weapons, strict=True):
        notes = attack.notes
        if unit.stats.power is not None and not weapon.stowed:
            each = " each" if weapon.count > 1 else ""
            notes = (f"{weapon.size} Power{each}", *notes)
        yield weapon_row(replace(attack, notes=notes), attack.house_figures)


def _operator_note(design: Design2020) -> Iterator[Paragraph]:
    if design.needs_an_operator:
        yield Paragraph("", "Worked by an Operator")
