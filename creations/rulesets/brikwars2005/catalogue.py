"""Everything that has a stock price or stat, with its section of the 2005 rulebook."""

from dataclasses import replace
from fractions import Fraction

from creations.rules.unit import CLOSE_COMBAT, RAM
from creations.rulesets.brikwars2005.specialists import SPECIALISTS
from creations.rulesets.brikwars2005.stock import (
    MindKind,
    StockGear,
    StockSpecialty,
    Template,
    WeaponClass,
)
from creations.rulesets.brikwars2005.stock_2010 import GEAR_2010, SPECIALTIES_2010
from creations.values.dice import Dice, d, flat

SPEED_LIMIT = 16  # 7.2
FLIGHT_SPEED_LIMIT = 24  # 7.2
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
    """The Armor of a Structure Level (7.1). Surface and moving parts ask for levels below 0."""
    return d(10, level) if level > 0 else d(6)


# How many Structure Levels weaker than the body each kind of part is (7.1).
LEVELS_WEAKER = {"surface": 1, "moving": 2}


def part_armor(kind: str, level: int) -> Dice:
    """The Armor of that kind of part, on a body of that Structure Level."""
    return structure_armor(level - LEVELS_WEAKER[kind])


TEMPLATES = {
    "minifig": Template(
        name="Minifig",
        cost=Fraction(4),
        skill=d(6),
        move=5,
        armor=flat(4),
        rule="2",
        hint="The ordinary trooper.",
    ),
    "hero": Template(
        name="Hero",
        cost=Fraction(11),
        skill=d(10),
        move=7,
        armor=d(6, 2),
        rule="6.1",
        hint="Fast, tough, and tries Heroic Feats.",
        specialties=("heroic-ego",),
    ),
    "pilot": Template(
        name="Pilot",
        cost=Fraction(5),
        skill=d(6),
        move=5,
        armor=flat(4),
        rule="7.4",
        hint="Steers and fights in the same turn.",
        specialties=("piloting",),
        source="estimated",
    ),
    "officer": Template(
        name="Officer",
        cost=Fraction(15, 2),
        skill=d(6) + 1,
        move=6,
        armor=d(6) + 2,
        rule="8.2",
        hint="Regroups a Squad for free.",
        specialties=("leadership",),
        source="estimated",
    ),
    **SPECIALISTS,
}


HEROIC_EGO = "heroic-ego"
SPECIALTIES = {
    HEROIC_EGO: StockSpecialty(
        name="Heroic Ego",
        cost=Fraction(3),
        rule="6.2",
        text=(
            "Once a turn, try a stunt that suits the Cliché: it works if your 1d6 ties or beats "
            "an opponent’s. When hit, pick an ally with a lower bare price and roll 1d6: within "
            "that many inches, or in the same Squad, that RedShirt takes the blow."
        ),
        source="printed",
    ),
    "piloting": StockSpecialty(
        name="Piloting",
        cost=Fraction(1),
        rule="7.4",
        text="Steers a Vehicle or steed and still has its Action for something else.",
    ),
    "leadership": StockSpecialty(
        name="Leadership",
        cost=Fraction(1),
        rule="8.2",
        text=(
            "Making, joining, splitting or reshaping a Squad costs nobody an Action when this "
            "unit takes part."
        ),
    ),
    **SPECIALTIES_2010,
}


FULL_MIND = "full"
INCOMPETENT = "incompetent"
MINDS = {  # 7.4
    FULL_MIND: MindKind("Full", d(6), "Thinks for itself.", half=False),
    "simple": MindKind("Simple", d(6), "Follows only orders set before the battle."),
    "submissive": MindKind("Submissive", d(6), "Obeys whoever holds the reins."),
    "subjugated": MindKind("Subjugated", d(6), "Obeys while restrained; runs wild once freed."),
    INCOMPETENT: MindKind("Incompetent", d(6) - 2, "Tries hard, but its Skill never improves."),
}


