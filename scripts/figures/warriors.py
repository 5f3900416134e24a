"""People of the age of swords and sails."""

from .anatomy import Grip, arm, face, grin, head, legs, lowered_arm, smile, stride, torso
from .geometry import X
from .model import Model, Outline, at_x, at_y, at_z, both, rect, turned
from .palette import (
    ARMY,
    BRONZE,
    DARK,
    FAIR,
    FIRE,
    GINGER,
    GLASS,
    GOLD,
    GREY,
    INK,
    MIDNIGHT,
    RUBBER,
    SKIN,
    STEEL,
    TAN,
    UMBER,
    WHITE,
    WOOD,
)


def soldier(model: Model) -> Outline:
    legs(model)
    torso(model).paint(WHITE, at_z(1, (-1, 3.4), (0, 2.9), (1, 3.4), (1, 2.8), (0, 2.3), (-1, 2.8)))
    skull = face(head(model, SKIN))
    skull.lines(at_z(1.4, (-0.45, 4.35), (0.3, 4.3), (0.6, 4.48)), width=5)
    skull.paint(DARK, at_x(1.7, *rect(0.2, 0.65, 3.95, 6.4))).spot(GOLD, (1.7, 5.2, 0.42), 0.34, X)
    model.tile(ARMY, (-2.1, 2.1), (6.3, 6.7), (-1.7, 1.75))
    part = model.loft(
        ARMY, at_y(6.7, *rect(-1.75, 1.75, -1.4, 1.4)), at_y(7.8, *rect(-1.5, 1.5, -1.05, 1.05))
    )
    part.spot(GOLD, (0, 7.25, 1.25), 0.36)
    model.studs(ARMY, (-1.5, 1.5), 7.8, (-1, 1))
    model.slope(ARMY, (-0.5, 0.7), (-1.6, 3.8), (-3, 3.3), (-3, 2.2), (-1.6, 2.6))
    model.tile(SKIN, (-4.1, -3), (2.2, 3.3), (-0.3, 0.9))
    model.rod(WOOD, (-3.55, 0, 0.3), (-3.55, 2.2, 0.3), 0.2)
    model.rod(WOOD, (-3.55, 3.3, 0.3), (-3.55, 7.2, 0.3), 0.2)
    model.slope(
        STEEL,
        (0.15, 0.45),
        *turned(-3.55, 7.2, 0, (0.2, 0), (0.55, 0.55), (0, 2), (-0.55, 0.55), (-0.2, 0)),
    )
    model.flag(-3.75, 7, 0.3, -2.7, 1.7)
    model.brick(ARMY, (1.6, 2.8), (2.3, 3.6), (-0.6, 1.5))
    part = model.rod(STEEL, (2.9, 2.3, 1.5), (3, 2.3, 1.9), 1.65)
    part.spot(ARMY, (3, 2.3, 1.9), 1.3, (0.24, 0, 0.97))
    model.rod(GOLD, (3, 2.3, 1.9), (3.08, 2.3, 2.22), 0.5)
    return rect(-4.6, 4, -1.8, 2.3)


