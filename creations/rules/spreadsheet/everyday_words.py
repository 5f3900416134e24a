"""What players call things, in families that each game sorts into its own kinds.

The families of gear follow the examples of the 2005 rulebook's chapter 3. Where it says only
"short sword" and "broadsword", or "shortbow" and "longbow", the bare word means the smaller one.
"""

from creations.rules.spreadsheet.vocabulary import word_list

SHORT_ARMS = word_list(  # 3.1: shorter than a minifig.
    """sword, short sword, knife, dagger, dirk, blade, cutlass, sabre, saber, scimitar, rapier,
    gladius, machete, axe, ax, hand axe, hatchet, tomahawk, pickaxe, mace, club, cudgel, hammer,
    baton, truncheon, bat, baseball bat, chain, bicycle chain, crowbar, whip, sickle, bayonet,
    cleaver, hook, nunchuck, sceptre, scepter"""
)
HEAVY_ARMS = word_list(  # 3.1: as long as a minifig.
    """broadsword, longsword, bastard sword, heavy sword, katana, battleaxe, battleax, heavy axe,
    war hammer, flail, morning star, spear, trident, pitchfork, staff, quarterstaff, chainsaw,
    chainsword, beamsaber, beamsabre, lightsaber, lightsabre, laser sword"""
)
LONG_ARMS = word_list(  # 3.1: longer than a minifig.
    """two-handed, two-hander, 2-handed weapon, 2h weapon, two-handed sword, 2-handed sword,
    2h sword, two-handed axe, 2-handed axe, 2h axe, two-handed hammer, greatsword, greataxe,
    claymore, lance, halberd, pike, polearm, poleaxe, glaive, scythe, maul, long spear"""
)
SHORT_BOWS = word_list("bow, shortbow, bow and arrow, bow & arrow, bow + arrow, bow and quiver")
SIDEARMS = word_list(  # 3.2
    """short-ranged, short-range, short-range weapon, pistol, revolver, handgun, gun, sidearm,
    six-shooter, flintlock, blaster, ray gun, phaser, carbine, shotgun, blunderbuss, smg,
    submachine gun, crossbow, blowgun, blowpipe, wand, magic wand, sling, slingshot, javelin,
    throwing knife, throwing axe, throwing star, shuriken, dart, boomerang"""
)
SHOULDER_ARMS = word_list(  # 3.2
    """long-ranged, long-range, long-range weapon, rifle, blaster rifle, flintlock rifle, musket,
    flintlock musket, longbow, heavy crossbow, machine gun, rod of lightning bolts,
    magic rod of lightning bolts, rod of lightning, lightning rod, magic rod, lightning staff,
    magic staff, wizard staff, minigun"""
)
SHOULDER_LAUNCHERS = word_list(  # 3.2
    "bazooka, rocket launcher, grenade launcher, missile launcher, rpg"
)
EXPLOSIVES = word_list(  # 3.2
    "grenade, hand grenade, bomb, dynamite, tnt, mine, charge, timed charge, detonator"
)
ROCKETS = word_list("rocket, missile, torpedo")
SHIELDS = word_list("shield, buckler")  # 3.3
BODY_ARMOR = word_list(  # 3.3
    """armour, suit of armor, suit of armour, heavy armor, heavy armour, plate armor, plate armour,
    plate, full plate, mail, chain mail, plate mail, breastplate, cuirass, flak jacket"""
)
ODDMENTS = word_list(  # 3.4
    """improvised weapon, table leg, chair leg, bottle, torch, rock, big rock, stone, brick,
    stick, frying pan, broom, shovel, oar, goblet, mug, lantern, guitar"""
)
TOOLS = word_list(
    """wrench, spanner, toolkit, toolbox, binoculars, telescope, radio, medkit, medikal kit,
    medical kit, screwdriver, power tool"""
)

# Those that get a column of their own, with a tick for each unit that has one.
ITEM_TITLES = ("Armor", "Armour", "Shield", "Sword", "Spear", "Bow", "Pistol", "Rifle", "Grenade")

NATURAL_WEAPONS = word_list(
    "claw, jaw, bite, teeth, fang, talon, hoof, hooves, fist, tail, pincer, stinger, drill, saw"
)
CLOSE_COMBAT_ARMS = [  # Of a Creation.
    *word_list("close combat, close combat weapon, cc"),
    *NATURAL_WEAPONS,
    *SHORT_ARMS,
    *HEAVY_ARMS,
    *LONG_ARMS,
]
RAMS = word_list("ram, battering ram, horn, spike, tusk")
BIG_GUNS = word_list("cannon, autocannon, laser, laser cannon, laser gun, ballista, breath")
THROWERS = word_list("catapult, trebuchet, mortar, howitzer, throwing arm")

TROOPERS = word_list(
    "minifigure, figure, fig, infantry, trooper, troop, soldier, regular, standard"
)
HEROES = word_list("heroine")
VEHICLES = word_list("vehicle, car, cart, truck, tank, ship, boat, flyer, aircraft, mech, machine")
BUILDINGS = word_list("building, structure, fortification, tower")
STEEDS = word_list("steed, mount, horse")
BEASTS = word_list("creature, monster, beast, animal")

FULL_MINDS = word_list("full mind, yes, y, true, x")


def half_mind_words(kind: str) -> list[str]:
    return [f"{kind} mind", f"half mind {kind}", f"half {kind}", f"{kind} half mind"]
