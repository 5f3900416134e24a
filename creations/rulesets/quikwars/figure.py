"""Picks the picture for a QuikWars design."""

from cards.pictures import Picture
from creations.rules.figures import PEOPLE, named_figure
from creations.rulesets.quikwars.catalogue import CONSTRUCTION, HERO
from creations.rulesets.quikwars.design import QuikDesign


def quik_picture(design: QuikDesign) -> Picture:
    """Its photo, its chosen figure, or a figure that suits it."""
    return design.picture_or(_suitable_figure(design))


def _suitable_figure(design: QuikDesign) -> str:
    name = design.name.lower()
    if design.type == CONSTRUCTION:
        return _construction(design)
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


def _construction(design: QuikDesign) -> str:
    propulsion = design.propulsion
    if propulsion.rotors:
        return "helicopter"
    if propulsion.sails:
        return "ship"
    if propulsion.jets > propulsion.wheels:
        return "flyer"
    if design.moves:
        return "tank" if design.siege_weapons else "car"
    if "catapult" in design.name.lower():
        return "catapult"
    return "cannon" if design.siege_weapons else "building"
