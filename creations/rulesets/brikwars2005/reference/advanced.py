"""The Advanced Combat chapter of the 1990s edition, whose sections have names but no numbers."""

from creations.rules.reference import Column, Mark, Part, Rule, Scale, Section, Table, steps
from creations.rulesets.brikwars2005.modifiers import (
    MAX_FIRE_LEVEL,
    MAX_GANG_1990S,
    MODIFIERS_1990S,
)
from creations.rulesets.brikwars2005.reference.modifiers import modifier_blocks

_MODIFIERS = Section(
    "Modifiers",
    "Ranged Combat",
    "attack",
    (
        *modifier_blocks(MODIFIERS_1990S),
        Rule(
            "Through cover",
            "Against a fully hidden target, the cover’s Armor comes off the Damage.",
        ),
    ),
)

_SHOOTING = Section(
    "Shooting",
    "Ranged Combat",
    "attack",
    (
        Rule(
            "Opportunity Fire",
            "A unit that did not attack in its last turn may fire as an enemy moves into view, "
            "without aiming.",
        ),
        Rule(
            "Cumulative Damage",
            "Several shooters may roll to hit one target, then add up the Damage of their hits.",
        ),
        Rule(
            "NearMiss",
            "MissedBy is how far the roll fell short. The opponent picks where it lands, within "
            "the weapon’s Range.",
        ),
        Rule("Thrown", 'Up to 1" off target per MissedBy. It may even hit the thrower.'),
        Rule(
            "Launched",
            'Up to 2" off target per MissedBy, within 45° of where the launcher points and at '
            'least 3" from it.',
        ),
    ),
)

_CLOSE_COMBAT = Section(
    "Ganging up",
    "Close Combat",
    "attack",
    (
        Rule(
            "Trading blows",
            "A survivor answers each attack, once per weapon. Two empty fists are one weapon. Size "
            "and speed modifiers apply; aiming and cover do not.",
        ),
        Rule(
            "Gangs",
            f"At most {MAX_GANG_1990S} against one. The defender answers each of them, taking the "
            "gang modifier on Armor rolls as well as Skill.",
        ),
        Rule("Breaking away", "Each foe gets one free attack, with no answer."),
    ),
)

_BLASTS = Section(
    "Blasts",
    "Explosions",
    "damage",
    (
        Rule("Falloff", "All Damage in d10s explodes, and fades until no d10 is left."),
        Scale(
            "Damage by distance",
            (
                Mark('To 2"', "full"),
                Mark('To 4"', "−1d10"),
                Mark('To 6"', "−2d10"),
                Mark('To 8"', "−3d10"),
            ),
        ),
        Rule("Knockback", '1" for each d10 taken. Fixed things move only if destroyed.'),
        Rule(
            "Shelter",
            "Big cover stops a blast. If it breaks, or is thrown into you, take the Damage less "
            "its Armor.",
        ),
    ),
)

_FIRE = Section(
    "Hazards",
    "Fire!, Bleeding",
    "damage",
    (
        Rule(
            "Burning",
            f"A fire is 1d6 to {MAX_FIRE_LEVEL}d6. Roll it as Damage when each Movement Phase "
            "starts. Every 1 rolled shrinks it by a die.",
        ),
        Rule(
            "Putting it out",
            "A turn of rolling or spraying removes one die. Water or vacuum ends it.",
        ),
        Rule(
            "Spreading",
            "Touch a fire and roll its dice. Every 6 gives you one die of fire, up to the size of "
            "that fire.",
        ),
        Rule(
            "Bleeding",
            "A lost limb does 1d6 a turn until bandaged, and −2 Skill until a long hospital stay.",
        ),
    ),
)

_LIFTING = Section(
    "Lift and tow",
    "Brik Physix",
    "turn",
    (
        Rule(
            "Weight",
            "A minifig or a Blok (a 2×4 brick) weighs 5, and hand gear nothing. Bigger things "
            "weigh their Armor, or else 5 per Blok. Teams add their strength.",
        ),
        Table(
            (Column("A minifig’s load", 70), Column("Move", 30, figures=True)),
            (
                ("Lift or set down, up to 5", '−1"'),
                ("Lift or set down, up to 10", '−2"'),
                ("Carry 5 or more", '−1"'),
                ("Drag up to 20", "¼ speed"),
                ("The same, on wheels", "½ speed"),
            ),
        ),
        Rule(
            "Towing",
            "A vehicle tows or pushes half its weight freely, or its full weight at half speed. "
            "Halve both weights for a load without wheels. Shoving a weight above its Armor hurts "
            "it.",
        ),
        Scale(
            "Tow line: roll against the weight",
            (
                Mark("Rope", "1d6+3"),
                Mark("Cable", "2d6+3"),
                Mark("Chain", "3d6+3"),
            ),
        ),
    ),
)

_THROWING = Section(
    "Throw and drop",
    "Brik Physix",
    "turn",
    (
        Rule(
            "Throw",
            'Range is 5" plus Skill, less the object’s Move penalty. A melee weapon keeps its Use '
            "and Damage. Other things have Use 3 plus that penalty, and do 1d6-3 plus their "
            "weight.",
        ),
        Rule(
            "Drop",
            "Damage is weight times full stories fallen, to both the object and what it hits. A "
            'story is six bricks, and lets you steer 1" sideways.',
        ),
    ),
)

_COLLISIONS = Section(
    "Collisions",
    "Brik Physix",
    "damage",
    steps(
        Rule(
            "Speed",
            "Head-on, add both speeds. Going the same way, take the difference. At right angles, "
            "use the faster.",
        ),
        Rule(
            "Damage",
            'Divide the speed by 5". Each deals its own Armor times that. Anything slower is a '
            "harmless bump.",
        ),
        Rule("Knockback", '1" for each die taken. Fixed things move only if destroyed.'),
    ),
)

ADVANCED = Part(
    key="advanced",
    title="1990s advanced rules",
    note="An older edition. Use a rule from here instead of its 2005 version, never on top of it.",
    sections=(
        _MODIFIERS,
        _SHOOTING,
        _CLOSE_COMBAT,
        _BLASTS,
        _FIRE,
        _LIFTING,
        _THROWING,
        _COLLISIONS,
    ),
)
