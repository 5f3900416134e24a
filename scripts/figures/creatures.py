"""Animals and monsters."""

from itertools import pairwise

from .anatomy import Grip, wave
from .geometry import X
from .model import Model, Outline, at_x, at_y, at_z, both, rect
from .palette import ARMY, DARK, FIRE, GOLD, GRASS, GREY, INK, MOSS, PINK, TAN, WHITE, WOOD


def steed(model: Model) -> Outline:
    for z in both(0.25, 1.15):
        back = -0.7 if min(z) > 0 else 0.3
        model.slope(WHITE, z, (-2.9, 2.3), (-1.8, 2.3), (-2 + back, 0.6), (-2.9 + back, 0.6))
        model.tile(DARK, (-3 + back, -1.8 + back), (0, 0.6), z)
    model.tile(WHITE, (0.9, 1.8), (0.6, 2.3), (0.25, 1.15))
    model.tile(DARK, (0.85, 2.05), (0, 0.6), (0.25, 1.15))
    model.tile(WHITE, (2, 4), (2.3, 3.1), (-1.15, -0.25))
    model.tile(WHITE, (3.2, 4), (1.5, 2.3), (-1.15, -0.25))
    model.tile(DARK, (3.1, 4.15), (0.9, 1.5), (-1.15, -0.25))
    model.tile(GOLD, (-3.2, 2.1), (2.3, 2.7), (-1.3, 1.3))
    cloth = model.tile(ARMY, (-3.2, 2.1), (2.7, 4.5), (-1.3, 1.3))
    cloth.paint(WHITE, at_z(1.3, (-2.3, 4.2), (-1.8, 3.6), (-2.3, 3), (-2.8, 3.6)))
    cloth.paint(WHITE, at_z(1.3, (1.2, 4.2), (1.7, 3.6), (1.2, 3), (0.7, 3.6)))
    cloth.paint(
        WOOD, at_z(1.3, (-1.3, 4.5), (0.2, 4.5), (0.2, 3.6), (-0.1, 3.3), (-1, 3.3), (-1.3, 3.6))
    )
    cloth.spot(GOLD, (2.1, 3.6, 0), 0.5, X)
    model.studs(ARMY, (-3.2, -1.4), 4.5, (-1.1, 1.1))
    model.brick(WOOD, (-1.3, 0.2), (4.5, 4.9), (-1.3, 1.3))
    model.slope(WHITE, (-0.8, 0.8), (0.3, 4.5), (2.1, 4.5), (2.7, 6.1), (1, 6.1))
    model.slope(DARK, (-0.4, 0.4), (0.35, 4.9), (1, 6.1), (1, 7.9), (0.3, 7.5), (-0.3, 6))
    skull = model.slope(WHITE, (-0.9, 0.9), (1, 6.1), (3.9, 5.6), (4.3, 7), (2.9, 7.9), (1, 7.9))
    skull.spot(INK, (2.45, 7.05, 0.9), 0.32).spot("#fff", (2.37, 7.17, 0.9), 0.11)
    skull.paint(ARMY, at_z(0.9, (3.2, 5.75), (3.6, 5.68), (3.95, 7.2), (3.6, 7.42)))
    skull.paint(ARMY, at_z(0.9, (1.05, 6.3), (3.4, 6), (3.4, 6.35), (1.05, 6.65)))
    part = model.slope(GREY, (-0.9, 0.9), (3.9, 5.6), (4.8, 5.45), (5.1, 5.8), (5, 6.6), (4.3, 7))
    part.spot(INK, (4.65, 6.3, 0.9), 0.15)
    for z in both(0.4, 0.9):
        model.slope(WHITE, z, (1.1, 7.9), (1.9, 7.9), (1.3, 8.9))
    model.studs(WHITE, (2, 2.9), 7.9, (-0.5, 0.5))
    model.slope(DARK, (-0.4, 0.4), (-3.2, 3.7), (-3.2, 4.4), (-4.2, 4.9), (-4.9, 4.4), (-4.2, 3.7))
    model.slope(DARK, (-0.4, 0.4), (-4.9, 4.4), (-4.2, 3.7), (-4.5, 2.5), (-5.7, 1.9))
    return rect(-4.6, 3.8, -1.8, 1.8)


