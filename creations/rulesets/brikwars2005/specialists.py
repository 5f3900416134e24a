"""The Specialists of the 2010 edition (11.2), their Specialties, and its two gear items.

That text prices only the Civilian, Shield Wall and March. docs/rules.md gives our estimates.
"""

from fractions import Fraction

from creations.rules.prices import Source
from creations.rules.unit import CLOSE_COMBAT
from creations.rulesets.brikwars2005.stock import Signature, StockGear, StockSpecialty, Template
from creations.values.dice import Dice, d, flat

RULE = "11.2"


def _specialty(
    name: str,
    cost: int = 1,
    text: str = "",
    die: Dice | None = None,
    unofficial: bool = False,
    source: Source = "estimated",
) -> StockSpecialty:
    return StockSpecialty(name, Fraction(cost), RULE, text, source, 2010, die, unofficial)


def _unofficial(name: str, cost: int, text: str, die: Dice | None = None) -> StockSpecialty:
    return _specialty(name, cost, text, die, unofficial=True)


# Where no source gives an effect, the text stays empty: we invent none.
SPECIALTIES_2010 = {
    "stupidity": _specialty("Stupidity", 0, "Every player may control it."),
    "job-training": _specialty("Job Training", 0, die=d(6)),
    "inconsequential": _specialty("Inconsequential", 0),
    "disengagement": _specialty("Disengagement"),
    "pathfinding": _unofficial(
        "Pathfinding", 1,
        "Rolls this die against field hazards, and is safe on unstable ground at half speed.", d(8),
    ),
    "tracking": _unofficial(
        "Tracking", 1,
        'Sees hidden units in view. An Action marks a target within 8", for +1 to allies’ attacks.',
    ),
    "stealth": _unofficial(
        "Stealth", 2,
        "Has one more third of cover. With two thirds of real cover, an Action hides it.",
    ),
    "marksmanship": _specialty("Marksmanship", die=d(8)),
    "shield-wall": _specialty(
        "Shield Wall", 1,
        "Two or more in a Squad with Heavy Shields facing one way Parry all Damage from that side "
        "for free, and cannot be forced into Melee through it. Any Melee, or a Parry to another "
        "side, breaks the wall.",
        source="printed",
    ),
    "march": _specialty(
        "March", 1,
        "With another marcher in its Squad, it walks with no Move penalty from armor, for no "
        "Action. It may Bail that turn, but not jump, climb or Sprint.",
        source="printed",
    ),
    "compensating": _unofficial(
        "Compensating", 1, "While it stands still, it handles weapons one inch above its limit.",
    ),
    "horsemanship": _unofficial(
        "Horsemanship", 1, "Steering costs no Action, and rider and steed Counter for each other.",
    ),
    "piloting-2010": _specialty("Piloting (2010)", die=d(8)),
    "gunnery": _unofficial(
        "Gunnery", 1,
        "Rolls this die with mounted weapons, or spends an Action to give another firer +1.", d(8),
    ),
    "ker-triage": _unofficial(
        "Ker-Triage!", 2,
        "An Action revives a fallen Creature. Roll 1d8, or 1d6 without proper tools: it comes back "
        "short of 5 minus the roll in limbs.",
    ),
    "mechanikal-aptitude": _unofficial(
        "Mechanikal Aptitude", 2,
        'Builds (Armor 1d6), patches one Size Damage or dismantles, with parts within 1d6".',
    ),
    "sniping": _specialty("Sniping"),
    "field-training": _specialty("Field Training", die=d(6)),
    "sneak-attack": _specialty("Sneak Attack"),
    "spider-gymnastix": _specialty("Spider Gymnastix"),
    "leadership-2010": _specialty(
        "Leadership (2010)", 1,
        "When it joins its Squad’s Combined Action, everyone taking part rolls Skill one die size "
        "larger, but no larger than its own.",
    ),
    "inspiration": _specialty("Inspiration", die=d(6)),
    "megalomania": _specialty("Megalomania"),
}  # fmt: skip