def hero(model: Model) -> Outline:
    part = model.slope(
        GOLD, (-1.4, -1.1), (-1.6, 4.3), (-2.4, 0.7), (3.4, 0.6), (5.6, 2.4), (1.7, 4.4)
    )
    part.paint("#0003", at_z(-1.1, (1.7, 3.6), (4.6, 1.6), (3.4, 0.6), (-2.4, 0.7), (-1.6, 4)))
    stride(model, ARMY, DARK, hip=1.9)
    part = model.tile(DARK, (-1.5, 1.5), (1.9, 2.4), (-1, 1))
    part.paint(GOLD, at_z(1, *rect(-0.45, 0.45, 1.93, 2.37)))
    chest = model.tile(ARMY, (-1.6, 1.6), (2.4, 4.3), (-1.1, 1.1))
    chest.paint(
        GOLD, at_z(1.1, (-1.55, 4.25), (-1.55, 3.7), (0, 3), (1.55, 3.7), (1.55, 4.25), (0, 3.55))
    )
    chest.spot(INK, (0, 3.25, 1.1), 0.58).spot(GLASS, (0, 3.25, 1.1), 0.48)
    grin(face(model.tile(SKIN, (-1.6, 1.6), (4.3, 6.7), (-1.2, 1.4)), 5.65), 4.48)
    part = model.loft(
        ARMY,
        *(
            at_x(x, (1.5, 6.7), (1.5, 4.9), (0.6, 4.5), (-1.3, 4.5), (-1.3, 6.7))
            for x in (1.6, 1.95)
        ),
    )
    part.spot(GOLD, (1.95, 5.7, 0.1), 0.5, X)
    model.tile(ARMY, (-1.95, -1.6), (4.8, 6.7), (-1.3, 1.5))
    part = model.tile(ARMY, (-1.95, 1.95), (6.7, 7.7), (-1.3, 1.55))
    part.paint(GOLD, at_z(1.55, *rect(-1.92, 1.92, 6.74, 7.1)))
    model.studs(ARMY, (-1.7, 1.7), 7.7, (-1.2, 1.2))
    part = model.slope(GOLD, (1.55, 1.8), (0, 6.6), (0.75, 7.6), (0, 9), (-0.75, 7.6))
    part.spot(GLASS, (0, 7.6, 1.8), 0.3)
    part = model.slope(WHITE, (-0.1, 0.3), (1.95, 6.1), (3, 6.6), (3.7, 8.9), (1.95, 7.6))
    part.lines(at_z(0.3, (2.3, 7.2), (3.25, 7.6)), at_z(0.3, (2.3, 6.7), (3.05, 6.95)))
    model.slope(WHITE, (-0.1, 0.3), (-1.95, 6.1), (-2.7, 6.6), (-3.3, 8.9), (-1.95, 7.6))
    model.slope(ARMY, (-0.6, 0.7), (1.6, 4.2), (2.8, 4.2), (3.2, 3.6), (3.2, 3.1), (1.6, 3.1))
    model.tile(DARK, (2, 3), (2.6, 3.1), (-0.4, 0.6))
    model.tile(SKIN, (1.9, 3.1), (1.6, 2.6), (-0.4, 0.9))
    model.slope(ARMY, (-0.5, 0.7), (-1.6, 4.1), (-3.2, 4.3), (-3.3, 3.3), (-1.6, 2.9))
    sword = (-3.8, 3.9, 27)
    model.slope(SKIN, (-0.3, 1), *turned(*sword, *rect(-0.6, 0.6, -0.55, 0.55)))
    model.slope(GOLD, (0.1, 0.7), *turned(*sword, *rect(-0.3, 0.3, -1.1, -0.55)))
    model.slope(GOLD, (0, 0.8), *turned(*sword, *rect(-1.2, 1.2, 0.55, 1)))
    blade = model.slope(
        STEEL,
        (0.25, 0.55),
        *turned(*sword, (0.55, 1), (0.62, 4.8), (0, 5.8), (-0.62, 4.8), (-0.55, 1)),
    )
    blade.paint(
        "#fff", at_z(0.55, *turned(*sword, (0, 1.05), (0, 5.7), (-0.57, 4.78), (-0.5, 1.05)))
    )
    return rect(-3.4, 4, -1.9, 2.4)


def archer(model: Model) -> Outline:
    stride(model, WOOD, TAN)
    torso(model).paint(WOOD, at_z(1, (0.8, 3.87), (1.55, 3.87), (-0.8, 2.03), (-1.55, 2.03)))
    part = smile(face(head(model, FAIR)))
    part.paint(
        GINGER, at_z(1.4, (-1.67, 6.4), (1.7, 6.4), (1.7, 5.5), (1.2, 6), (-1.2, 6), (-1.67, 5.5))
    )
    model.slope(GINGER, (-1.4, 0.7), (1.7, 6.4), (2.05, 6.4), (2.15, 4.3), (1.7, 4.3))
    model.wedge(ARMY, (6.3, 6.8), (-2.1, -1.5), (2.1, -1.5), (2.1, 1.5), (-0.2, 2.7), (-2.1, 1.5))
    model.loft(ARMY, at_y(6.8, *rect(-1.7, 1.7, -1.3, 1.4)), at_y(8.2, *rect(-0.3, 0.9, -0.6, 0.6)))
    model.studs(ARMY, (-0.3, 0.9), 8.2, (-0.6, 0.6))
    feather = (1.6, 6.8, -38)
    part = model.slope(
        GOLD,
        (1.2, 1.4),
        *turned(*feather, (0, 0), (0.5, 1.4), (0.4, 2.6), (0, 3.8), (-0.45, 2.4), (-0.4, 1.2)),
    )
    part.lines(at_z(1.4, *turned(*feather, (0, 0), (0, 2.6))))
    model.rod(WOOD, (1.7, 2, -1.7), (3, 4.4, -1.7), 0.65)
    for x, y, angle in ((2.75, 4.55, -16), (3.25, 4.3, -40)):
        model.slope(
            WHITE,
            (-1.6, -1.5),
            *turned(
                x, y, angle, (0, 0), (0.35, 0.8), (0.35, 1.7), (0, 1.45), (-0.35, 1.7), (-0.35, 0.8)
            ),
        )
    lowered_arm(model, ARMY, FAIR)
    arm(model, ARMY, -4.9, 3.7)
    bow = Grip(model, FAIR, -4.9, 3.7, z=0.8)
    for side in (-1, 1):
        bow.slope(
            WOOD, 0.45, (-0.3, side * 0.55), (0.3, side * 0.55), (0.55, side * 2), (0, side * 2.2)
        )
        bow.slope(
            WOOD, 0.45, (0, side * 2.2), (0.55, side * 2), (1.7, side * 3.4), (1.45, side * 3.65)
        )
    string = bow.at(0.22, (1.6, -3.4), (1.6, 3.4))
    model.rod(TAN, *bow.at(0.35, (-1.5, 0.68), (1.6, 0.68)), 0.12).lines(string, width=4)
    model.slope(STEEL, (1.1, 1.25), (-6.3, 4.85), (-7.5, 4.38), (-6.3, 3.9))
    return rect(-4.2, 3.4, -1.8, 2.3)