def beast(model: Model) -> Outline:
    for z, x in zip(both(0.6, 1.9), (-1.6, 0.2), strict=True):
        model.tile(ARMY, (x, x + 2.2), (0, 0.8), z)
        for claw in (min(z) + 0.05, max(z) - 0.5):
            model.slope(WHITE, (claw, claw + 0.45), (x + 2.2, 0), (x + 3, 0), (x + 2.2, 0.65))
    model.brick(ARMY, (-1.7, 0.3), (0.8, 2.8), (1.2, 2.1))
    model.tile(ARMY, (0.2, 1.4), (0.8, 1.3), (-1.9, -0.6))
    body = model.slope(
        ARMY, (-1.2, 1.2), (-2, 1.3), (1.2, 1.3), (1.9, 2.3), (1.9, 4.5), (-0.6, 4.5), (-2, 3.3)
    )
    body.paint(GOLD, at_x(1.9, *rect(-0.8, 0.8, 2.3, 4.5)))
    body.lines(*(at_x(1.9, (-0.8, y), (0.8, y)) for y in (2.9, 3.5)))
    model.brick(ARMY, (-4, -2), (1.3, 2.7), (-0.9, 0.9))
    model.brick(ARMY, (-5.2, -4), (1.6, 3.2), (-0.55, 0.55))
    model.slope(GOLD, (-0.3, 0.3), (-5.2, 2.3), (-5.2, 3.2), (-6.3, 4.4), (-6.3, 2.9))
    model.tile(ARMY, (0.9, 2), (2.9, 3.6), (1.2, 1.8))
    model.slope(WHITE, (1.25, 1.75), (2, 3.6), (2.6, 2.7), (2, 2.9))
    wing = model.slope(FIRE, (0.3, 0.5), (-0.7, 4.4), (-1.6, 8), (-6, 6.4), (-2, 3.4))
    wing.lines(at_z(0.5, (-4.6, 5.35), (-1.6, 8), (-3, 4.15)))
    model.slope(ARMY, (0.5, 0.9), (-0.4, 4.5), (-1.3, 8.3), (-1.9, 7.9), (-1.1, 4.1))
    model.slope(ARMY, (0.5, 0.9), (-1.3, 8.3), (-6.6, 6.3), (-1.9, 7.6))
    part = model.tile(ARMY, (0, 1.8), (4.5, 6), (-1.3, 1.3))
    part.paint(INK, at_x(1.8, *rect(-1.2, 1.2, 4.6, 6)))
    part = model.slope(ARMY, (-1.2, 1.2), (1.9, 4.2), (4.6, 3.7), (4.75, 4.3), (1.9, 4.85))
    part.paint(PINK, [(2, 4.83, 0.5), (4.2, 4.42, 0.5), (4.2, 4.42, -0.6), (2, 4.83, -0.6)])
    skull = model.brick(ARMY, (0, 3), (6, 8), (-1.4, 1.4))
    skull.paint(WHITE, at_z(1.4, (1.2, 7.55), (2.6, 7.1), (2.5, 6.5), (1.4, 6.5)))
    skull.paint(INK, at_z(1.4, *rect(1.95, 2.25, 6.6, 7.25)))
    skull.lines(at_z(1.4, (1, 7.65), (2.75, 7.1)), width=8)
    part = model.brick(ARMY, (3, 5.2), (6, 7.1), (-1.2, 1.2))
    part.spot(INK, (5.2, 6.65, 0.55), 0.2, X)
    part.spot(INK, (5.2, 6.65, -0.55), 0.2, X)
    for x, z in ((2.6, 0.8), (3.5, 0.8), (4.4, 0.8), (4.5, -1.1)):
        model.slope(WHITE, (z, z + 0.3), (x, 6), (x + 0.7, 6), (x + 0.35, 5.2))
    for z in both(0.7, 1.2):
        model.slope(WHITE, z, (0, 7.2), (0, 8), (-1, 9.1), (-0.8, 7.8))
    return rect(-5, 3.8, -2.3, 2.6)


