"""Weapons and attacks (chapter 3, and 5.1 to 5.3)."""

from collections.abc import Iterable

from creations.rules.reference import Column, Rule, Section, Table, steps
from creations.rulesets.brikwars2005.catalogue import BARE_HANDS, GEAR
from creations.rulesets.brikwars2005.modifiers import (
    INCHES_PER_SPEED_PENALTY,
    MAX_GANG,
    MODIFIERS_2005,
)
from creations.rulesets.brikwars2005.reference.modifiers import modifier_blocks
from creations.rulesets.brikwars2005.stock import StockGear

ATTACK = Section(
    "Making an attack",
    "§5.1",
    "attack",
    (
        *steps(
            Rule(
                "Range",
                "You must see the target and reach it. CC weapons must touch. For a throw, declare "
                "first, then roll Range.",
            ),
            Rule("Hit", "Skill plus modifiers must tie or beat the Use."),
            Rule("Damage", "Roll more than its Armor, and a minifig is out. A tie does nothing."),
        ),
        Rule(
            "Combined Attack",
            "Declare together and roll to hit separately. Add up the Damage of all hits. At most "
            f"{MAX_GANG} can Gang Up on a minifig in Close Combat.",
        ),
        Rule(
            "Automatic Hit",
            "No roll to hit a lifeless object that your weapon touches, unless you are under "
            "attack.",
        ),
    ),
)

MODIFIERS = Section(
    "Attack modifiers",
    "§5.1",
    "attack",
    (
        *modifier_blocks(MODIFIERS_2005),
        Rule(
            "Size or cover",
            "Count only what you can see. A minifig’s thirds are head, torso and legs.",
        ),
        Rule(
            "Motion",
            "Speed is the distance moved in the latest turn, at −1 for every "
            f'{INCHES_PER_SPEED_PENALTY}". Aiming takes a whole turn without moving. Nobody in '
            "Close Combat is Stationary.",
        ),
        Rule("Firing Blind", 'You must still know where the target is, to within 1".'),
        Rule("High ground", '+1" of Range for each inch above the target.'),
    ),
)

CLOSE_COMBAT = Section(
    "Close Combat",
    "§5.2",
    "attack",
    (
        *steps(
            Rule(
                "Declare",
                "Attack, Shove or Withdraw. The defender names a Counter: one per CC weapon each "
                "turn.",
            ),
            Rule("Strike", "The attacker rolls, and the defender may Parry."),
            Rule(
                "Counterattack",
                "A survivor who did not Parry strikes back. Only a Shield can Parry this.",
            ),
            Rule("Repeat", "Each weapon acts once. Damage adds up all turn."),
        ),
        Rule("Angry Inch", 'Step 1" for free before each Attack or Counter.'),
        Rule(
            "Parry",
            "Your Skill must tie or beat both your Use and the Attack Roll. Then take your "
            "weapon’s Damage roll (a Shield’s is 1d6) off the blow, or cancel a Shove.",
        ),
        Rule(
            "Disarmed",
            'Your weapon flies 1d6" if a Parry Critically Fails, or if a Hand Weapon fails to '
            "Parry a Two-Handed one.",
        ),
        Rule(
            "Parry and Riposte",
            "Parry with one weapon and strike with the other, at −1 to all Skill and Damage.",
        ),
        Rule(
            "Shove",
            f"Roll against the highest Use you hold ({BARE_HANDS.use} for bare hands) to push the "
            'foe 2". Only with a Shield can you also Attack.',
        ),
        Rule(
            "Withdraw",
            "Spend your Action and Move away. Each foe gets one free strike, which you cannot "
            "Counter.",
        ),
    ),
)

RANGED = Section(
    "Ranged Combat",
    "§5.3",
    "attack",
    (
        Rule(
            "One shot",
            "One Ranged Attack a turn, and none in a turn with Close Combat. It cannot be "
            "Countered, but a Shield may Parry arrows and thrown things (§3.3).",
        ),
        Rule(
            "Missed shot",
            'If anyone asks, it lands up to 1" away for each point it missed by. The defender '
            "picks any spot that the weapon could hit, but must spare players who are on neither "
            "side.",
        ),
    ),
)

EXPLOSIONS = Section(
    "Explosions",
    "§3.2, 7.3",
    "damage",
    (
        Rule(
            "Blast",
            f'Everything within 2" takes {GEAR["explosive"].damage}, or a d10 per Weapon Size. '
            'Loose things fly 2" outward; fixed ones only if they break off.',
        ),
        Rule(
            "One use",
            "Throw it, fire it from a launcher, or drop it and say when the fuse runs out.",
        ),
    ),
)


_WEAPON_COLUMNS = (
    Column("Weapon", 44),
    Column("Use", 12, figures=True),
    Column("Range", 20, figures=True),
    Column("Damage", 24, figures=True),
)


def weapons_section(gear: Iterable[StockGear], revised: bool) -> Section:
    rows = tuple(_weapon_row(item) for item in gear if item.use)
    source = "§3, revised" if revised else "§3"
    return Section("Minifig weapons", source, "attack", (Table(_WEAPON_COLUMNS, rows),))


def _weapon_row(item: StockGear) -> tuple[str, ...]:
    return (_short_name(item), str(item.use), str(item.range), str(item.damage or "Parry"))


def _short_name(item: StockGear) -> str:
    return item.name.removesuffix(" Weapon") if item.edition == 2005 else f"{item.name} (2010)"
