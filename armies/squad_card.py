"""What the card of a Squad says (chapter 8)."""

from collections import Counter
from dataclasses import replace

from armies.rules.pricing import Squad
from cards.card import BillLine, Card, Livery, Paragraph, Section, Tile, WeaponRow
from creations.card_text.unit_card import NONE, weapon_row
from creations.rules.dice import Dice
from creations.rules.phrases import times
from creations.rules.points import show_points
from creations.rules.unit import Attack, marked
from creations.rulesets import picture_of


def squad_card(squad: Squad, livery: Livery) -> Card:
    members = squad.members
    cost = marked(squad.total, {source for member in members for source in member.unit.sources})
    bill = [BillLine(times(m.name, m.entry.count), "", show_points(m.total)) for m in members]
    return Card(
        name=squad.name,
        subtitle=f"{squad.type} Squad",
        cost=cost,
        livery=livery,
        picture=picture_of(max(members, key=lambda member: member.entry.count).unit.design),
        tiles=(
            Tile.of("Figs", str(squad.models)),
            Tile.of("Type", squad.type.capitalize()),
            Tile.of("Move", f'{squad.move}"'),
            Tile.of("Skill", _skill(squad)),
        ),
        weapons=tuple(_pooled_row(*key, count) for key, count in _pools(squad).items()),
        sections=(
            Section("Casualties", tuple(Paragraph(m.name, "", m.entry.count) for m in members)),
        ),
        teasers=(Paragraph("Members and casualties:", "see back."),),
        closing=Section("Cost", (*bill, BillLine("Total CP", "", cost, is_total=True))),
    )


def _skill(squad: Squad) -> str:
    skills = {str(m.unit.stats.skill) for m in squad.members if m.unit.stats.skill}
    return "Mixed" if len(skills) > 1 else next(iter(skills), NONE)


def _pools(squad: Squad) -> Counter[tuple[Attack, Dice | None]]:
    """How many of each weapon attack with each Skill. One-use ammunition goes one at a time."""
    pools: Counter[tuple[Attack, Dice | None]] = Counter()
    for member in squad.members:
        for attack in member.unit.attacks:
            if attack.damage:
                alike = replace(attack, count=1, notes=(), one_use=False)
                each = 1 if attack.one_use else attack.count
                pools[alike, member.unit.stats.skill] += each * member.entry.count
    return pools


def _pooled_row(attack: Attack, skill: Dice | None, count: int) -> WeaponRow:
    """8.5: each rolls to hit, and the Damage of all the hits is one roll."""
    assert attack.damage
    notes = [f"Skill {skill}" if skill else "Operator’s Skill"]
    notes += [f"{attack.damage} a hit"] * (count > 1)
    short = tuple(note for note in notes if len(note) <= 40)
    return weapon_row(replace(attack, count=count, damage=attack.damage * count, notes=short))