GEAR = {
    "hand-weapon": StockGear(
        name="Hand Weapon",
        cost=Fraction(2),
        rule="3.1",
        hint="knife, club, short sword",
        hands=1,
        use=2,
        range=CLOSE_COMBAT,
        damage=d(6),
        note='thrown 1d6"',
    ),
    "heavy-weapon": StockGear(
        name="Heavy Weapon",
        cost=Fraction(3),
        rule="3.1",
        hint="spear, broadsword, battleaxe",
        hands=1,
        use=4,
        range=CLOSE_COMBAT,
        damage=d(6) + 2,
        note="heavy",
    ),
    "two-handed-weapon": StockGear(
        name="Two-Handed Weapon",
        cost=Fraction(4),
        rule="3.1",
        hint="lance, halberd, greatsword",
        hands=2,
        use=5,
        range=CLOSE_COMBAT,
        damage=d(6, 2),
        note="one in a mounted Charge",
        slows=True,
    ),
    "short-ranged-weapon": StockGear(
        name="Short-Ranged Weapon",
        cost=Fraction(3),
        rule="3.2",
        hint="pistol, sling, wand",
        hands=1,
        use=3,
        range='6"',
        damage=d(6),
    ),
    "long-ranged-weapon": StockGear(
        name="Long-Ranged Weapon",
        cost=Fraction(5),
        rule="3.2",
        hint="rifle, longbow, bazooka",
        hands=2,
        use=3,
        range='12"',
        damage=d(6) + 1,
    ),
    "explosive": StockGear(
        name="Explosive",
        cost=Fraction(1),
        rule="3.2",
        hint="grenade, rocket, timed charge",
        hands=0,
        use=3,
        range='1d6+2"',
        damage=d(10),
        note='explodes 2"',
    ),
    "random-object": StockGear(
        name="Random Object",
        cost=Fraction(0),
        rule="3.4",
        hint="chair leg, rock, frying pan",
        hands=1,
        use=3,
        range=CLOSE_COMBAT,
        damage=d(6) - 2,
        note='thrown 1d6-1"',
    ),
    "shield": StockGear(
        name="Shield",
        cost=Fraction(1),
        rule="3.3",
        hint="Parries and Shoves; adds no Armor",
        hands=1,
        use=2,
        range=CLOSE_COMBAT,
        damage=None,
        note="Parry 1d6 or Shove",
    ),
    "armor": StockGear(
        name="Armor",
        cost=Fraction(2),
        rule="3.3",
        hint="a suit of mail or plates",
        hands=0,
        slows=True,
        armor=d(6),
    ),
    **GEAR_2010,
}
STOCK = TEMPLATES | GEAR | SPECIALTIES  # All that a house price can replace.
BARE_HANDS = StockGear(
    name="Bare Hands",
    cost=Fraction(0),
    rule="3.4",
    hint="",
    hands=0,
    use=2,
    range=CLOSE_COMBAT,
    damage=None,
    note='Shove 2"',
)

# Chapter 3 as later revised on the BrikWars website.
REVISED_GEAR = GEAR | {
    "heavy-weapon": replace(GEAR["heavy-weapon"], use=3),
    "two-handed-weapon": replace(GEAR["two-handed-weapon"], use=4),
    "long-ranged-weapon": replace(GEAR["long-ranged-weapon"], range='10"'),
    "armor": replace(GEAR["armor"], cost=Fraction(1), armor=flat(2)),
}


ARMOR_PLATE = "armor-plate"
WEAPONS = {
    "melee": WeaponClass(
        name="Melee Weapon",
        cost=2,
        use=2,
        range=CLOSE_COMBAT,
        damage=d(6),
        hint="claws, jaws, a giant blade",
    ),
    "jousting": WeaponClass(
        name="Jousting Weapon",
        cost=2,
        use=2,
        range=RAM,
        damage=d(6),
        hint="a ram, horns, a spike",
        note="adds to the impact",
    ),
    "gun": WeaponClass(
        name="Gun", cost=3, use=3, range=flat(6), damage=d(6), hint="cannon, laser, fiery breath"
    ),
    "launcher": WeaponClass(
        name="Launcher",
        cost=3,
        use=3,
        range=d(6),
        damage=d(6),
        hint="catapult, mortar",
        note="or payload’s Damage",
    ),
    "explosive": WeaponClass(
        name="Explosive",
        cost=1,
        use=3,
        range=flat(0),
        damage=d(10),
        hint="bomb, mine, a Launcher’s shot",
        note="explodes",
        one_use=True,
    ),
    "rocket": WeaponClass(
        name="Rocket",
        cost=2,
        use=4,
        range=flat(6),
        damage=d(10),
        hint="missile, torpedo",
        note="explodes",
        one_use=True,
    ),
    ARMOR_PLATE: WeaponClass(
        name="Armor Plate",
        cost=2,
        use=2,
        range=CLOSE_COMBAT,
        damage=None,
        hint="extra Armor on one area",
    ),
}
