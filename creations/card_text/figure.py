"""Picks the picture for a design: its photo, its chosen figure, or a figure that suits it."""

import re
from functools import lru_cache

from cards.pictures import Picture
from creations.rules.design import Design

# Words in a name, Cliché or equipment that settle it, for each sort of unit.
PEOPLE = {
    "wizard": "wizard|witch|mage|sorcer|warlock|wand|spell",
    "pirate": "pirate|buccaneer|corsair|cutlass",
    "skeleton": "skelet|zombie|ghoul|undead|mummy",
    "robot": "robot|droid|cyborg",
    "archer": r"archer|bow\b|bowman",
}
_COMMANDING = {"leadership", "leadership-2010", "inspiration", "megalomania"}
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
    if design.is_vermin:
        return (
            "bat"
            if "flight" in design.moves
            else named_figure(words, {"spider": _MONSTERS["spider"]}) or "vermin"
        )
    if design.template or (design.mind and design.inches == 1 and "ground" in design.moves):
        return named_figure(words, PEOPLE) or _person(design)
    sits_and_thinks = design.mind and not design.moves and design.mind.kind != "simple"
    if sits_and_thinks or (design.mind and "ground" in design.moves):
        return named_figure(words, _MONSTERS) or _monster(design)
    return _machine(design, words)


def named_figure(words: str, patterns: dict[str, str]) -> str | None:
    return next((figure for figure, pattern in patterns.items() if re.search(pattern, words)), None)


def _person(design: Design) -> str:
    held = {item.kind for item in design.gear if not item.stowed}
    if any(item.launcher for item in design.gear) or "compensating" in design.stock_specialties:
        return "rocketeer"
    if design.has_heroic_ego:
        return (
            "trooper"
            if "long-ranged-weapon" in held
            else "gunslinger"
            if "short-ranged-weapon" in held
            else "hero"
        )
    if _COMMANDING & set(design.stock_specialties):
        return "officer"
    if "long-ranged-weapon" in held:
        return "trooper"
    if held & {"heavy-weapon", "two-handed-weapon"}:
        return (
            "swordsman"
            if re.search("sword|blade", " ".join(design.equipment).lower())
            else "soldier"
        )
    if {"piloting", "piloting-2010"} & set(design.stock_specialties):
        return "pilot"
    if "short-ranged-weapon" in held:
        return "gunslinger"
    return (
        "swordsman"
        if "hand-weapon" in held and not design.name.lower().endswith("crew")
        else "worker"
    )


def _monster(design: Design) -> str:
    tame = design.mind and design.mind.kind == "submissive"
    return "steed" if tame and design.inches <= 3 else "beast"


def _machine(design: Design, words: str) -> str:
    moves, kinds = design.moves, {weapon.kind for weapon in design.weapons}
    if "flight" in moves:
        return "helicopter" if re.search("copter|chopper|drone", words) else "flyer"
    if moves and "ground" not in moves:
        return "submarine" if "underwater" in moves else "ship"
    if "launcher" in kinds and design.level <= 1:
        return "catapult"
    if not moves:
        return (
            "turret" if kinds & {"gun", "rocket", "launcher"} and design.inches <= 4 else "building"
        )
    if kinds and design.level >= 2:
        return "tank"
    return "cannon" if kinds and moves["ground"] <= 4 else "car"
