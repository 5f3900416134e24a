"""Everything that has a stock price or stat, with its section of the 2005 rulebook."""

from dataclasses import dataclass, replace
from fractions import Fraction

from creations.rules.unit import CLOSE_COMBAT, RAM
from creations.rulesets.brikwars2005.specialists import GEAR_2010, SPECIALISTS, SPECIALTIES_2010
from creations.rulesets.brikwars2005.stock import StockGear, StockSpecialty, Template
from creations.values.dice import Dice, d, flat

CUSTOM = "custom"

SPEED_LIMIT, FLIGHT_SPEED_LIMIT = 16, 24  # 7.2
WEAPON_SIZE_LIMIT = 5  # 7.3
MAX_CRANKINESS = 5  # 6.2

STRUCTURE_LEVELS = (
    "flesh, cloth or plastic: a horse, a tent",
    "wood or sheet metal: a troll, a motorbike",
    "brick or iron: a dragon, a galleon",
    "concrete or armor plating: a castle, a tank",
    "heavy steel: a bunker, a space warship",
    "force fields: a giant battle suit, a god",
)


def structure_armor(level: int) -> Dice:
    """7.1. Surface and moving parts ask for levels below 0."""
    return d(10, level) if level > 0 else d(6)


TEMPLATES = {
    "minifig": Template("Minifig", Fraction(4), d(6), 5, flat(4), "2", "The ordinary trooper."),
    "hero": Template(
        "Hero", Fraction(11), d(10), 7, d(6, 2), "6.1", "Fast, tough, and tries Heroic Feats.",
        ("heroic-ego",),
    ),
    "pilot": Template(
        "Pilot", Fraction(5), d(6), 5, flat(4), "7.4", "Steers and fights in the same turn.",
        ("piloting",), "estimated",
    ),
    "officer": Template(
        "Officer", Fraction(15, 2), d(6) + 1, 6, d(6) + 2, "8.2", "Regroups a Squad for free.",
        ("leadership",), "estimated",
    ),
    **SPECIALISTS,
}  # fmt: skip


HEROIC_EGO = "heroic-ego"
SPECIALTIES = {
    HEROIC_EGO: StockSpecialty(
        "Heroic Ego", Fraction(3), "6.2",
        "Once a turn, try a stunt that suits the Cliché: it works if your 1d6 ties or beats an "
        "opponent’s. When hit, pick an ally with a lower bare price and roll 1d6: within that many "
        "inches, or in the same Squad, that RedShirt takes the blow.",
        "printed",
    ),
    "piloting": StockSpecialty(
        "Piloting", Fraction(1), "7.4",
        "Steers a Vehicle or steed and still has its Action for something else.",
    ),
    "leadership": StockSpecialty(
        "Leadership", Fraction(1), "8.2",
        "Making, joining, splitting or reshaping a Squad costs nobody an Action when this unit "
        "takes part.",
    ),
    **SPECIALTIES_2010,
}  # fmt: skip


@dataclass(frozen=True)
class MindKind:
    name: str
    skill: Dice
    text: str
    half: bool = True


FULL_MIND, INCOMPETENT = "full", "incompetent"
MINDS = {  # 7.4
    FULL_MIND: MindKind("Full", d(6), "Thinks for itself.", half=False),
    "simple": MindKind("Simple", d(6), "Follows only orders set before the battle."),
    "submissive": MindKind("Submissive", d(6), "Obeys whoever holds the reins."),
    "subjugated": MindKind("Subjugated", d(6), "Obeys while restrained; runs wild once freed."),
    INCOMPETENT: MindKind("Incompetent", d(6) + -2, "Tries hard, but its Skill never improves."),
}


GEAR = {
    "hand-weapon": StockGear(
        "Hand Weapon", Fraction(2), "3.1", "knife, club, short sword",
        1, 2, CLOSE_COMBAT, d(6), 'thrown 1d6"',
    ),
    "heavy-weapon": StockGear(
        "Heavy Weapon", Fraction(3), "3.1", "spear, broadsword, battleaxe",
        1, 4, CLOSE_COMBAT, d(6) + 2, "heavy",
    ),
    "two-handed-weapon": StockGear(
        "Two-Handed Weapon", Fraction(4), "3.1", "lance, halberd, greatsword",
        2, 5, CLOSE_COMBAT, d(6, 2), "one in a mounted Charge", slows=True,
    ),
    "short-ranged-weapon": StockGear(
        "Short-Ranged Weapon", Fraction(3), "3.2", "pistol, sling, wand", 1, 3, '6"', d(6),
    ),
    "long-ranged-weapon": StockGear(
        "Long-Ranged Weapon", Fraction(5), "3.2", "rifle, longbow, bazooka", 2, 3, '12"', d(6) + 1,
    ),
    "explosive": StockGear(
        "Explosive", Fraction(1), "3.2", "grenade, rocket, timed charge",
        0, 3, '1d6+2"', d(10), 'explodes 2"',
    ),
    "random-object": StockGear(
        "Random Object", Fraction(0), "3.4", "chair leg, rock, frying pan",
        1, 3, CLOSE_COMBAT, d(6) + -2, 'thrown 1d6-1"',
    ),
    "shield": StockGear(
        "Shield", Fraction(1), "3.3", "Parries and Shoves; adds no Armor",
        1, 2, CLOSE_COMBAT, None, "Parry 1d6 or Shove",
    ),
    "armor": StockGear(
        "Armor", Fraction(2), "3.3", "a suit of mail or plates", 0, slows=True, armor=d(6),
    ),
    **GEAR_2010,
}  # fmt: skip
STOCK = TEMPLATES | GEAR | SPECIALTIES  # All that a house price can replace.
BARE_HANDS = StockGear("Bare Hands", Fraction(0), "3.4", "", 0, 2, CLOSE_COMBAT, None, 'Shove 2"')

# Chapter 3 as later revised on the BrikWars website.
REVISED_GEAR = GEAR | {
    "heavy-weapon": replace(GEAR["heavy-weapon"], use=3),
    "two-handed-weapon": replace(GEAR["two-handed-weapon"], use=4),
    "long-ranged-weapon": replace(GEAR["long-ranged-weapon"], range='10"'),
    "armor": replace(GEAR["armor"], cost=Fraction(1), armor=flat(2)),
}


@dataclass(frozen=True)
class WeaponClass:
    """The figures at Weapon Size 1. Each is multiplied by the Size (7.3)."""

    name: str
    cost: int
    use: int
    range: Dice | str
    damage: Dice | None
    hint: str
    note: str = ""
    one_use: bool = False


ARMOR_PLATE = "armor-plate"
WEAPONS = {
    "melee": WeaponClass("Melee Weapon", 2, 2, CLOSE_COMBAT, d(6), "claws, jaws, a giant blade"),
    "jousting": WeaponClass(
        "Jousting Weapon", 2, 2, RAM, d(6), "a ram, horns, a spike", "adds to the impact",
    ),
    "gun": WeaponClass("Gun", 3, 3, flat(6), d(6), "cannon, laser, fiery breath"),
    "launcher": WeaponClass(
        "Launcher", 3, 3, d(6), d(6), "catapult, mortar", "or payload’s Damage",
    ),
    "explosive": WeaponClass(
        "Explosive", 1, 3, flat(0), d(10), "bomb, mine, a Launcher’s shot", "explodes", True,
    ),
    "rocket": WeaponClass("Rocket", 2, 4, flat(6), d(10), "missile, torpedo", "explodes", True),
    ARMOR_PLATE: WeaponClass("Armor Plate", 2, 2, CLOSE_COMBAT, None, "extra Armor on one area"),
}  # fmt: skip