def swordsman(model: Model) -> Outline:
    stride(model, GREY, DARK)
    torso(model).paint(GOLD, at_z(1, (-0.3, 3.6), (0.3, 2.95), (-0.3, 2.3), (-0.9, 2.95)))
    helm = head(model, STEEL)
    helm.paint(INK, at_z(1.4, *rect(-1.4, 1.4, 5, 5.85)))
    helm.spot(GOLD, (1.7, 5.4, 0.1), 0.4, X)
    for x in (-0.8, 0.8):
        helm.paint(WHITE, at_z(1.4, *rect(x - 0.2, x + 0.2, 5.2, 5.65)))
    helm.paint(GOLD, at_z(1.4, *rect(-0.22, 0.22, 3.95, 6.4)))
    helm.lines(*(at_z(1.4, (x, 4.2), (x, 4.65)) for x in (-1.15, -0.7, 0.7, 1.15)), width=5)
    model.loft(
        STEEL, at_y(6.4, *rect(-1.7, 1.7, -1.3, 1.4)), at_y(7.2, *rect(-0.9, 0.9, -0.7, 0.7))
    )
    model.rod(GOLD, (0, 7.2, 0), (0, 7.6, 0), 0.45)
    model.slope(
        ARMY, (-0.45, 0.45), (-0.4, 7.6), (0.5, 7.6), (2, 8.2), (2, 9), (0.2, 9), (-0.6, 8.4)
    )
    model.slope(ARMY, (-0.45, 0.45), (2, 9), (2, 8.2), (3.7, 6.8), (3.2, 8.4))
    model.studs(ARMY, (0.1, 2), 9, (-0.45, 0.45))
    arm(model, ARMY, -3.5, 3.2)
    sword = Grip(model, GREY, -3.5, 3.2, 12)
    sword.hilt(1.1)
    part = sword.slope(STEEL, 0.3, (0.45, 0.95), (0.45, 4.6), (0, 5.5), (-0.45, 4.6), (-0.45, 0.95))
    part.paint("#fff", sword.at(0.15, (0, 1), (0, 5.4), (-0.4, 4.58), (-0.4, 1)))
    model.tile(ARMY, (1.6, 2.8), (2.3, 3.6), (-0.6, 1.6))
    shield = model.slope(
        STEEL,
        (1.6, 2),
        (1.3, 4.3),
        (4.9, 4.3),
        (4.9, 2.3),
        (4.3, 1.1),
        (3.1, 0.2),
        (1.9, 1.1),
        (1.3, 2.3),
    )
    shield.paint(
        ARMY,
        at_z(2, (1.6, 4), (4.6, 4), (4.6, 2.35), (4.05, 1.3), (3.1, 0.6), (2.15, 1.3), (1.6, 2.35)),
    )
    shield.paint(
        GOLD, at_z(2, (1.6, 2.35), (3.1, 3.6), (4.6, 2.35), (4.25, 1.7), (3.1, 2.7), (1.95, 1.7))
    )
    return rect(-3.4, 4.4, -1.8, 2.4)


