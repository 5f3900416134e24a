"""The figures of QuikWars (Q.2, Q.3). Every die is a d6, so dice are plain counts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class UnitType:
    name: str
    move: int
    armor_dice: int
    hint: str
    figure: str
    takes_gear: bool = False


HERO = "hero"
CONSTRUCTION = "construction"
TYPES = {
    "minifig": UnitType(  # Q.2.1
        name="Minifig",
        move=5,
        armor_dice=2,
        hint="A little person.",
        figure="soldier",
        takes_gear=True,
    ),
    HERO: UnitType(  # Q.2.2
        name="Hero",
        move=5,
        armor_dice=2,
        hint="The star of your army. Just one!",
        figure="hero",
        takes_gear=True,
    ),
    "steed": UnitType(  # Q.2.4
        name="Steed",
        move=10,
        armor_dice=3,
        hint="One piece to ride, like a horse.",
        figure="steed",
    ),
    CONSTRUCTION: UnitType(  # Q.3
        name="Construction",
        move=0,
        armor_dice=0,
        hint="Anything built of bricks.",
        figure="car",
    ),
}
HERO_ATTACKS = 2


@dataclass(frozen=True)
class QuikGear:
    name: str
    hint: str
    damage_dice: int = 0
    range: int = 0  # In inches; 0 is touch.
    armor_dice: int = 0


GEAR = {  # Q.2.3
    "hand-weapon": QuikGear("Hand Weapon", "Sword, axe or spear", damage_dice=2),
    "ranged-weapon": QuikGear("Ranged Weapon", "Bow or blaster", damage_dice=1, range=10),
    "brick": QuikGear("Brick", "To throw, or build with", damage_dice=1, range=5),
    "shield": QuikGear("Shield", "Something to hide behind", armor_dice=1),
    "armor": QuikGear("Armor", "A suit or a helmet", armor_dice=1),
}


@dataclass(frozen=True)
class PropulsionUnit:
    name: str
    one_is: str
    media: tuple[str, ...]


PROPULSION = {  # Q.3.2
    "wheels": PropulsionUnit("Wheels", "a pair of wheels, treads or legs", ("ground",)),
    "sails": PropulsionUnit("Sails", "one sail, or two oars", ("water",)),
    "rotors": PropulsionUnit("Rotors", "one rotor", ("flight",)),
    "jets": PropulsionUnit("Jets", "a pair of jets", ("ground", "water", "flight")),
}
INCHES_PER_UNIT = 5
TOP_SPEED = 15


def siege_dice(crew: int) -> int:
    """The dice of Damage of a Siege Weapon (Q.2.3)."""
    return crew + 1


def siege_range(crew: int) -> int:
    """The inches that a Siege Weapon reaches (Q.2.3)."""
    return 5 + 5 * crew
