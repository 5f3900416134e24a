"""People on animals. They face right."""

from itertools import pairwise

from .geometry import X, along
from .model import Model, Outline, at_x, at_y, at_z, both, rect, turned
from .palette import ARMY, DARK, GOLD, GREY, INK, RUBBER, STEEL, WHITE, WOOD


def knight(model: Model) -> Outline:
    _charger(model)
    model.tile(DARK, (-2, 0.2), (4.2, 4.6), (-1.3, 1.3))
    model.slope(STEEL, (1.3, 1.9), (-1.4, 4.4), (-0.4, 4.4), (0.1, 3), (-0.8, 3))
    model.slope(GREY, (1.3, 2), (-0.9, 2.4), (0.8, 2.4), (0.6, 2.8), (0.1, 3), (-0.9, 3))
    model.tile(ARMY, (-1.8, 0), (4.6, 6.3), (-1.1, 1.1))
    helm = model.tile(STEEL, (-2.2, 0.4), (6.3, 8.5), (-1.25, 1.25))
    helm.paint(INK, at_x(0.4, *rect(-1.05, 1.25, 7.3, 8)))
    helm.paint(INK, at_z(1.25, *rect(-0.4, 0.4, 7.3, 8)))
    for z in (-0.6, 0.65):
        helm.paint(WHITE, at_x(0.4, *rect(z - 0.18, z + 0.18, 7.45, 7.85)))
    helm.paint(GOLD, at_x(0.4, *rect(-0.2, 0.2, 6.35, 8.5)))
    helm.spot(INK, (-1, 7.65, 1.25), 0.42).spot(GOLD, (-1, 7.65, 1.25), 0.34)
    helm.lines(*(at_x(0.4, (z, 6.6), (z, 7)) for z in (-0.9, -0.55, 0.55, 0.9)), width=4)
    model.loft(
        STEEL, at_y(8.5, *rect(-2.2, 0.4, -1.25, 1.25)), at_y(9.1, *rect(-1.5, -0.3, -0.6, 0.6))
    )
    model.slope(
        ARMY,
        (-0.4, 0.4),
        (-0.5, 9.1),
        (-0.3, 9.7),
        (-0.9, 10.2),
        (-2.6, 10.2),
        (-2.6, 9.5),
        (-1.3, 9.1),
    )
    model.slope(ARMY, (-0.4, 0.4), (-2.6, 10.2), (-2.6, 9.5), (-4.4, 8.4), (-3.8, 9.7))
    model.studs(ARMY, (-2.6, -0.8), 10.2, (-0.4, 0.4))
    model.slope(STEEL, (1.1, 2), (-1.9, 6.2), (-0.9, 6.3), (-0.6, 5), (-1.6, 4.8), (-2, 5.3))
    aim = (0.985, 0.17, 0)
    butt, fist, guard, shaft = along((-0.6, 5.1, 2.4), aim, -3, -0.5, 0.5, 1.5)
    model.rod(WOOD, butt, fist, 0.22)
    model.rod(GREY, fist, guard, 0.5)
    model.rod(GOLD, guard, shaft, 0.9, 0.36)
    stripes = along(shaft, aim, 0, 1.5, 3, 4.5, 6, 7.5)
    for number, (start, end) in enumerate(pairwise(stripes)):
        radius = 0.36 - 0.04 * number
        model.rod(ARMY if number % 2 else WHITE, start, end, radius, radius - 0.04)
    model.rod(STEEL, *along(shaft, aim, 7.5, 8.7), 0.32, 0.03)
    return rect(-5.6, 4.6, -2, 2.2)


def _charger(model: Model) -> None:
    """A brown horse at the gallop, in a long cloth."""
    for z, lag in zip(both(0.3, 1.15), (0, 0.9), strict=True):
        hind = -3.4 + lag
        model.slope(WOOD, z, (hind, 2), (hind + 1.1, 2), (hind - 0.1, 0.6), (hind - 1, 0.6))
        model.tile(RUBBER, (hind - 1.15, hind + 0.05), (0, 0.6), z)
        fore = 1.2 + lag
        model.slope(WOOD, z, (fore - 0.6, 2), (fore + 0.5, 2), (fore + 1.2, 0.6), (fore + 0.3, 0.6))
        model.tile(RUBBER, (fore + 0.25, fore + 1.45), (0, 0.6), z)
    model.tile(GOLD, (-3.8, 2.6), (1.8, 2.2), (-1.3, 1.3))
    cloth = model.tile(ARMY, (-3.8, 2.6), (2.2, 4.2), (-1.3, 1.3))
    for x in (-2.7, 1.6):
        cloth.paint(WHITE, at_z(1.3, *turned(x, 3.2, 45, *rect(-0.5, 0.5, -0.5, 0.5))))
    cloth.spot(GOLD, (2.6, 3.2, 0), 0.55, X)
    model.studs(ARMY, (-3.8, -2), 4.2, (-1.1, 1.1))
    model.slope(ARMY, (-0.8, 0.8), (0.9, 4.2), (2.6, 4.2), (3.8, 6.3), (2.3, 6.7))
    model.slope(RUBBER, (-0.35, 0.35), (1.1, 4.6), (2.3, 6.7), (2.4, 8.2), (1.6, 7.6), (0.8, 5.8))
    skull = model.slope(
        WOOD, (-0.9, 0.9), (2.3, 6.7), (5.6, 5.9), (6.1, 6.3), (6, 7.2), (4.1, 8.3), (2.4, 8.3)
    )
    skull.paint(
        STEEL, at_z(0.9, (2.45, 8.25), (4.1, 8.25), (5.4, 7.5), (5.1, 6.9), (3.7, 6.9), (2.4, 7.3))
    )
    skull.paint(STEEL, [(4.1, 8.3, 0.9), (5.4, 7.55, 0.9), (5.4, 7.55, -0.85), (4.1, 8.3, -0.85)])
    skull.spot(INK, (3.8, 7.55, 0.9), 0.34).spot("#fff", (3.72, 7.67, 0.9), 0.12)
    skull.spot(INK, (5.65, 6.75, 0.9), 0.15)
    for z in both(0.4, 0.9):
        model.slope(WOOD, z, (2.5, 8.3), (3.3, 8.3), (2.7, 9.3))
    model.slope(
        RUBBER, (-0.4, 0.4), (-3.8, 3.4), (-3.8, 4.1), (-4.8, 4.8), (-5.7, 4.5), (-4.9, 3.6)
    )
    model.slope(RUBBER, (-0.4, 0.4), (-5.7, 4.5), (-4.9, 3.6), (-5.7, 2.9), (-7, 2.8))
