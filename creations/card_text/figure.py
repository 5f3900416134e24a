"""Picks the figure that suits a design."""

from cards.pictures import Picture
from creations.rules.design import Design


def picture_for(design: Design) -> Picture:
    figure = _figure(design)
    return Picture(figure, in_the_sky=figure == "flyer")


def _figure(design: Design) -> str:
    if design.is_vermin:
        return "vermin"
    return _creature(design) if design.own_mind and design.moves else _construction(design)


def _creature(design: Design) -> str:
    if design.inches == 1:
        return "hero" if design.has_heroic_ego else "soldier"
    tame = design.mind and design.mind.kind == "submissive"
    return "steed" if tame and design.inches <= 3 else "beast"


def _construction(design: Design) -> str:
    moves = design.moves
    if not moves:
        return "soldier" if design.template else "building"
    if "flight" in moves:
        return "flyer"
    if "ground" not in moves:
        return "ship"
    return "tank" if design.weapons and design.level >= 2 else "car"