def vermin(model: Model) -> Outline:
    for x in (-2.6, -0.2):
        part = model.tile(PINK, (x, x + 1.3), (0, 0.45), (0.7, 1.9))
        part.lines(*(at_x(x + 1.3, (z, 0), (z, 0.45)) for z in (1.1, 1.5)))
    model.brick(ARMY, (-3, 0), (0.45, 2.5), (-1.4, 1.4))
    skull = model.tile(ARMY, (0, 1.7), (0.7, 2.9), (-1.25, 1.25))
    for z in (0.6, -0.6):
        skull.spot(WHITE, (1.7, 2.25, z), 0.5, X).spot(INK, (1.7, 2.22, z - 0.08), 0.27, X)
    skull.lines(
        at_x(1.7, (1.15, 2.85), (0.15, 2.55)), at_x(1.7, (-1.15, 2.85), (-0.15, 2.55)), width=7
    )
    part = model.loft(
        WHITE, at_x(1.7, *rect(-1.1, 1.1, 0.7, 1.75)), at_x(3.3, *rect(-0.4, 0.4, 0.8, 1.4))
    )
    part.lines(*([(2.5, 1.15, 0.75), (2, y, 2.3)] for y in (0.6, 1.1, 1.6)), width=4)
    model.rod(PINK, (3.3, 1.25, 0), (3.7, 1.25, 0), 0.42)
    model.tile("#fff", (2.9, 3.1), (0.1, 0.8), (-0.4, 0.4)).lines(at_x(3.1, (0, 0.1), (0, 0.8)))
    for z in (1.35, -1.35):
        part = model.rod(ARMY, (0.45, 3.7, z), (0.75, 3.7, z + 0.2), 1)
        part.spot(PINK, (0.75, 3.7, z + 0.2), 0.68, (0.83, 0, 0.55))
    model.tile(PINK, (-4.6, -3), (1, 1.5), (0, 0.5))
    model.tile(PINK, (-4.6, -4.1), (1.5, 3.4), (0, 0.5))
    model.slope(PINK, (0, 0.5), (-4.1, 3.4), (-4.1, 3.9), (-5.8, 3.9), (-5.3, 3.4))
    return rect(-3.8, 3.4, -1.8, 2.2)


def skeleton(model: Model) -> Outline:
    for side in (-1, 1):
        part = model.tile(WHITE, sorted((side * 0.4, side * 1.6)), (0, 0.5), (-0.6, 1.4))
        part.lines(*(at_z(1.4, (side * x, 0), (side * x, 0.5)) for x in (0.8, 1.2)))
        model.rod(WHITE, (side, 0.5, 0.1), (side * 0.8, 1.5, 0.1), 0.3)
    model.loft(ARMY, at_y(1.4, *rect(-1.6, 1.6, -0.9, 0.9)), at_y(2.1, *rect(-1.2, 1.2, -0.8, 0.8)))
    part = model.tile(WHITE, (-1.3, 1.3), (2.1, 3.9), (-0.8, 0.8))
    part.lines(
        *(
            at_z(0.8, (side * 0.3, y), (side * 1.25, y + 0.1))
            for side in (-1, 1)
            for y in (2.45, 2.9, 3.35)
        ),
        width=8,
    )
    model.slope(ARMY, (-1.2, -0.9), (-1.4, 3.9), (-2.3, 1), (2.4, 0.8), (4, 1.9), (1.5, 3.9))
    part = model.tile(WHITE, (-1.1, 1.2), (3.9, 4.7), (-0.8, 1.35))
    part.lines(
        at_z(1.35, (-0.9, 4.5), (-0.5, 4.25), (0.6, 4.25), (1, 4.5)),
        *(at_z(1.35, (x, 4.05), (x, 4.5)) for x in (-0.4, 0.05, 0.5)),
        width=4,
    )
    skull = model.tile(WHITE, (-1.7, 1.7), (4.7, 6.8), (-1.3, 1.4))
    skull.paint(INK, at_z(1.4, (-0.25, 4.88), (0.25, 4.88), (0, 5.35)))
    for x in (-0.8, 0.8):
        skull.spot(INK, (x, 5.85, 1.4), 0.58).spot(WHITE, (x - 0.12, 6, 1.4), 0.2)
    part = model.brick(ARMY, (-1.8, 1.8), (6.8, 7.7), (-1.4, 1.5))
    part.paint(GOLD, at_z(1.5, *rect(-1.77, 1.77, 6.84, 7.1)))
    model.rod(WHITE, (1.3, 3.5, 0.2), (2.8, 3.2, 0.3), 0.27)
    model.rod(WHITE, (2.8, 3.2, 0.3), (3.5, 4.1, 0.3), 0.27)
    wave(model, WHITE, 3.7, 4.5, -25)
    model.rod(WHITE, (-1.3, 3.5, 0.2), (-3, 2.9, 0.3), 0.27)
    bone = Grip(model, WHITE, -3.5, 2.9, 18)
    bone.shaft(TAN, -1.2, -0.55, 0.28)
    bone.shaft(TAN, 0.55, 3, 0.28)
    for x in (-0.4, 0.4):
        model.rod(TAN, *bone.at(-0.1, (x, 3.2)), *bone.at(0.4, (x, 3.2)), 0.5)
    return rect(-3.2, 3.6, -1.8, 2.2)


