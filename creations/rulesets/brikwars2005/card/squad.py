"""What the card of a Squad says (chapter 8)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards.card import Card, Livery, Row, Tile
from creations.rules.card.squad import members_card
from creations.rules.card.stats import common_stat
from creations.rules.card.weapons import weapon_row, weapon_table
from creations.rules.force import Squad
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.unit import skill_of
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.unit import Unit

_LONGEST_NOTE = 40


def squad_card(squad: Squad[Unit], livery: Livery) -> Card:
    skilled = [member.unit for member in squad.members if member.unit.stats.skill]
    has_house_skill = any("Skill" in unit.design.overridden for unit in skilled)
    return replace(
        members_card(squad, livery, CONSTRUCTION_POINTS, has_house_skill),
        subtitle=f"{squad.type} Squad",
        picture=picture_for(squad.most_numerous.unit.design),
        tiles=(
            Tile.of("Figs", str(squad.models)),
            Tile.of("Type", squad.type.capitalize()),
            Tile.of("Move", f'{squad.move}"'),
            Tile.of("Skill", common_stat(skill_of(unit) for unit in skilled)),
        ),
        table=weapon_table(_pooled_row(attack, count) for attack, count in _pools(squad).items()),
    )


def _pools(squad: Squad[Unit]) -> Counter[Attack]:
    """Counts the weapons that are alike and have the same Skill behind them.

    A model fires only one piece of its one-use ammunition at a time.
    """
    pools: Counter[Attack] = Counter()
    for member in squad.members:
        for attack in member.unit.attacks:
            if attack.damage:
                notes = tuple(_pool_notes(member.unit, attack))
                pool = replace(attack, count=1, notes=notes, one_use=False)
                each = 1 if attack.one_use else attack.count
                pools[pool] += each * member.count
    return pools


def _pool_notes(unit: Unit, attack: Attack) -> Iterator[str]:
    yield f"Skill {skill_of(unit)}" if unit.stats.skill else "Operator’s Skill"
    if unit.crankiness:
        yield f"Cranky {unit.crankiness}"
    if attack.one_use:
        yield "explodes, one use"


def _pooled_row(attack: Attack, count: int) -> Row:
    """Each weapon rolls to hit, and the Damage of all the hits is one roll (8.5)."""
    assert attack.damage
    notes = list(attack.notes)
    if count > 1:
        notes.append(f"{attack.damage} a hit")
    short_notes = tuple(note for note in notes if len(note) <= _LONGEST_NOTE)
    return weapon_row(replace(attack, count=count, damage=attack.damage * count, notes=short_notes))
