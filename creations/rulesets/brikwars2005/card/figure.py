"""Picks the picture for a design: its photo, its chosen figure, or a figure that suits it."""

import re
from functools import lru_cache

from cards.pictures import Picture
from creations.rules.figures import PEOPLE, first_that_holds, named_figure
from creations.rulesets.brikwars2005.design import Design

_COMMANDING = {"leadership", "leadership-2010", "inspiration", "megalomania"}
# Words in a name, Cliché or equipment that settle which figure a Creature gets.
_MONSTERS = {
    "beast": "dragon|wyrm|saur|griffin",
    "robot": r"robot|droid|mech\b|walker",
    "giant": "troll|giant|ogre|golem|yeti",
    "steed": "horse|pony|steed",
    "spider": "spider|scorpi",
}


@lru_cache(maxsize=1024)
def picture_for(design: Design) -> Picture:
    return design.picture_or(_suitable_figure(design))


def _suitable_figure(design: Design) -> str:
    words = " ".join((design.name, design.cliche, *design.equipment)).lower()
    walks, mind = "ground" in design.moves, design.mind
    if design.is_vermin:
        return first_that_holds(
            "vermin", bat="flight" in design.moves, spider=re.search("spider|scorpi", words)
        )
    if design.template or (mind and design.inches == 1 and walks):
        return named_figure(words, PEOPLE) or _person(design, words)
    if mind and (walks or (not design.moves and mind.kind != "simple")):
        is_steed = mind.kind == "submissive" and design.inches <= 3
        return named_figure(words, _MONSTERS) or ("steed" if is_steed else "beast")
    return _machine(design, words)


def _person(design: Design, words: str) -> str:
    held = {item.kind for item in design.gear if not item.stowed}
    specialties = set(design.stock_specialties)
    rifle, pistol = "long-ranged-weapon" in held, "short-ranged-weapon" in held
    if any(item.launcher for item in design.gear) or "compensating" in specialties:
        return "rocketeer"
    if design.has_heroic_ego:
        return first_that_holds("hero", trooper=rifle, gunslinger=pistol)
    large = held & {"heavy-weapon", "two-handed-weapon"}
    return first_that_holds(
        "worker",
        officer=specialties & _COMMANDING,
        trooper=rifle,
        soldier=large and not re.search("sword|blade|knight", words),
        pilot=specialties & {"piloting", "piloting-2010"} and not large,
        gunslinger=pistol and not large,
        swordsman=large or ("hand-weapon" in held and "crew" not in words),
    )


def _machine(design: Design, words: str) -> str:
    moves, kinds = design.moves, {weapon.kind for weapon in design.weapons}
    return first_that_holds(
        "car",
        helicopter="flight" in moves and re.search("copter|chopper|drone", words),
        flyer="flight" in moves,
        submarine="underwater" in moves and "ground" not in moves,
        ship=moves and "ground" not in moves,
        catapult="launcher" in kinds and design.level <= 1,
        turret=not moves and kinds & {"gun", "rocket", "launcher"} and design.inches <= 4,
        building=not moves,
        tank=kinds and design.level >= 2,
        cannon=kinds and moves.get("ground", 0) <= 4,
    )
