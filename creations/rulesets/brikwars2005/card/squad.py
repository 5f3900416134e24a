"""What the card of a Squad says (chapter 8)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards.card import BillLine, Card, Livery, Paragraph, Row, Section, Tile
from creations.rules.card_text import NONE, casualty_boxes
from creations.rules.force import Squad
from creations.rules.prices import Source, legend, marked
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.card.bill import bill, cost_of
from creations.rulesets.brikwars2005.card.figure import picture_for
from creations.rulesets.brikwars2005.card.unit import marked_stat
from creations.rulesets.brikwars2005.card.weapons import weapon_row, weapon_table
from creations.rulesets.brikwars2005.currency import CONSTRUCTION_POINTS
from creations.rulesets.brikwars2005.unit import Unit
from creations.values.phrases import times

_LONGEST_NOTE = 40


def squad_card(squad: Squad[Unit], livery: Livery) -> Card:
    members = squad.members
    casualties = []
    for member in members:
        casualties += casualty_boxes(member.names, member.count, title=member.name)
    lines = [
        BillLine(times(member.name, member.count), "", member.marked_total) for member in members
    ]
    total = marked(squad.total, _price_sources(squad))
    marks = _marks(squad)
    short_bill = Paragraph(f"{total} {CONSTRUCTION_POINTS}", f"in all; {marks}")
    return Card(
        name=squad.name,
        livery=livery,
        subtitle=f"{squad.type} Squad",
        cost=cost_of(total),
        picture=picture_for(squad.most_numerous.unit.design),
        tiles=(
            Tile.of("Figs", str(squad.models)),
            Tile.of("Type", squad.type.capitalize()),
            Tile.of("Move", f'{squad.move}"'),
            Tile.of("Skill", _shared_skill(squad)),
        ),
        table=weapon_table(_pooled_row(attack, count) for attack, count in _pools(squad).items()),
        teasers=(Paragraph("Members and casualties:", "see back."),),
        sections=(Section("Casualties", tuple(casualties)),),
        closing=bill(lines, total, marks),
        short_closing=(short_bill,) if marks else (),  # The front has the total already.
    )


def _price_sources(squad: Squad[Unit]) -> set[Source]:
    return {source for member in squad.members for source in member.unit.sources}


def _marks(squad: Squad[Unit]) -> str:
    """What the marks on this card mean: those of its prices, and that of an overridden Skill."""
    sources = _price_sources(squad)
    for member in squad.members:
        if member.unit.stats.skill and "Skill" in member.unit.design.overridden:
            sources.add("house")
    return legend(sources)


def _skill_of(unit: Unit) -> str:
    return marked_stat(unit.stats.skill, unit.design.overridden.get("Skill"))


def _shared_skill(squad: Squad[Unit]) -> str:
    skills = {_skill_of(member.unit) for member in squad.members if member.unit.stats.skill}
    if not skills:
        return NONE
    if len(skills) > 1:
        return "Mixed"
    return skills.pop()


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
    yield f"Skill {_skill_of(unit)}" if unit.stats.skill else "Operator’s Skill"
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
