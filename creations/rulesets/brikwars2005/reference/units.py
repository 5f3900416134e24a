"""Heroes (chapter 6) and Creations (chapter 7)."""

from collections.abc import Collection, Sequence

from creations.rules.reference import Rule, Section
from creations.rulesets.brikwars2005.catalogue import (
    INCOMPETENT,
    MAX_CRANKINESS,
    MINDS,
    structure_armor,
)

OPERATORS = Section(
    "Operators",
    "§7.4, 7.6",
    "army",
    (
        Rule(
            "One System",
            "An Operator’s Action works one of: steering (with any Charge), a gun or matched pair, "
            "a melee weapon, a grabber, or a device. A Pilot steers and still acts.",
        ),
        Rule(
            "Whose Skill?",
            "The Operator’s, unless the Creation has a Mind. Without one it cannot Counter.",
        ),
        Rule(
            "Left alone",
            "A System keeps going: a Vehicle holds its course and speed. Foes at the Controls may "
            "take over at once, or spend an Action to block you.",
        ),
    ),
)

CREATIONS = Section(
    "Damage to Creations",
    "§7.5",
    "damage",
    (
        Rule(
            "Size Damage",
            'Beating the Structure’s Armor does one point: −1" Move (down to 1"), and −1 Size for '
            "weapons and Momentum. At Size 0 it is destroyed.",
        ),
        Rule(
            "Component",
            'Aim at one part, and beat its Armor to break off up to 1". Surface parts are one '
            f"Structure Level weaker and moving parts two, down to {structure_armor(0)} (§7.1).",
        ),
        Rule(
            "Propulsion",
            'Each lost wheel or leg is −1" Move. With half gone, Move is 1"; with all, none. One '
            "lost wing or rotor blade grounds a flyer (§7.2).",
        ),
        Rule(
            "Grinding",
            "Declare it before rolling Damage. Each die above the Structure Level adds +1 to the "
            "Damage of later attacks like it on the same spot.",
        ),
        Rule(
            "Overkill",
            "Damage beyond the Armor may strike again, against a new Armor roll. Once through, it "
            "carries on to the next target in Range. In a Charge, roll MOM once and take off each "
            "target’s POP roll (§7.6).",
        ),
        Rule(
            "Big fighters",
            "They cannot Counter foes under half their Size. Only those that can leap get an Angry "
            "Inch. Mounted guns must point within 45° of the target (§7.6).",
        ),
    ),
)

BUILDINGS = Section(
    "Buildings",
    "§7.1",
    "turn",
    (
        Rule(
            "Implied Ladders",
            "No stairs on the model? A minifig who starts its turn inside may give up its Move to "
            "go straight up or down one floor.",
        ),
        Rule(
            "Implied Walls",
            "A building that is only a front still has all its walls. Get in over, under or "
            "through the front, never around it. Those inside stay right behind it.",
        ),
    ),
)

MANUAL_FIRE = Section(
    "Manual Fire",
    "§7.6",
    "attack",
    (
        Rule(
            "Real shots",
            "If the model really shoots, you may fire it instead of rolling to hit. Aim only at "
            "bricks! The first thing struck within Range is hit; a stream or a piercing shot may "
            "hit more. Agree whether what falls over stays down.",
        ),
        Rule("Mulligan", "A dud may be fired again, or rolled with dice, at −1 Damage each time."),
    ),
)

_HALF_MINDS = {
    "simple": "Does only what its list says. Write exact orders before the battle.",
    "submissive": "Acts like a full Mind under a master, and like an animal without. It obeys "
    "whoever catches it.",
    "subjugated": "Obeys while restrained. Once freed it flees, or turns on its captors or "
    "everyone.",
    INCOMPETENT: f"Thinks for itself, but its Skill stays at {MINDS[INCOMPETENT].skill}.",
}


def half_minds_section(kinds: Collection[str]) -> Section:
    rules = tuple(Rule(MINDS[kind].name, _HALF_MINDS[kind]) for kind in MINDS if kind in kinds)
    return Section("Half Minds", "§7.4", "army", rules)


def heroes_section(crankiness_by_army: Sequence[int]) -> Section:
    return Section(
        "Heroes",
        "§6.2, 6.3",
        "army",
        (
            Rule(
                "Heroic Feat",
                "Once a turn, or saved as a Response: describe a stunt that suits the Cliché. It "
                "works if your 1d6 ties or beats an opponent’s. Bigger stunts fail worse.",
            ),
            Rule(
                "RedShirt",
                "Before Damage is rolled, pick one teammate who can leap and costs less, gear "
                'aside. If within 1d6", or in the Hero’s Squad, it takes the hit. No Action, and '
                "one try per hit.",
            ),
            Rule(
                "Crankiness",
                "−1 on every die the Hero rolls for each other conscious Hero on the team, at "
                f"worst −{MAX_CRANKINESS}. {_crankiness_at_the_start(crankiness_by_army)}",
            ),
        ),
    )


def _crankiness_at_the_start(by_army: Sequence[int]) -> str:
    if len(by_army) > 1:
        return "Each army’s roster says if it starts with any."
    (crankiness,) = by_army
    return f"This army starts at −{crankiness}." if crankiness else "This army starts with none."
