"""What the card of a priced unit says."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.card import Card, Livery, Paragraph, Section, Tile, TileValue
from cards.wording import isolated
from creations.rules.card_text import NONE, CardGroup, group_notes, notes_section
from creations.rules.prices import MARKS, marked_sum
from creations.rulesets.brikwars2005.card.bill import cost_of, short_unit_bill, unit_bill
from creations.rulesets.brikwars2005.card.crankiness import cranky_badge
from creations.rulesets.brikwars2005.card.damage import boxes_for_the_others, damage_blocks
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.special_rules import special_rules, teasers
from creations.rulesets.brikwars2005.card.weapons import weapon_row, weapon_table
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.stats import hands_of, operators_needed
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.dice import Dice
from creations.values.phrases import counted

_MEDIUM_WORDS = {"ground": "ground", "water": "water", "underwater": "dive", "flight": "fly"}
_SUBTITLE_LETTERS = 32


def unit_card(unit: Unit, house_rules: HouseRules, livery: Livery, group: CardGroup) -> Card:
    design = unit.design
    subtitle = _subtitle(design, group)
    return Card(
        name=design.name,
        livery=livery,
        subtitle=subtitle.text,
        cost=cost_of(unit.marked_each),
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
        if_room=Section("The other models", tuple(boxes_for_the_others(unit, group.count))),
        closing=unit_bill(unit),
        short_closing=(short_unit_bill(unit),),
        two_sided=design.two_sided,
    )


@dataclass(frozen=True)
class _Subtitle:
    text: str
    left_over: list[Paragraph]  # The details that found no room in it.


def _subtitle(design: Design, group: CardGroup) -> _Subtitle:
    """The kind of unit and one detail: its Cliché, else its Squad, else its Structure Level."""
    cliche = isolated(design.cliche)
    squads = ", ".join(group.squads)
    details = []
    if cliche:
        details.append(Paragraph("Cliché:", cliche))
    if squads:
        details.append(Paragraph("Squad:", squads))
    kind = design.classification
    first_detail = cliche or f"Squad: {squads}"
    if details and len(kind + first_detail) <= _SUBTITLE_LETTERS:
        return _Subtitle(f"{kind} · {first_detail}", details[1:])
    if design.template or design.is_vermin:
        return _Subtitle(kind, details)
    return _Subtitle(f"{kind} · Structure Level {design.level}", details)


def _tiles(unit: Unit) -> tuple[Tile, ...]:
    stats = unit.stats
    overrides = unit.design.overrides
    return (
        Tile.of("Size", f'{stats.size}"'),
        Tile.of("Armor", marked_stat(stats.armor, overrides.armor)),
        Tile("Move", _moves(stats.move)),
        Tile.of("Skill", marked_stat(stats.skill, overrides.skill)),
    )


def marked_stat(value: Dice | None, override: Dice | None) -> str:
    """With the mark of a house value, if the player has overridden it."""
    if not value:
        return NONE
    if override:
        return f"{value}{MARKS['house']}"
    return str(value)


def _moves(moves: dict[str, int]) -> tuple[TileValue, ...]:
    if not moves:
        return (TileValue(NONE),)
    if list(moves) == ["ground"]:
        return (TileValue(f'{moves["ground"]}"'),)
    return tuple(TileValue(f'{inches}"', _MEDIUM_WORDS[medium]) for medium, inches in moves.items())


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
