"""The Specialists of the 2010 edition (11.2), as templates.

That text prices only the Civilian. docs/rules.md gives our estimates.
"""

from dataclasses import dataclass
from fractions import Fraction

from creations.rulesets.brikwars2005.stock import Signature, Template
from creations.rulesets.brikwars2005.stock_2010 import RULE, SPECIALTIES_2010
from creations.values.dice import Dice, d, flat


@dataclass(frozen=True)
class _Row:
    key: str
    name: str
    cost: float  # Whole or half, and so exact.
    skill: Dice
    move: int
    armor: int
    specialties: str  # Their keys, with spaces between.


_ROWS_BY_GROUP = {
    "Civilians": (
        _Row("civilian", "Civilian", cost=0, skill=d(4), move=4, armor=4, specialties="stupidity"),
        _Row(
            "professional",
            "Professional",
            cost=0,
            skill=d(4),
            move=4,
            armor=4,
            specialties="stupidity job-training",
        ),
    ),
    "Infantry": (
        _Row(
            "cannon-fodder",
            "Cannon Fodder",
            cost=2,
            skill=d(6),
            move=5,
            armor=0,
            specialties="inconsequential",
        ),
        _Row(
            "skirmisher",
            "Skirmisher",
            cost=5.5,
            skill=d(6),
            move=7,
            armor=3,
            specialties="disengagement",
        ),
        _Row(
            "scout",
            "Scout",
            cost=8,
            skill=d(6),
            move=5,
            armor=4,
            specialties="pathfinding tracking stealth",
        ),
        _Row(
            "marksman", "Marksman", cost=5, skill=d(6), move=5, armor=4, specialties="marksmanship"
        ),
        _Row(
            "heavy-infantry",
            "Heavy Infantry",
            cost=6,
            skill=d(6),
            move=5,
            armor=4,
            specialties="shield-wall march",
        ),
        _Row("heavy", "Heavy", cost=5, skill=d(6), move=4, armor=5, specialties="compensating"),
    ),
    "Operators": (
        _Row("rider", "Rider", cost=4, skill=d(6), move=4, armor=3, specialties="horsemanship"),
        _Row(
            "pilot-2010",
            "Pilot (2010)",
            cost=4,
            skill=d(6),
            move=4,
            armor=3,
            specialties="piloting-2010",
        ),
        _Row("gunner", "Gunner", cost=5, skill=d(6), move=5, armor=4, specialties="gunnery"),
    ),
    "Support": (
        _Row("medik", "Medik", cost=6, skill=d(6), move=5, armor=4, specialties="ker-triage"),
        _Row(
            "mechanik",
            "Mechanik",
            cost=6,
            skill=d(6),
            move=5,
            armor=4,
            specialties="mechanikal-aptitude",
        ),
    ),
    "Elite": (
        _Row(
            "sniper", "Sniper", cost=7, skill=d(6), move=5, armor=4, specialties="stealth sniping"
        ),
        _Row(
            "commando",
            "Commando",
            cost=5,
            skill=d(6),
            move=5,
            armor=4,
            specialties="field-training",
        ),
        _Row(
            "assassin",
            "Assassin",
            cost=11,
            skill=d(10),
            move=7,
            armor=4,
            specialties="stealth sneak-attack spider-gymnastix",
        ),
    ),
    "Command": (
        _Row(
            "officer-2010",
            "Officer (2010)",
            cost=6,
            skill=d(8),
            move=5,
            armor=4,
            specialties="leadership-2010",
        ),
        _Row("leader", "Leader", cost=5, skill=d(6), move=5, armor=4, specialties="inspiration"),
        _Row(
            "great-leader",
            "Great Leader",
            cost=5,
            skill=d(6),
            move=5,
            armor=4,
            specialties="megalomania",
        ),
    ),
}

_SIGNATURES = {
    "scout": Signature("optics or a radio", "gear", kind="tool", name="Binoculars"),
    "marksman": Signature("a Long-Ranged Weapon", "gear", kind="long-ranged-weapon"),
    "heavy-infantry": Signature("a Heavy Shield", "gear", kind="heavy-shield"),
    "heavy": Signature(
        "a weapon too large for a minifig", "weapons", kind="gun", name="Oversized gun", size="2"
    ),
    "rider": Signature("a horse", mount="warhorse"),
    "pilot-2010": Signature("a Vehicle", mount="scout-buggy"),
    "gunner": Signature("a mounted weapon", mount="field-cannon"),
    "medik": Signature("medikal tools", "gear", kind="tool", name="Medikal kit"),
    "mechanik": Signature("a mechanik’s tools", "gear", kind="tool", name="Wrench"),
}


def _template(row: _Row, group: str) -> Template:
    specialties = tuple(row.specialties.split())
    names = [SPECIALTIES_2010[key].name.removesuffix(" (2010)") for key in specialties]
    is_incompetent = row.skill == d(4)
    return Template(
        name=row.name,
        cost=Fraction(row.cost),
        skill=row.skill,
        move=row.move,
        armor=flat(row.armor),
        rule=RULE,
        hint=", ".join(names),
        specialties=specialties,
        source="printed" if row.key == "civilian" else "estimated",
        edition=2010,
        group=group,
        signature=_SIGNATURES.get(row.key),
        note="Its d4 is the 2010 edition’s Incompetence." if is_incompetent else "",
    )


SPECIALISTS = {
    row.key: _template(row, group) for group, rows in _ROWS_BY_GROUP.items() for row in rows
}