def officer(model: Model) -> Outline:
    legs(model, RUBBER, WHITE)
    part = torso(model, belt=DARK)
    part.paint(GOLD, at_z(1, (-1.55, 3.87), (-0.8, 3.87), (1.55, 2.03), (0.8, 2.03)))
    part.spot(WHITE, (0.9, 3.3, 1), 0.28)
    part = face(head(model, UMBER), 5.25)
    part.paint(
        WHITE,
        at_z(
            1.4,
            (0, 4.78),
            (0.7, 4.6),
            (1.35, 4.8),
            (0.9, 4.2),
            (0, 4.4),
            (-0.9, 4.2),
            (-1.35, 4.8),
            (-0.7, 4.6),
        ),
    )
    part.paint(
        STEEL, at_x(1.7, (0.9, 6.4), (0.9, 5), (0.3, 5), (0.2, 5.5), (-1.27, 5.2), (-1.27, 6.4))
    )
    model.tile(GOLD, (-1.75, 1.75), (6.4, 6.95), (-1.35, 1.45))
    model.loft(
        RUBBER, at_z(1.45, *rect(-1.7, 1.7, 6.4, 6.65)), at_z(2.2, *rect(-1.3, 1.3, 6.3, 6.45))
    )
    part = model.loft(
        ARMY, at_y(6.95, *rect(-1.75, 1.75, -1.35, 1.45)), at_y(8.1, *rect(-2.3, 2.3, -1.6, 1.9))
    )
    part.spot(GOLD, (0, 7.55, 1.7), 0.42)
    model.studs(ARMY, (-2, 2), 8.1, (-1, 1.3))
    lowered_arm(model, ARMY, UMBER, -1)
    model.tile(ARMY, (1.6, 2.8), (2.6, 3.7), (-0.5, 0.7))
    model.slope(ARMY, (-0.5, 0.7), (2.8, 2.6), (4.5, 3.8), (3.8, 4.6), (2.8, 3.7))
    for x in both(1.7, 2.8):
        model.tile(GOLD, x, (3.7, 4.1), (-0.6, 0.9))
    sabre = Grip(model, WHITE, 4.5, 4.6, -22)
    sabre.hilt(0.85)
    part = sabre.slope(
        STEEL, 0.25, (-0.28, 0.95), (0.32, 0.95), (0.55, 3.4), (0.35, 4.8), (-0.4, 6.1)
    )
    part.paint(
        "#fff", sabre.at(0.13, (0.05, 1), (0.28, 1), (0.5, 3.4), (0.3, 4.8), (-0.35, 6), (0.1, 4))
    )
    return rect(-3.2, 3.6, -1.8, 2.3)


def wizard(model: Model) -> Outline:
    model.tile(GOLD, (-2.3, 2.3), (0, 0.5), (-1.4, 1.4))
    part = model.loft(
        ARMY, at_y(0.5, *rect(-2.3, 2.3, -1.4, 1.4)), at_y(3.9, *rect(-1.5, 1.5, -1, 1))
    )
    part.paint(MIDNIGHT, [(-0.9, 0.53, 1.4), (0.9, 0.53, 1.4), (0.4, 3.9, 1), (-0.4, 3.9, 1)])
    face(head(model, SKIN), 5.3, fierce=False).paint(STEEL, at_x(1.7, *rect(-1.27, 0.7, 3.95, 6.4)))
    part = model.slope(
        WHITE, (1.4, 1.7), (-1.6, 4.7), (1.7, 4.7), (1.4, 3.2), (0.1, 1.5), (-1.3, 3.2)
    )
    part.lines(at_z(1.7, (-0.35, 4.25), (0.1, 4.05), (0.55, 4.25)), width=5)
    # The hat keeps its own colour: a white army must not field a white robe and a white point.
    model.wedge(
        MIDNIGHT,
        (6.4, 6.75),
        (-2.7, -1.1),
        (-1.7, -2),
        (1.7, -2),
        (2.7, -1.1),
        (2.7, 1.1),
        (1.7, 1.9),
        (-1.7, 1.9),
        (-2.7, 1.1),
    )
    model.loft(
        ARMY, at_y(6.75, *rect(-1.6, 1.6, -1.3, 1.3)), at_y(7.25, *rect(-1.4, 1.45, -1.15, 1.15))
    )
    hat = model.loft(
        MIDNIGHT,
        at_y(7.25, *rect(-1.4, 1.45, -1.15, 1.15)),
        at_y(10.3, *rect(0.6, 0.7, -0.05, 0.05)),
    )
    hat.paint(
        GOLD,
        [
            (0.15 + x, 8.15 + y, 0.83 - 0.36 * y)
            for i in range(4)
            for x, y, _ in at_z(0, *turned(0, 0, 90 * i, (0.6, 0), (0.17, 0.17)))
        ],
    )
    arm(model, ARMY, -3.9, 3.2)
    staff = Grip(model, SKIN, -3.9, 3.2, 6)
    staff.shaft(WOOD, -3.2, -0.55, 0.22)
    staff.shaft(WOOD, 0.55, 3.6, 0.22)
    staff.shaft(GOLD, 3.6, 4.1, 0.3, 0.6)
    part = staff.slope(GLASS, 0.6, (-0.4, 4.1), (0.4, 4.1), (0.9, 5.1), (0, 6.4), (-0.9, 5.1))
    part.paint("#fff", staff.at(0.3, (0, 6.2), (-0.75, 5.1), (-0.15, 4.7)))
    arm(model, ARMY, 3.5, 3.4)
    part = Grip(model, SKIN, 3.5, 3.4).slope(
        FIRE, 0.5, (-0.3, 0.55), (0.5, 0.55), (0.95, 1.3), (0.5, 2.7), (-0.55, 1.4)
    )
    part.paint(GOLD, at_z(0.6, (3.4, 4.05), (3.9, 4.05), (4.1, 4.6), (3.8, 5.3), (3.3, 4.7)))
    return rect(-4.6, 3.6, -2, 2.4)


