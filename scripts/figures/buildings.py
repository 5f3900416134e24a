"""Things that stand still."""

from .model import Model, Outline, at_x, at_y, at_z, rect
from .palette import ARMY, GOLD, GRASS, GREY, INK, STEEL, WOOD


def building(model: Model) -> Outline:
    model.tile(GRASS, (-5, 5), (0, 0.4), (-1.8, 3))
    for x in ((-5, -2), (2, 5)):
        model.studs(GRASS, x, 0.4, (2, 3))
    wall = model.tile(STEEL, (-2, 2), (0.4, 4), (-1, 1))
    wall.paint(
        INK, at_z(1, (-1.4, 0.4), (-1.4, 2.3), (-0.8, 3.1), (0.2, 3.1), (0.8, 2.3), (0.8, 0.4))
    )
    part = model.tile(WOOD, (-1.3, 0.9), (0.4, 0.65), (1, 3.2))
    part.lines(*(at_y(0.65, (x, 1), (x, 3.2)) for x in (-0.57, 0.17)))
    for x in (-1.7, -0.1):
        model.brick(ARMY, (x, x + 1), (4, 4.8), (0, 1))
    tower = model.tile(STEEL, (-4.8, -2), (0.4, 5.6), (-1.4, 1.5))
    tower.paint(ARMY, at_z(1.5, (-4.1, 5.5), (-2.7, 5.5), (-2.7, 3), (-3.4, 2.3), (-4.1, 3)))
    tower.spot(GOLD, (-3.4, 4.1, 1.5), 0.38)
    tower.paint(GREY, at_z(1.5, *rect(-4.75, -3.6, 1, 1.6)))
    tower.paint(GREY, at_z(1.5, *rect(-3.2, -2.05, 0.45, 1)))
    model.tile(GOLD, (-5.1, -1.7), (5.6, 6), (-1.7, 1.8))
    model.loft(ARMY, at_y(6, *rect(-5.1, -1.7, -1.7, 1.8)), at_y(8.3, *rect(-3.9, -2.9, -0.5, 0.5)))
    model.studs(ARMY, (-3.9, -2.9), 8.3, (-0.5, 0.5))
    keep = model.tile(STEEL, (2, 4.8), (0.4, 4.8), (-1.4, 1.5))
    keep.paint(INK, at_z(1.5, (3.05, 2.5), (3.05, 3.6), (3.4, 4), (3.75, 3.6), (3.75, 2.5)))
    keep.paint(INK, at_x(4.8, (0.4, 2.5), (0.4, 3.6), (0, 4), (-0.4, 3.6), (-0.4, 2.5)))
    keep.paint(GREY, at_z(1.5, *rect(2.05, 3.2, 1.3, 1.9)))
    keep.paint(GREY, at_z(1.5, *rect(3.6, 4.8, 0.7, 1.3)))
    model.tile(ARMY, (1.7, 5.1), (4.8, 5.6), (-1.7, 1.8))
    for x in (1.7, 4):
        for z in (-1.7, 0.7):
            model.brick(ARMY, (x, x + 1.1), (5.6, 6.4), (z, z + 1.1))
    model.rod(WOOD, (3.4, 5.6, 0), (3.4, 9.6, 0), 0.14)
    model.flag(3.55, 9.5, 0, 2.8, 1.5)
    return ()
