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


def named_figure(words: str, patterns: dict[str, str]) -> str | None:
    """The first figure whose pattern is found in the words."""
    for figure, pattern in patterns.items():
        if re.search(pattern, words):
            return figure
    return None
