"""Picks the picture for a design: its photo, its chosen figure, or a figure that suits it."""

import re
from functools import lru_cache

from cards.pictures import Picture
from creations.rules.figures import AIRCRAFT, BUILDINGS, MACHINES, MONSTERS, PEOPLE, named_figure
from creations.rulesets.brikwars2020.design import Design2020

# These templates look like their trade, whatever they hold.
_BY_TRADE = {
    "phalanx": "soldier",
    "heavy": "rocketeer",
    "rider": "knight",
    "pilot": "pilot",
    "tek": "worker",
    "mechanik": "worker",
    "engineer": "worker",
    "medik": "worker",
    "cybernetik": "robot",
    "officer": "officer",
    "leader": "officer",
    "commander": "officer",
    "great-leader": "officer",
}
# The first kind that a person holds decides.
_BY_GEAR = {
    "staff": "wizard",
    "wand": "wizard",
    "bazooka": "rocketeer",
    "railgun": "rocketeer",
    "flamegun": "flamethrower",
    "long-ranged-weapon": "trooper",
    "autogun": "trooper",
    "shotgun": "trooper",
    "two-handed-weapon": "soldier",
    "heavy-weapon": "soldier",
    "short-ranged-weapon": "gunslinger",
    "hand-weapon": "swordsman",
}
_EMPTY_HANDED = {
    "cannon-fodder": "soldier",
    "skirmisher": "swordsman",
    "scout": "gunslinger",
    "marksman": "archer",
    "sniper": "trooper",
    "gunner": "pilot",
    "commando": "trooper",
}
# These are sought first, so that a giant spider is no giant.
_CRITTERS = {"bat": r"\bbats?\b|bird", "vermin": r"\brats?\b|mouse", "spider": MONSTERS["spider"]}
_GUNS = {"gun", "blastgun", "machinegun", "flamethrower", "cannon", "rocket"}


@lru_cache(maxsize=1024)
def picture_for(design: Design2020) -> Picture:
    return design.picture_or(_suitable_figure(design))


def _suitable_figure(design: Design2020) -> str:
    name = design.name.lower()
    words = " ".join((name, design.cliche, *design.equipment)).lower()
    if design.template == "horse":
        return named_figure(name, MONSTERS) or "steed"
    if design.template:
        return named_figure(words, PEOPLE) or _person(design, words)
    if design.own_mind:
        return named_figure(name, _CRITTERS | MONSTERS) or _creature(design, words)
    return named_figure(name, MACHINES) or _machine(design, name)


def _person(design: Design2020, words: str) -> str:
    if design.template in _BY_TRADE:
        return _BY_TRADE[design.template]
    held = {item.kind for item in design.gear if not item.stowed}
    figure = next((figure for kind, figure in _BY_GEAR.items() if kind in held), "")
    if design.has_heroic_ego and figure in ("", "soldier", "swordsman"):
        return "hero"
    if figure == "soldier" and re.search("sword|blade|knight", words):
        return "swordsman"
    return figure or _EMPTY_HANDED.get(design.template or "", "worker")


def _creature(design: Design2020, words: str) -> str:
    """One that is programmed, or that cannot move, looks like the machine that it would be."""
    if design.inches == 1 and "ground" in design.moves:
        return named_figure(words, PEOPLE) or _person(design, words)
    if design.mind == "programmed" or not design.moves:
        name = design.name.lower()
        return named_figure(name, MACHINES) or _machine(design, name)
    if design.mind == "submissive" and design.inches <= 3 and not design.flies:
        return "steed"
    return "beast"


def _machine(design: Design2020, name: str) -> str:
    if not design.moves:
        return named_figure(name, BUILDINGS) or _structure(design)
    if design.flies:
        return named_figure(name, AIRCRAFT) or _aircraft(design)
    if design.propulsion == "ground":
        return _land_vehicle(design)
    return "submarine" if design.propulsion == "underwater" else "ship"


def _structure(design: Design2020) -> str:
    kinds = {weapon.kind for weapon in design.weapons}
    if design.inches > 4:
        return "building"
    if "launcher" in kinds:
        return "catapult"
    return "turret" if kinds & _GUNS else "building"


def _aircraft(design: Design2020) -> str:
    if design.inches >= 10:
        return "starship"
    if design.inches >= 6:
        return "dropship"
    return "pod" if design.inches <= 2 and not design.weapons else "flyer"


def _land_vehicle(design: Design2020) -> str:
    kinds = {weapon.kind for weapon in design.weapons}
    if not kinds & _GUNS:
        return "catapult" if "launcher" in kinds else "car"
    if "melee" in kinds:  # It both shoots and punches.
        return "mech"
    if design.enhancements.armor >= 2:
        return "tank"
    return "cannon" if design.pace <= 5 else "car"
