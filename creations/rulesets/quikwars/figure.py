"""Picks the picture for a QuikWars design."""

from cards.pictures import Picture
from creations.rules.figures import AIRCRAFT, BUILDINGS, MACHINES, PEOPLE, named_figure
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, HERO
from creations.rulesets.quikwars.design import QuikDesign


def quik_picture(design: QuikDesign) -> Picture:
    """Its photo, its chosen figure, or a figure that suits it."""
    return design.picture_or(_suitable_figure(design))


def _suitable_figure(design: QuikDesign) -> str:
    name = design.name.lower()
    if design.type == CONSTRUCTION:
        return named_figure(name, MACHINES) or _construction(design, name)
    if design.type == "steed":
        return named_figure(name, {"beast": "dragon|saur|gator|croc"}) or "steed"
    return named_figure(name, PEOPLE) or _person(design)


def _person(design: QuikDesign) -> str:
    if design.type == HERO:
        return "hero"
    if "ranged-weapon" in design.gear:
        return "trooper"
    if "hand-weapon" in design.gear:
        return "swordsman"
    return "worker"


def _construction(design: QuikDesign, name: str) -> str:
    propulsion = design.propulsion
    if propulsion.rotors:
        return "helicopter"
    if propulsion.sails:
        return "ship"
    if propulsion.jets > propulsion.wheels:
        return named_figure(name, AIRCRAFT) or _jet_craft(design)
    if design.moves:
        return "tank" if design.siege_weapons else "car"
    if "catapult" in name:
        return "catapult"
    return named_figure(name, BUILDINGS) or ("cannon" if design.siege_weapons else "building")


def _jet_craft(design: QuikDesign) -> str:
    if design.propulsion.jets >= 4:
        return "starship" if design.siege_weapons else "dropship"
    if design.propulsion.jets == 1 and not design.siege_weapons:
        return "pod"
    return "flyer"
