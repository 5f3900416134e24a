"""The whole of QuikWars, for the youngest players."""

from creations.rules.reference import Column, Part, Rule, Section, Table, steps
from creations.rulesets.quikwars.catalogue import (
    GEAR,
    HERO_ATTACKS,
    INCHES_PER_UNIT,
    PROPULSION,
    TOP_SPEED,
    TYPES,
    siege_dice,
    siege_range,
)
from creations.values.phrases import counted

_TERRAIN = {"ground": "land", "water": "water", "flight": "air"}
_ATTACK_COLUMNS = (Column("Damage", 28, figures=True), Column("Range", 26, figures=True))


def _dice(count: int) -> str:
    return counted(count, "die", "dice")


def _unit_table() -> Table:
    columns = (
        Column("Unit", 40),
        Column("Move", 30, figures=True),
        Column("Armor", 30, figures=True),
    )
    units = [unit for unit in TYPES.values() if unit.armor_dice]  # A construction has none.
    rows = tuple((unit.name, f'{unit.move}"', _dice(unit.armor_dice)) for unit in units)
    return Table(columns, rows)


def _weapon_table() -> Table:
    rows = []
    for gear in GEAR.values():
        if gear.damage_dice:
            reach = f'{gear.range}"' if gear.range else "touch"
            rows.append((gear.name, _dice(gear.damage_dice), reach))
    return Table((Column("Weapon", 46), *_ATTACK_COLUMNS), tuple(rows))


def _siege_table() -> Table:
    rows = tuple(
        (f"Crew of {crew}", _dice(siege_dice(crew)), f'{siege_range(crew)}"') for crew in (1, 2, 3)
    )
    return Table((Column("Siege Weapon", 46), *_ATTACK_COLUMNS), rows)


def _propulsion_table() -> Table:
    rows = []
    for unit in PROPULSION.values():
        terrain = ", ".join(_TERRAIN[medium] for medium in unit.media)
        rows.append((unit.one_is.capitalize(), terrain))
    return Table((Column("One Propulsion Unit", 63), Column("Goes on", 37)), tuple(rows))


_PLAYING = Section(
    "How to play",
    "§Q.1, Q.4",
    "basics",
    (
        Rule(
            "Start", "Set up any way you like. Roll to see who goes first. Each turn has two steps."
        ),
        *steps(
            Rule("Move", "Any of your units can go. They may pick things up and drop them."),
            Rule(
                "Attack", "Now nobody moves. Each minifig attacks with one weapon, or adds a brick."
            ),
        ),
        Rule(
            "Lucky six",
            "Every 6 you roll gives you one more die to add. That goes for the extra dice too!",
        ),
        Rule("Winning", "Don’t dawdle! The last army standing wins."),
    ),
)

_UNITS = Section(
    "Units",
    "§Q.2",
    "turn",
    (
        _unit_table(),
        Rule(
            "Minifigs",
            'They run, climb and leap. They jump 2" high at most, and swim only 2" of a Move. '
            "Lifting more than a 2×4 brick takes friends.",
        ),
        Rule("Steeds", "A one-piece ride, like a horse. When it has no rider, anyone may hop on."),
    ),
)

_ATTACKING = Section(
    "Attacking",
    "§Q.2.1, Q.2.3",
    "attack",
    (
        *steps(
            Rule(
                "Pick a target",
                "It must be in Range. To shoot, you must see a bit of it. You never miss.",
            ),
            Rule("Roll", "You roll Damage. The target rolls Armor."),
            Rule(
                "Compare", "If Damage is higher, knock the target over: it is out. A tie is safe."
            ),
        ),
        Rule("Team up", "Attack the same target together, and add up all the Damage."),
    ),
)

_WEAPONS = Section(
    "Weapons",
    "§Q.2.3",
    "attack",
    (
        _weapon_table(),
        Rule(
            "Protection",
            f"A Shield adds {_dice(GEAR['shield'].armor_dice)} to your Armor roll. Wearing Armor "
            f"adds {_dice(GEAR['armor'].armor_dice)}. Bare hands cannot attack.",
        ),
        Rule(
            "Siege Weapons",
            "They fire once a turn, pointing right at the target. All of the crew must be at the "
            "Controls. The table goes on the same way for bigger crews.",
        ),
        _siege_table(),
    ),
)

_HEROES = Section(
    "Heroes",
    "§Q.2.2",
    "army",
    (
        Rule(
            "One per army", f"A Hero gets {HERO_ATTACKS} attacks a turn, or one with double Damage."
        ),
        Rule(
            "Stupendous Feat",
            "Once a turn, say what amazing stunt your Hero tries. You and an opponent roll a die "
            "each. Tie or win, and it works. Lose, and something silly goes wrong.",
        ),
    ),
)

_CONSTRUCTIONS = Section(
    "Constructions",
    "§Q.3, Q.3.1",
    "damage",
    (
        Rule(
            "Breaking",
            "Aim at one brick. Roll more Damage than the studs holding it, and it comes off. Spare "
            "Damage can break more.",
        ),
        Rule("Mending", "A minifig can stick one brick on instead of attacking."),
        Rule("Controls", "Any minifig at the Controls can work the whole thing, even an enemy."),
    ),
)

_VEHICLES = Section(
    "Vehicles",
    "§Q.3.2",
    "turn",
    (
        _propulsion_table(),
        Rule(
            "Each Unit in use",
            f'It adds one seat and {INCHES_PER_UNIT}" of Move, up to {TOP_SPEED}". With too many '
            "aboard, stop or land.",
        ),
        Rule(
            "Driving",
            "Turn first, then go straight. With no driver or Controls, it keeps going at the same "
            "speed.",
        ),
        Rule("Crash!", "Both sides take 1 die of Damage per Unit in use."),
    ),
)

QUIKWARS = Part(
    key="quikwars",
    title="QuikWars: the whole game",
    note="All you need is bricks, a ruler and some six-sided dice.",
    sections=(_PLAYING, _UNITS, _ATTACKING, _HEROES, _WEAPONS, _CONSTRUCTIONS, _VEHICLES),
    columns=2,
)