def giant(model: Model) -> Outline:
    for x in both(0.6, 2.5):
        part = model.tile(MOSS, x, (0, 0.8), (-1, 2.1))
        part.lines(*(at_z(2.1, (min(x) + toe, 0), (min(x) + toe, 0.6)) for toe in (0.63, 1.26)))
        model.tile(MOSS, x, (0.8, 1.8), (-1, 1))
    model.tile(WOOD, (-2.7, 2.7), (1.8, 2.6), (-1.4, 1.6)).spot(GOLD, (0, 2.2, 1.6), 0.38)
    tunic = model.slope(ARMY, (-1.4, 1.6), (-2.7, 2.6), (2.7, 2.6), (3, 6.6), (-3, 6.6))
    tunic.paint(TAN, at_z(1.6, *rect(1, 2.1, 3, 4)))
    tunic.lines(at_z(1.6, (0.8, 3.5), (1.25, 3.5)), at_z(1.6, (1.55, 3.8), (1.55, 4.2)))
    model.studs(ARMY, (1.9, 2.9), 6.6, (-1.2, 1.4))
    skull = model.brick(MOSS, (-1.4, 1.7), (5.9, 8.3), (0.4, 2.6))
    for x in (-0.55, 0.85):
        skull.spot(WHITE, (x, 7.3, 2.6), 0.42).spot(INK, (x, 7.25, 2.6), 0.2)
    skull.lines(at_z(2.6, (-1.1, 7.9), (0.15, 7.55), (1.4, 7.9)), width=9)
    model.tile(GRASS, (-0.2, 0.6), (6.35, 7), (2.6, 3.1))
    model.tile(MOSS, (-1.5, 1.9), (4.9, 5.9), (1.6, 3.1))
    for x in (-1.3, 1.15):
        model.slope(WHITE, (2.75, 3.05), (x, 5.9), (x + 0.6, 5.9), (x + 0.3, 6.9))
    model.slope(MOSS, (1.3, 1.7), (1.7, 7), (2.5, 7.2), (3.1, 8.3), (1.7, 7.9))
    model.slope(MOSS, (1.8, 2.2), (-1.4, 7), (-2.2, 7.2), (-2.7, 8.3), (-1.4, 7.9))
    model.slope(MOSS, (-0.9, 0.9), (3, 6.4), (4.2, 6.1), (4.9, 4.8), (4.9, 3.2), (3.3, 3.2))
    model.tile(ARMY, (3.2, 5), (2.6, 3.2), (-1, 1))
    part = model.tile(MOSS, (3.2, 5.1), (1.1, 2.6), (-1, 1.2))
    part.lines(*(at_z(1.2, (x, 1.1), (x, 1.8)) for x in (3.85, 4.5)))
    model.slope(MOSS, (-0.6, 1.1), (-3, 6.3), (-4.6, 4.6), (-4.3, 3.2), (-2.85, 4.2))
    club = Grip(model, MOSS, -5, 3.7, 16, z=0.9)
    club.slope(MOSS, 1.8, *rect(-0.85, 0.85, -0.8, 0.8))
    club.shaft(WOOD, -1.6, -0.8, 0.4)
    club.shaft(WOOD, 0.8, 3.8, 0.4, 0.95)
    club.shaft(GREY, 3.8, 4.3, 1.08)
    club.shaft(WOOD, 4.3, 5.4, 1.05)
    return rect(-4.6, 5.4, -2.2, 3)


