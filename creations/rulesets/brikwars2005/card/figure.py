"""Picks the picture for a design: its photo, its chosen figure, or a figure that suits it."""

import re
from functools import lru_cache

from cards.pictures import Picture
from creations.rules.figures import AIRCRAFT, BUILDINGS, MACHINES, MONSTERS, PEOPLE, named_figure
from creations.rulesets.brikwars2005.design import Design

_COMMANDING = {"leadership", "leadership-2010", "inspiration", "megalomania"}
_RIDING = {"piloting", "horsemanship"}
_SHOOTING = {"gun", "rocket", "launcher"}


@lru_cache(maxsize=1024)
def picture_for(design: Design) -> Picture:
    return design.picture_or(_suitable_figure(design))


def _suitable_figure(design: Design) -> str:
    words = " ".join((design.name, design.cliche, *design.equipment)).lower()
    if design.is_vermin:
        return _vermin(design, words)
    if _is_person(design):
        return named_figure(words, PEOPLE) or _person(design, words)
    if _is_creature(design):
        return named_figure(words, MONSTERS) or _creature(design)
    name = design.name.lower()
    if design.moves:
        return named_figure(name, MACHINES) or _vehicle(design, name)
    return named_figure(name, BUILDINGS | MACHINES) or _structure(design)


def _is_person(design: Design) -> bool:
    if design.template:
        return True
    return design.mind is not None and design.inches == 1 and "ground" in design.moves


def _is_creature(design: Design) -> bool:
    if design.mind is None:
        return False
    if design.moves:
        return "ground" in design.moves
    return design.mind.kind != "simple"  # A simple Mind that stands still is a sentry gun.


def _vermin(design: Design, words: str) -> str:
    if "flight" in design.moves:
        return "bat"
    if re.search(MONSTERS["spider"], words):
        return "spider"
    return "vermin"


def _person(design: Design, words: str) -> str:
    held = {item.kind for item in design.gear if not item.stowed}
    specialties = set(design.stock_specialties)
    if any(item.launcher for item in design.gear) or "compensating" in specialties:
        return "rocketeer"
    if design.has_heroic_ego:
        return _hero(held)
    if specialties & _COMMANDING:
        return "officer"
    if "long-ranged-weapon" in held:
        return "trooper"
    if "two-handed-weapon" in held and specialties & _RIDING:
        return "knight"
    if held & {"heavy-weapon", "two-handed-weapon"}:
        return "swordsman" if re.search("sword|blade|knight", words) else "soldier"
    if specialties & {"piloting", "piloting-2010"}:
        return "pilot"
    if "short-ranged-weapon" in held:
        return "gunslinger"
    if "hand-weapon" in held and "crew" not in words:
        return "swordsman"
    return "worker"


def _hero(held: set[str]) -> str:
    if "long-ranged-weapon" in held:
        return "trooper"
    if "short-ranged-weapon" in held:
        return "gunslinger"
    return "hero"


def _creature(design: Design) -> str:
    if design.mind and design.mind.kind == "submissive" and design.inches <= 3:
        return "steed"
    if "jousting" in _weapon_kinds(design) and design.inches <= 3 and "flight" not in design.moves:
        return "knight"
    return "beast"


def _vehicle(design: Design, name: str) -> str:
    if _is_mech(design):
        return "mech"
    if "flight" in design.moves:
        return named_figure(name, AIRCRAFT) or _aircraft(design)
    if "ground" not in design.moves:
        return "submarine" if "underwater" in design.moves else "ship"
    if _is_catapult(design):
        return "catapult"
    if design.weapons and design.level >= 2:
        return "tank"
    if design.weapons and design.moves["ground"] <= 4:
        return "cannon"
    return "car"


def _aircraft(design: Design) -> str:
    if design.inches >= 10 or (design.space_only and design.inches >= 6):
        return "starship"
    if design.inches >= 6 and design.level >= 2:
        return "dropship"
    if design.inches <= 2 and not design.weapons:
        return "pod"
    return "flyer"


def _structure(design: Design) -> str:
    if _is_catapult(design):
        return "catapult"
    if _weapon_kinds(design) & _SHOOTING and design.inches <= 4:
        return "turret"
    if any(re.search(BUILDINGS["gatehouse"], part.name.lower()) for part in design.parts):
        return "gatehouse"
    return "building"


def _is_mech(design: Design) -> bool:
    """A vehicle that both shoots and punches, or that has legs."""
    kinds = _weapon_kinds(design)
    has_arms = "melee" in kinds and bool(kinds & _SHOOTING)
    has_legs = any(re.search(r"\blegs?\b", part.name.lower()) for part in design.parts)
    return "ground" in design.moves and (has_arms or has_legs)


def _is_catapult(design: Design) -> bool:
    return design.level <= 1 and "launcher" in _weapon_kinds(design)


def _weapon_kinds(design: Design) -> set[str]:
    return {weapon.kind for weapon in design.weapons}
