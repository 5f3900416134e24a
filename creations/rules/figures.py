"""Helps a game to pick the figure that suits a design."""

import re

# Words in a name that settle which figure a person gets.
PEOPLE = {
    "wizard": "wizard|witch|mage|sorcer|warlock|wand|spell",
    "pirate": "pirate|buccaneer|corsair|cutlass",
    "skeleton": "skelet|zombie|ghoul|undead|mummy",
    "robot": "robot|droid|cyborg",
    "archer": r"archer|bow\b|bowman",
    "flamethrower": r"flame.?(thrower|gun|trooper)|flamer|\bpyro\b",
    "knight": r"\bmounted (knight|warrior)|cavalry|cavalier|horse(wo)?m[ae]n|joust|lancer",
}
# The same for what is built. These are sought in the name alone: a rocket pod makes no pod.
MACHINES = {
    "mech": r"mech[as]?\b|walker|strider|(battle|exo|power).?suit",
    "dropship": r"drop.?ship|shuttle|\blander|landing craft",
    "starship": "(star|space|mother).?(ship|cruiser|destroyer)",
    "pod": r"(\b|drop|life)pods?\b|capsule",
}
AIRCRAFT = {
    "helicopter": "copter|chopper|drone",
    "flyer": r"jet\b|plane|fighter|bomber|liner|interceptor",
    "starship": "cruiser|frigate|destroyer|battleship|dreadnought|corvette",
    "dropship": "transport|gunship",
}
BUILDINGS = {
    "gatehouse": r"gate(house|way|s)?\b|barbican|portcullis|drawbridge",
    "wall": r"walls?\b(?! (tower|gun|turret))|rampart|palisade|barricade|battlement",
}
# The same for a Creature.
MONSTERS = {
    "beast": "dragon|wyrm|saur|griffin",
    "robot": "robot|droid",
    "mech": MACHINES["mech"],
    "giant": "troll|giant|ogre|golem|yeti",
    "steed": "horse(?!(wo)?m[ae]n)|pony|steed",
    "knight": PEOPLE["knight"],
    "spider": "spider|scorpi",
}
# Figures that a build decides, and that a name can then insist on.
_OTHER_NAMES = {
    "swordsman": "sword",
    "soldier": "spear|pike",
    "trooper": "rifle|sniper",
    "gunslinger": "gunslinger|pistol",
    "rocketeer": "rocket|bazooka|missile",
    "pilot": "pilot",
    "worker": "worker|builder|engineer|mechani",
    "tank": "tank",
    "cannon": "cannon",
    "turret": "turret",
    "building": "tower",
}
_ALL_NAMES = (PEOPLE, MACHINES, AIRCRAFT, BUILDINGS, _OTHER_NAMES)
# What may stand in for a figure that an army has used already, the best first.
_STAND_INS = {
    "swordsman": ("soldier",),
    "soldier": ("swordsman",),
    "knight": ("soldier",),
    "hero": ("officer", "swordsman"),
    "trooper": ("gunslinger",),
    "gunslinger": ("trooper",),
    "rocketeer": ("trooper",),
    "worker": ("pilot",),
    "pilot": ("worker",),
    "mech": ("robot",),
    "tank": ("mech",),
    "cannon": ("turret",),
    "turret": ("cannon",),
    "flyer": ("dropship", "starship"),
    "dropship": ("starship", "flyer"),
    "starship": ("dropship", "flyer"),
    "pod": ("flyer",),
    "building": ("gatehouse",),
    "gatehouse": ("building",),
}


def named_figure(words: str, patterns: dict[str, str]) -> str | None:
    """The first figure whose pattern is found in the words."""
    for figure, pattern in patterns.items():
        if re.search(pattern, words):
            return figure
    return None


def stand_ins_for(figure: str, name: str) -> tuple[str, ...]:
    """Other figures that would suit a design, unless its name asks for this very one."""
    patterns = [names[figure] for names in _ALL_NAMES if figure in names]
    if any(re.search(pattern, name.lower()) for pattern in patterns):
        return ()
    return _STAND_INS.get(figure, ())
