"""The everyday word for a part that a figure holds or wears.

Weapons are sorted by the examples of the 2005 rulebook's chapter 3.
"""

import re
from collections.abc import Sequence

from creations.ldraw.survey.labels import Label

RANDOM_OBJECT = "Random Object"
BODY_ARMOR = "Armour"

# LDraw and Studio describe these so differently that they would come out as different gear.
_BY_NUMBER = {
    "3848": "Battleaxe",
    "3835": "Axe",
    "4499": "Bow",
    "93231": "Longbow",
    "3959": "Torch",
    "86208": "Torch",
    "4349": "Blaster",  # A loudhailer, which sets have long used as one.
    "4360": "Bazooka",  # A camera, likewise.
}
# The first pattern to be found among a description's whole words decides.
_PATTERNS = {
    "Shield": r"shield",
    "Lightsaber": r"lightsaber|light sword",
    "Chainsaw": r"chainsaw",
    "Bazooka": r"bazooka|launcher",
    "Machine Gun": r"machine gun|tommy gun",
    "Musket": r"musket",
    "Blaster Rifle": r"long blaster|blaster (sw )?long",
    "Rifle": r"rifle",
    "Blunderbuss": r"blunderbuss",
    "Revolver": r"revolver",
    "Ray Gun": r"laser pistol|gun laser|ray gun",
    "Pistol": r"pistol",
    "Blaster": r"blaster",
    "Crossbow": r"crossbow|speargun|spear gun",
    "Gun": r"gun",
    "Longbow": r"long ?bow",
    "Bow": r"^(weapon )?(small |compound )?bow",
    "Slingshot": r"slingshot",
    "Boomerang": r"boomerang|batarang|bar with bat wings",
    "Throwing Star": r"throwing star|shuriken|chakram",
    "Wand": r"wands?",
    "Magic Rod": r"lightning",
    "Dynamite": r"dynamite",
    "Grenade": r"grenade",
    "Bomb": r"bomb",
    "Lance": r"lance",
    "Halberd": r"halberd|polearm",
    "Scythe": r"scythe",
    "Trident": r"trident",
    "Pitchfork": r"pitchfork",
    "Spear": r"spear|pike|harpoon",
    "Greatsword": r"great ?sword",
    "Longsword": r"longsword|sword double blade",
    "Katana": r"katana|shamshir",
    "Cutlass": r"cutlass",
    "Scimitar": r"scimitar|khopesh",
    "Rapier": r"rapier",
    "Machete": r"machete",
    "Cleaver": r"cleaver",
    "Dagger": r"dagger|sai",
    "Knife": r"kni[fv]es?",
    "Sword": r"sword",
    "Pickaxe": r"pickaxe|ice axe|ice pick",
    "Tomahawk": r"tomahawk",
    "Battleaxe": r"battleaxe|axe (head|with twin|with pick|double|viking)",
    "Axe": r"axe|handaxe",
    "Flail": r"flail",
    "Mace": r"mace",
    "Nunchuck": r"nunchaku|nunchucks?",
    "Whip": r"whip|lasso",
    "Baton": r"billy club|baton",
    "Club": r"club",
    "Baseball Bat": r"baseball bat",
    "Crowbar": r"crowbar",
    "War Hammer": r"sledgehammer",
    "Hammer": r"hammer|mallet",
    "Hook": r"grappling hook",
    "Staff": r"staff",
    "Wrench": r"wrench",
    "Spanner": r"spanner",
    "Screwdriver": r"screwdriver",
    "Toolbox": r"toolbox",
    "Power Tool": r"drill|jackhammer|circular (blade saw|tooth)|saw circular|welding",
    "Toolkit": r"oil ?can|rip saw|tool (hexagonal|octagonal|peanut)",
    "Blade": r"blade|bladed",
    "Binoculars": r"binoculars",
    "Telescope": r"telescope",
    "Radio": r"radio",
    "Medical Kit": r"syringe",
    "Torch": r"torch|flame",
    "Lantern": r"lantern|lamp",
    "Shovel": r"shovel",
    "Broom": r"(push)?broom|mop",
    "Frying Pan": r"frypan|frying pan|saucepan",
    "Bottle": r"bottle|flask",
    "Goblet": r"goblet|wine glass",
    "Mug": r"^(utensil )?(cup|mug)",
    "Oar": r"oar|paddle",
    "Guitar": r"guitar",
    "Stick": r"hockey stick|ski pole|crutch",
}
# A part that is not made for figures has a word only if its description starts like this.
_PLAIN_PATTERNS = {
    "Staff": r"bar [4-9][.0-9]*l\b(?! lightsaber)",
    "Stick": r"bar [1-4][.0-9]*l\b|antenna",
    "Rock": r"rock\b",
    "Brick": r"brick\b",
    "Club": r"figure club",
}
_FOR_FIGURES = {word: re.compile(rf"\b({pattern})\b") for word, pattern in _PATTERNS.items()}
_BODY_ARMOR = re.compile(r"(armou?r|breastplate)\b(?!.*\b(pauldron|tasset|kama|leg|skirt)\b)")

# All that a survey can call an item. Each game must know them, or ignore them.
WORDS = frozenset([RANDOM_OBJECT, BODY_ARMOR, *_BY_NUMBER.values(), *_PATTERNS, *_PLAIN_PATTERNS])


def word_for(label: Label) -> str:
    if not label.is_for_figures:
        fitting = (word for word, start in _PLAIN_PATTERNS.items() if re.match(start, label.words))
        return next(fitting, RANDOM_OBJECT)
    if label.number in _BY_NUMBER:
        return _BY_NUMBER[label.number]
    # What comes after "with" is mostly a print, but not in "Axe with Twin-Blade".
    is_sharpened = label.subject in ("axe", "bar")
    text = label.words if is_sharpened else label.subject
    fitting = (word for word, pattern in _FOR_FIGURES.items() if pattern.search(text))
    return next(fitting, RANDOM_OBJECT)


def word_for_all(labels: Sequence[Label]) -> str:
    """For one item of several parts, the first of which is in the hand.

    A bar is only the handle of whatever is fixed to it: with an axe's head, it is an axe.
    """
    handle = word_for(labels[0])
    if labels[0].is_for_figures:
        return handle
    heads = (word_for(label) for label in labels if label.is_for_figures)
    return next((head for head in heads if head != RANDOM_OBJECT), handle)


def is_body_armor(label: Label) -> bool:
    return label.is_for_figures and bool(_BODY_ARMOR.match(label.subject))