def pirate(model: Model) -> Outline:
    model.tile(DARK, (-1.7, -0.3), (0, 0.7), (-0.8, 1.4))
    model.tile(WHITE, (-1.6, -0.3), (0.7, 1.5), (-0.8, 0.7))
    model.rod(WOOD, (1, 0, 0.4), (1, 1.5, 0.4), 0.25, 0.5)
    chest = torso(model, belt=DARK).paint(WHITE, at_z(1, *rect(-0.75, 0.75, 2.03, 3.87)))
    chest.lines(*(at_z(1, (-0.65, y), (0.65, y)) for y in (2.35, 2.85, 3.35)), width=8)
    skull = grin(face(head(model, BRONZE), 5.25))
    skull.spot(INK, (0.75, 5.2, 1.4), 0.52)
    skull.lines([(-0.9, 6.35, 1.4), (1.7, 4.95, 1.4), (1.7, 5.2, -1.3)], width=5)
    skull.spot(GOLD, (1.7, 4.5, 0.2), 0.36, X).spot(BRONZE, (1.7, 4.5, 0.2), 0.18, X)
    model.tile(ARMY, (-1.8, 1.8), (6.1, 6.6), (-1.4, 1.5))
    model.slope(ARMY, (-0.6, -0.3), (1.8, 6.4), (3.4, 5.3), (2.6, 4.8))
    hat = model.slope(
        RUBBER, (-0.4, 1.5), (-3, 6.6), (3.2, 6.6), (3.2, 7.1), (1.1, 8.8), (-0.9, 8.8), (-3, 7.1)
    )
    hat.paint(
        GOLD,
        at_z(
            1.5,
            (-2.95, 7.1),
            (-0.9, 8.75),
            (1.1, 8.75),
            (3.15, 7.1),
            (2.8, 6.95),
            (1, 8.45),
            (-0.8, 8.45),
            (-2.6, 6.95),
        ),
    )
    hat.spot(WHITE, (0.1, 7.7, 1.5), 0.55)
    hat.paint(WHITE, at_z(1.5, *rect(-0.2, 0.4, 6.9, 7.3)))
    hat.spot(INK, (-0.12, 7.65, 1.5), 0.15)
    hat.spot(INK, (0.32, 7.65, 1.5), 0.15)
    model.studs(RUBBER, (-0.9, 1.1), 8.8, (0, 1))
    lowered_arm(model, ARMY, BRONZE)
    arm(model, ARMY, -3.6, 2.9)
    cutlass = Grip(model, BRONZE, -3.6, 2.9, 30)
    cutlass.hilt(0.9)
    part = cutlass.slope(
        STEEL, 0.25, (0.3, 0.95), (-0.35, 0.95), (-0.9, 3.2), (-0.7, 4.3), (0.4, 5.3)
    )
    part.paint(
        "#fff", cutlass.at(0.13, (-0.3, 1), (-0.85, 3.2), (-0.65, 4.3), (0.35, 5.2), (-0.35, 3.6))
    )
    return rect(-3.4, 3.4, -1.8, 2.3)
