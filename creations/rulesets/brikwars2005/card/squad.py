"""What the card of a Squad says (chapter 8)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards.card import BillLine, Card, Livery, Paragraph, Section, Tile, WeaponRow
from cards.wording import isolated
from creations.rules.force import Squad
from creations.rules.prices import MARKS, legend, marked
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.unit import NONE, weapon_row
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.phrases import times


def squad_card(squad: Squad[Unit], livery: Livery) -> Card:
    members = squad.members
    sources = {source for member in members for source in member.unit.sources}
    cost = marked(squad.total, sources)
    marks = legend(
        sources | {"house" for m in members if _skill_of(m.unit).endswith(MARKS["house"])}
    )
    key = (Paragraph("", marks),) * bool(marks)
    bill = [BillLine(times(m.name, m.count), "", m.marked_total) for m in members]
    return Card(
        name=squad.name,
        subtitle=f"{squad.type} Squad",
        cost=cost,
        livery=livery,
        picture=picture_for(max(members, key=lambda member: member.count).unit.design),
        tiles=(
            Tile.of("Figs", str(squad.models)),
            Tile.of("Type", squad.type.capitalize()),
            Tile.of("Move", f'{squad.move}"'),
            Tile.of("Skill", _skill(squad)),
        ),
        weapons=tuple(_pooled_row(*pool) for pool in _pools(squad).items()),
        sections=(
            Section("Casualties", tuple(Paragraph(isolated(m.name), "", m.count) for m in members)),
        ),
        teasers=(Paragraph("Members and casualties:", "see back."),),
        closing=Section("Cost", (*bill, BillLine("Total CP", "", cost, is_total=True), *key)),
        short_closing=(Paragraph(f"{cost} CP", f"in all; {marks}"),) * bool(marks),
    )


def _skill_of(unit: Unit) -> str:
    skill = unit.stats.skill
    return f"{skill}{MARKS['house'] * ('Skill' in unit.design.overridden)}" if skill else ""


def _skill(squad: Squad[Unit]) -> str:
    skills = {_skill_of(member.unit) for member in squad.members} - {""}
    return "Mixed" if len(skills) > 1 else next(iter(skills), NONE)


def _pools(squad: Squad[Unit]) -> Counter[Attack]:
    """How many of each weapon attack with each Skill. One-use ammunition goes one at a time."""
    pools: Counter[Attack] = Counter()
    for member in squad.members:
        for attack in member.unit.attacks:
            if attack.damage:
                notes = tuple(_pool_notes(member.unit, attack))
                each = 1 if attack.one_use else attack.count
                pools[replace(attack, count=1, notes=notes, one_use=False)] += each * member.count
    return pools


def _pool_notes(unit: Unit, attack: Attack) -> Iterator[str]:
    yield f"Skill {_skill_of(unit)}" if unit.stats.skill else "Operator’s Skill"
    if unit.crankiness:
        yield f"Cranky {unit.crankiness}"
    if attack.one_use:
        yield "explodes, one use"


def _pooled_row(attack: Attack, count: int) -> WeaponRow:
    """8.5: each rolls to hit, and the Damage of all the hits is one roll."""
    assert attack.damage
    notes = [*attack.notes, *[f"{attack.damage} a hit"] * (count > 1)]
    short = tuple(note for note in notes if len(note) <= 40)
    return weapon_row(replace(attack, count=count, damage=attack.damage * count, notes=short))