GEAR_2010 = {
    "heavy-shield": StockGear(
        "Heavy Shield", Fraction(1), "3", "a tall Shield that also gives cover (2010)",
        1, 3, CLOSE_COMBAT, None, "Parry 1d6 or Shove, cover", edition=2010,
    ),
    "tool": StockGear(
        "Tool", Fraction(1), "3", "wrench, binoculars, medikal kit (2010)",
        1, 3, CLOSE_COMBAT, d(6) + -1, edition=2010,
    ),
}  # fmt: skip

_SIGNATURES = {
    "scout": Signature("optics or a radio", ("gear", "tool", "Binoculars")),
    "marksman": Signature("a Long-Ranged Weapon", ("gear", "long-ranged-weapon", "")),
    "heavy-infantry": Signature("a Heavy Shield", ("gear", "heavy-shield", "")),
    "heavy": Signature(
        "a weapon too large for a minifig", ("weapons", "gun", "Oversized gun", "2")
    ),
    "rider": Signature("a horse", mount="warhorse"),
    "pilot-2010": Signature("a Vehicle", mount="scout-buggy"),
    "gunner": Signature("a mounted weapon", mount="field-cannon"),
    "medik": Signature("medikal tools", ("gear", "tool", "Medikal kit")),
    "mechanik": Signature("a mechanik’s tools", ("gear", "tool", "Wrench")),
}

# By group: key, name, CP, the sides of its Skill die, Move, Armor, Specialties.
_ROSTER = {
    "Civilians": (
        ("civilian", "Civilian", "0", 4, 4, 4, "stupidity"),
        ("professional", "Professional", "0", 4, 4, 4, "stupidity job-training"),
    ),
    "Infantry": (
        ("cannon-fodder", "Cannon Fodder", "2", 6, 5, 0, "inconsequential"),
        ("skirmisher", "Skirmisher", "5.5", 6, 7, 3, "disengagement"),
        ("scout", "Scout", "8", 6, 5, 4, "pathfinding tracking stealth"),
        ("marksman", "Marksman", "5", 6, 5, 4, "marksmanship"),
        ("heavy-infantry", "Heavy Infantry", "6", 6, 5, 4, "shield-wall march"),
        ("heavy", "Heavy", "5", 6, 4, 5, "compensating"),
    ),
    "Operators": (
        ("rider", "Rider", "4", 6, 4, 3, "horsemanship"),
        ("pilot-2010", "Pilot (2010)", "4", 6, 4, 3, "piloting-2010"),
        ("gunner", "Gunner", "5", 6, 5, 4, "gunnery"),
    ),
    "Support": (
        ("medik", "Medik", "6", 6, 5, 4, "ker-triage"),
        ("mechanik", "Mechanik", "6", 6, 5, 4, "mechanikal-aptitude"),
    ),
    "Elite": (
        ("sniper", "Sniper", "7", 6, 5, 4, "stealth sniping"),
        ("commando", "Commando", "5", 6, 5, 4, "field-training"),
        ("assassin", "Assassin", "11", 10, 7, 4, "stealth sneak-attack spider-gymnastix"),
    ),
    "Command": (
        ("officer-2010", "Officer (2010)", "6", 8, 5, 4, "leadership-2010"),
        ("leader", "Leader", "5", 6, 5, 4, "inspiration"),
        ("great-leader", "Great Leader", "5", 6, 5, 4, "megalomania"),
    ),
}

SPECIALISTS = {
    key: Template(
        name=name,
        cost=Fraction(cost),
        skill=d(sides),
        move=move,
        armor=flat(armor),
        rule=RULE,
        hint=", ".join(
            SPECIALTIES_2010[k].name.removesuffix(" (2010)") for k in specialties.split()
        ),
        specialties=tuple(specialties.split()),
        source="printed" if key == "civilian" else "estimated",
        edition=2010,
        group=group,
        signature=_SIGNATURES.get(key),
        note="Its d4 is the 2010 edition’s Incompetence." * (sides == 4),
    )
    for group, rows in _ROSTER.items()
    for key, name, cost, sides, move, armor, specialties in rows
}