def bat(model: Model) -> Outline:
    for side in (-1, 1):
        ribs = [(1.4, 2.4), (3.2, 2), (5.2, 2.5), (7.2, 3.8)]
        for (x, y), (next_x, next_y) in pairwise(ribs):
            model.slope(
                ARMY, (-0.2, 0.1), (side * 3.6, 6.4), (side * x, y), (side * next_x, next_y)
            )
        model.slope(ARMY, (-0.2, 0.1), (side * 1.4, 2.4), (side * 3.6, 6.4), (side * 1.4, 4.2))
        model.slope(
            DARK,
            (0.1, 0.5),
            (side * 1.4, 3.9),
            (side * 3.6, 6.1),
            (side * 3.6, 6.8),
            (side * 1.4, 4.6),
        )
        model.slope(
            DARK,
            (0.1, 0.5),
            (side * 3.6, 6.1),
            (side * 7.5, 3.4),
            (side * 5.8, 5.6),
            (side * 3.6, 6.8),
        )
        part = model.slope(
            DARK, (0.7, 1.3), (side * 0.4, 5.6), (side * 1.5, 5.6), (side * 1.6, 7.5)
        )
        part.paint(PINK, at_z(1.3, (side * 0.8, 5.8), (side * 1.3, 5.8), (side * 1.4, 6.8)))
        model.tile(GOLD, sorted((side * 0.3, side * 0.9)), (0.9, 1.5), (0, 0.9))
    part = model.slope(DARK, (-0.7, 1), (-1, 1.5), (1, 1.5), (1.4, 3.3), (-1.4, 3.3))
    part.paint(ARMY, at_z(1, (-0.55, 1.8), (0.55, 1.8), (0.8, 3.2), (-0.8, 3.2)))
    skull = model.tile(DARK, (-1.5, 1.5), (3.3, 5.6), (-0.8, 1.4))
    skull.lines(at_z(1.4, (-0.9, 4.05), (0, 3.9), (0.9, 4.05)), width=5)
    model.studs(DARK, (-1, 1), 5.6, (-0.7, 0.4))
    for x in (-0.65, 0.65):
        skull.spot(GOLD, (x, 4.8, 1.4), 0.48)
        skull.spot(INK, (x, 4.75, 1.4), 0.24)
        skull.paint(WHITE, at_z(1.4, (x - 0.2, 3.95), (x + 0.2, 3.95), (x, 3.45)))
    return ()


def spider(model: Model) -> Outline:
    for side in (-1, 1):
        for z, reach in ((-1.9, -1.4), (-0.6, -0.2), (0.7, 1), (1.9, 2)):
            knee = (side * 3.7, 3.7, z + reach / 2)
            model.rod(DARK, (side * 1.6, 1.9, z * 0.7 + 0.3), knee, 0.3)
            model.rod(ARMY, knee, (side * 5.2, 0, z + reach), 0.42, 0.15)
    part = model.brick(ARMY, (-2, 2), (1.6, 5), (-3.8, -0.6))
    part.paint(GOLD, at_z(-0.6, (0, 4.85), (0.8, 4.2), (0, 3.55), (-0.8, 4.2)))
    skull = model.brick(DARK, (-1.6, 1.6), (1.1, 3.3), (-0.6, 2.6))
    for side in (-1, 1):
        skull.spot(WHITE, (side * 0.68, 2.15, 2.6), 0.58)
        skull.spot(INK, (side * 0.6, 2.1, 2.6), 0.3)
        skull.spot(GOLD, (side * 1.15, 2.97, 2.6), 0.2)
        model.slope(WHITE, (2.2, 2.55), (side * 0.3, 1.1), (side, 1.1), (side * 0.45, 0.2))
    return rect(-5.4, 5.4, -3.8, 4.2)
