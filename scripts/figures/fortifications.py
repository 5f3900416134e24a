"""Pieces of a castle."""

from .model import Model, Outline, at_y, at_z, both, rect, turned
from .palette import ARMY, GOLD, GRASS, GREY, INK, SEA, STEEL, WOOD


def wall(model: Model) -> Outline:
    model.tile(GRASS, (-6.5, 6.5), (0, 0.4), (-1.5, 3))
    model.studs(GRASS, (-6.5, 6.5), 0.4, (2, 3))
    stones = model.tile(STEEL, (-6, 6), (0.4, 4.4), (-1, 1))
    for x, y in ((-6, 2.4), (-5, 0.4), (-1, 0.4), (0, 3.4), (3, 0.4), (4, 1.4), (-2, 1.4)):
        stones.paint(GREY, at_z(1, *rect(x + 0.04, x + 1.96, y + 0.04, y + 0.96)))
    for course, y in enumerate((0.4, 1.4, 2.4, 3.4)):
        joints = (at_z(1, (x, y), (x, y + 1)) for x in range(-5 + course % 2, 6, 2))
        stones.lines([(-6, y, 1), (6, y, 1), (6, y, -1)], *joints, width=2)
    model.tile(ARMY, (-6.3, 6.3), (4.4, 5.2), (-1.3, 1.4))
    for x in (-6.3, -2.77, 0.77, 4.3):
        model.brick(ARMY, (x, x + 2), (5.2, 6.4), (0.3, 1.4))
    model.studs(ARMY, (-6.3, 6.3), 5.2, (-1.2, -0.2))
    for x in (-3.4, 2.8):
        _shield(model, x, 3.8, 1)
    model.rod(WOOD, (-0.2, 5.2, -0.1), (-0.2, 9, -0.1), 0.14)
    model.flag(-0.05, 8.9, -0.1, 2.8, 1.5)
    return ()


def _shield(model: Model, x: float, top: float, z: float) -> None:
    """It hangs on a wall whose face is at `z`."""
    edge = [(-1.1, 0), (1.1, 0), (1.1, -1.3), (0.7, -2.1), (0, -2.6), (-0.7, -2.1), (-1.1, -1.3)]
    shield = model.slope(ARMY, (z, z + 0.3), *turned(x, top, 0, *edge))
    chevron = [(-1.05, -1.3), (0, -0.45), (1.05, -1.3), (0.8, -1.8), (0, -1.15), (-0.8, -1.8)]
    shield.paint(GOLD, at_z(z + 0.3, *turned(x, top, 0, *chevron)))


def gatehouse(model: Model) -> Outline:
    model.tile(GRASS, (-6.5, 6.5), (0, 0.4), (-2, 2.4))
    model.tile(SEA, (-6.5, 6.5), (0, 0.4), (2.4, 5))
    for x in both(4, 6):
        model.studs(SEA, x, 0.4, (3.8, 4.8))
    gate = model.tile(STEEL, (-2.8, 2.8), (0.4, 6.4), (-1.3, 1.6))
    arch = [(-1.9, 0), (-1.9, 2.8), (-1.1, 4), (0, 4.4), (1.1, 4), (1.9, 2.8), (1.9, 0)]
    gate.paint(GREY, at_z(1.6, *[(x * 1.25 - 0.3, 0.4 + y * 1.13) for x, y in arch]))
    gate.paint(INK, at_z(1.6, *turned(-0.3, 0.4, 0, *arch)))
    for x, top in ((-1.5, 4.1), (-0.7, 4.6), (0.1, 4.6), (0.9, 4.1)):
        bar = [(-0.12, top), (-0.12, 1.9), (0, 1.5), (0.12, 1.9), (0.12, top)]
        gate.paint(GOLD, at_z(1.6, *turned(x, 0, 0, *bar)))
    for y in (2.3, 3.2):
        gate.paint(GOLD, at_z(1.6, *rect(-2.1, 1.5, y, y + 0.22)))
    model.tile(ARMY, (-2.8, 2.8), (5.8, 6.6), (1.6, 1.9))
    for x in (-2.2, -0.5, 1.2):
        model.brick(ARMY, (x, x + 1), (6.6, 7.3), (0.9, 1.9))
    bridge = model.tile(WOOD, (-2.1, 1.5), (0.4, 0.75), (1.6, 5.4))
    bridge.lines(*(at_y(0.75, (x, 1.6), (x, 5.4)) for x in (-1.2, -0.3, 0.6)))
    for x in (-4.4, 4.4):
        _round_tower(model, x)
    return ()


def _round_tower(model: Model, x: float) -> None:
    model.rod(GREY, (x, 0.4, 0.2), (x, 1.4, 0.2), 1.9, 1.65)
    tower = model.rod(STEEL, (x, 1.4, 0.2), (x, 6.4, 0.2), 1.6)
    slit = [(-0.3, 0), (-0.3, 1.2), (0, 1.6), (0.3, 1.2), (0.3, 0)]
    tower.paint(INK, at_z(1.7, *turned(x + 0.4, 4, 0, *slit)))
    tower.paint(GREY, at_z(1.7, *rect(x - 0.5, x + 0.6, 2.9, 3.45)))
    tower.paint(GREY, at_z(1.7, *rect(x + 0.2, x + 1.3, 2.2, 2.75)))
    model.rod(GOLD, (x, 6.4, 0.2), (x, 6.8, 0.2), 2)
    model.rod(ARMY, (x, 6.8, 0.2), (x, 8.9, 0.2), 2, 0.2)
    model.rod(WOOD, (x, 8.9, 0.2), (x, 10, 0.2), 0.1)
    model.flag(x + 0.1, 10, 0.2, 1.9, 1)
