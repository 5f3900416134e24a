"""People of the age of engines."""

from itertools import pairwise

from .anatomy import Grip, arm, face, grin, head, legs, lowered_arm, smile, stride, torso, wave
from .geometry import X, Y, along
from .model import Model, Outline, at_x, at_y, at_z, both, rect, turned
from .palette import (
    ARMY,
    BRONZE,
    DARK,
    FAIR,
    FIRE,
    GLASS,
    GOLD,
    GREY,
    INK,
    OLIVE,
    PINK,
    RUBBER,
    STEEL,
    TAN,
    UMBER,
    WHITE,
    WOOD,
)


def trooper(model: Model) -> Outline:
    stride(model, ARMY, DARK)
    torso(model, belt=DARK)
    helmet = model.slope(
        ARMY,
        (-1.4, 1.4),
        (-1.4, 3.9),
        (1.4, 3.9),
        (1.85, 4.5),
        (1.85, 6.5),
        (1.2, 7.3),
        (-1.2, 7.3),
        (-1.85, 6.5),
        (-1.85, 4.5),
    )
    helmet.paint(
        INK, at_z(1.4, (-1.6, 6.35), (1.6, 6.35), (1.6, 5.3), (0.6, 4.9), (-0.6, 4.9), (-1.6, 5.3))
    )
    helmet.paint(
        GLASS,
        at_z(
            1.4,
            (-1.42, 6.18),
            (1.42, 6.18),
            (1.42, 5.42),
            (0.55, 5.08),
            (-0.55, 5.08),
            (-1.42, 5.42),
        ),
    )
    helmet.paint("#fff", at_z(1.4, (-0.7, 6.18), (-0.2, 6.18), (-0.7, 5.15), (-1.1, 5.3)))
    helmet.paint(GOLD, at_z(1.4, *rect(-0.35, 0.35, 6.5, 7.27)))
    helmet.lines(*(at_z(1.4, (x, 4.2), (x, 4.6)) for x in (-0.45, 0, 0.45)), width=5)
    model.studs(ARMY, (-1, 1), 7.3, (-1, 1))
    model.rod(STEEL, (1.85, 5.6, 0), (2.3, 5.6, 0), 0.7)
    model.rod(GREY, (2.15, 6.3, 0), (2.5, 8.3, 0), 0.09)
    model.rod(GOLD, (2.5, 8.3, 0), (2.57, 8.7, 0), 0.24)
    model.brick(ARMY, (1.85, 3.1), (3.2, 4.2), (-0.8, 1))
    model.tile(DARK, (1.9, 2.9), (2.2, 3.2), (-0.5, 0.8))
    model.loft(ARMY, at_z(0.8, *rect(1.8, 2.9, 2, 3)), at_z(1.7, *rect(1.3, 2.3, 1.9, 2.8)))
    model.slope(ARMY, (-0.4, 1.5), (-1.6, 4.2), (-2.9, 4.2), (-3, 2.5), (-1.6, 2.5))
    rifle = Grip(model, STEEL, 1, 2.35, -5, z=2.1)
    rifle.slope(RUBBER, 0.6, (0.6, 0.8), (2.2, 0.4), (2.2, 1.4), (0.6, 1.4))
    part = rifle.slope(DARK, 0.7, (0.6, 0.55), (0.6, 1.5), (-3.8, 1.5), (-4.2, 1.2), (-4.2, 0.55))
    part.paint(GLASS, rifle.at(0.35, *rect(-3.5, -1, 0.85, 1.2)))
    rifle.slope(GOLD, 0.5, (-1, 0.55), (-1.8, 0.55), (-2.1, -0.8), (-1.3, -0.8))
    rifle.slope(STEEL, 1.2, *rect(-3.8, -2.7, -0.3, 0.55))
    rifle.slope(DARK, 0.3, (-3.8, 1.5), (-3, 1.5), (-3.6, 2))
    model.rod(STEEL, *rifle.at(0, (-4.2, 1), (-6.2, 1)), 0.27)
    model.rod(GOLD, *rifle.at(0, (-6.2, 1), (-6.9, 1)), 0.42)
    return rect(-3.4, 4, -1.8, 2.5)


def gunslinger(model: Model) -> Outline:
    part = model.slope(
        ARMY, (-1.35, -1.05), (-1.6, 3.8), (-2.4, 0.8), (3, 0.6), (4.8, 1.8), (1.7, 3.8)
    )
    part.paint("#0003", at_z(-1.05, (-1.6, 3.8), (-2.4, 0.8), (3, 0.6), (1.7, 3.8)))
    stride(model, WOOD, DARK)
    part = torso(model)
    part.paint(WHITE, at_z(1, (-0.8, 3.87), (0.8, 3.87), (0.4, 2.03), (-0.4, 2.03)))
    part.spot(GOLD, (1.1, 3.1, 1), 0.3)
    skull = grin(head(model, OLIVE))
    skull.paint(RUBBER, at_x(1.7, (0.7, 6), (0.7, 4.9), (-1.27, 4.5), (-1.27, 6)))
    skull.paint(
        INK,
        at_z(
            1.4,
            (-1.55, 5.7),
            (1.55, 5.7),
            (1.3, 4.9),
            (0.4, 4.9),
            (0, 5.4),
            (-0.4, 4.9),
            (-1.3, 4.9),
        ),
    )
    for x in (-1.1, 0.6):
        skull.paint(GLASS, at_z(1.4, (x, 5.1), (x + 0.22, 5.1), (x + 0.5, 5.55), (x + 0.28, 5.55)))
    model.tile(ARMY, (-1.8, 1.8), (5.95, 6.55), (-1.4, 1.5))
    for angle in (18, -22):
        model.slope(
            ARMY,
            (-0.7, -0.5),
            *turned(1.8, 6.25, angle, (0, 0.15), (0, -0.15), (1.8, -0.4), (2.4, 0.3)),
        )
    model.tile(RUBBER, (-1.75, 1.75), (6.55, 7), (-1.35, 1.45))
    for x, tip in ((-1.75, 8.1), (-0.6, 8.5), (0.55, 8.3)):
        model.slope(
            RUBBER, (-1.35, 1.45), (x, 7), (x + 1.2, 7), (x + 0.7, tip - 0.5), (x - 0.5, tip)
        )
    lowered_arm(model, ARMY, OLIVE)
    arm(model, ARMY, -3.9, 3.6)
    pistol = Grip(model, OLIVE, -3.9, 3.6, -18)
    pistol.slope(WOOD, 0.6, *rect(-0.3, 0.45, -1, -0.55))
    part = pistol.slope(GREY, 0.8, (-1.5, 0.55), (0.6, 0.55), (0.6, 1.2), (0.2, 1.65), (-1.5, 1.65))
    part.paint(GOLD, pistol.at(0.4, *rect(-1.15, -0.1, 0.9, 1.3)))
    pistol.slope(STEEL, 0.55, *rect(-3.2, -1.5, 0.9, 1.55))
    pistol.slope(DARK, 0.25, (-3.1, 1.55), (-2.5, 1.55), (-3, 1.95))
    return rect(-3.6, 4, -1.9, 2.3)


def rocketeer(model: Model) -> Outline:
    stride(model, DARK, TAN)
    chest = torso(model)
    for x in both(0.3, 1.2):
        chest.paint(TAN, at_z(1, *rect(*x, 2.3, 3.2)))
    grin(face(head(model, UMBER), 5.2)).paint(DARK, at_x(1.7, *rect(0.2, 0.65, 3.95, 6.4)))
    model.tile(DARK, (-1.9, 1.9), (6.15, 6.7), (-1.45, 1.55))
    part = model.slope(
        ARMY, (-1.4, 1.5), (-1.85, 6.7), (1.85, 6.7), (1.6, 7.4), (1, 7.8), (-1, 7.8), (-1.6, 7.4)
    )
    part.paint(GOLD, at_z(1.5, (-0.6, 6.9), (0.6, 6.9), (0, 7.6)))
    model.studs(ARMY, (-1, 1), 7.8, (-1, 1))
    lowered_arm(model, ARMY, UMBER)
    model.tile(ARMY, (-2.9, -1.6), (2.7, 3.9), (-0.6, 0.8))
    model.tile(ARMY, (-3.9, -2.9), (2.7, 3.5), (0, 1))
    model.tile(UMBER, (-4.4, -3.3), (3.3, 4.3), (0.5, 1.7))
    shoulder = (-2.6, 4.75, -0.3)
    aim = (-0.82, 0.15, 0.55)
    vent, tube, collar, muzzle = along(shoulder, aim, -7, -5.8, 1.9, 2.6)
    warhead, cone, tip = along(shoulder, aim, 3.1, 3.8, 5.2)
    model.rod(DARK, vent, tube, 1.2, 0.8)
    model.rod(GREY, tube, collar, 0.85)
    model.rod(DARK, collar, muzzle, 1.05)
    model.rod(GOLD, muzzle, warhead, 0.6, 0.85)
    model.rod(ARMY, warhead, cone, 0.85)
    model.rod(GOLD, cone, tip, 0.85, 0.08)
    return rect(-3.8, 3.8, -1.8, 2.3)


def pilot(model: Model) -> Outline:
    part = model.slope(GOLD, (-0.9, -0.6), (1.5, 4), (1.5, 3.5), (4.6, 3.9), (5.2, 5))
    part.lines(at_z(-0.6, (4.1, 3.85), (4.5, 4.8)))
    legs(model, DARK, ARMY)
    chest = torso(model, belt=DARK).paint(STEEL, at_z(1, *rect(-0.75, 0.75, 2.25, 3.2)))
    chest.spot(INK, (-0.33, 2.72, 1), 0.2).spot(FIRE, (0.33, 2.72, 1), 0.2)
    model.tile(GOLD, (-1.5, 1.65), (3.5, 3.9), (1, 1.3))
    smile(head(model, BRONZE)).paint(INK, at_z(1.4, *rect(-1.7, 1.7, 5.25, 5.7)))
    for x in (-0.7, 0.85):
        part = model.rod(GREY, (x, 5.5, 1.4), (x, 5.5, 1.7), 0.75)
        part.spot(GLASS, (x, 5.5, 1.7), 0.54)
        part.spot(INK, (x, 5.45, 1.7), 0.2)
    for x in both(1.7, 2.05):
        model.tile(ARMY, x, (4.3, 6.4), (-1.4, 1.3))
    model.rod(WHITE, (2.05, 5.3, 0), (2.45, 5.3, 0), 0.75).spot(GOLD, (2.45, 5.3, 0), 0.42, X)
    part = model.slope(
        ARMY, (-1.4, 1.45), (-2.05, 6.4), (2.05, 6.4), (1.8, 7.2), (1, 7.8), (-1, 7.8), (-1.8, 7.2)
    )
    part.paint(
        WHITE, at_z(1.45, (-1.3, 7.3), (0, 7.05), (1.3, 7.3), (0.8, 6.8), (0, 6.6), (-0.8, 6.8))
    )
    model.studs(ARMY, (-1, 1), 7.8, (-1, 1))
    lowered_arm(model, ARMY, BRONZE)
    arm(model, ARMY, -4, 4.1)
    wave(model, BRONZE, -4, 4.1, 28)
    return rect(-3.2, 3.4, -1.8, 2.3)


def worker(model: Model) -> Outline:
    legs(model, WOOD, ARMY)
    chest = torso(model, STEEL)
    chest.paint(
        ARMY,
        at_z(
            1,
            (-1.57, 2.03),
            (1.57, 2.03),
            (1.1, 2.6),
            (1.1, 3.87),
            (0.6, 3.87),
            (0.6, 3.2),
            (-0.6, 3.2),
            (-0.6, 3.87),
            (-1.1, 3.87),
            (-1.1, 2.6),
        ),
    )
    chest.spot(GOLD, (-0.85, 3.1, 1), 0.2)
    chest.spot(GOLD, (0.85, 3.1, 1), 0.2)
    chest.lines(at_z(1, (-0.45, 2.8), (-0.45, 2.3), (0.45, 2.3), (0.45, 2.8)))
    part = smile(face(head(model, FAIR), fierce=False))
    part.spot(PINK, (-1.2, 4.55, 1.4), 0.25)
    part.spot(PINK, (1.2, 4.55, 1.4), 0.25)
    part.paint(WOOD, at_x(1.7, (1, 6.4), (0.7, 5.3), (-1.27, 4.6), (-1.27, 6.4)))
    model.slope(WOOD, (-1, -0.2), (1.7, 6), (2.7, 5.9), (3.3, 4.9), (2.9, 3.9), (1.7, 5.2))
    part = model.loft(
        ARMY, at_y(6.3, *rect(-1.8, 1.8, -1.4, 1.5)), at_y(7.5, *rect(-1.5, 1.5, -1, 1.1))
    )
    part.paint(WHITE, [(-0.8, 6.7, 1.37), (0.8, 6.7, 1.37), (0.7, 7.3, 1.17), (-0.7, 7.3, 1.17)])
    model.loft(ARMY, at_z(1.5, *rect(-1.8, 1.8, 6.3, 6.55)), at_z(2.8, *rect(-1.5, 1.3, 6.7, 6.9)))
    model.studs(ARMY, (-0.5, 0.5), 7.5, (-0.5, 0.5))
    lowered_arm(model, STEEL, FAIR)
    model.tile(DARK, (2.3, 2.7), (1.1, 1.4), (-0.3, 0.8))
    part = model.tile(ARMY, (1.9, 3.5), (0, 1.1), (-1, 1.6))
    part.lines([(1.9, 0.75, 1.6), (3.5, 0.75, 1.6), (3.5, 0.75, -1)])
    part.spot(GOLD, (3.5, 0.6, 0.3), 0.25, X)
    arm(model, STEEL, -3.6, 3)
    spanner = Grip(model, FAIR, -3.6, 3, 20)
    spanner.slope(STEEL, 0.4, *rect(-0.3, 0.3, -1.4, -0.55))
    spanner.slope(STEEL, 0.4, *rect(-0.3, 0.3, 0.55, 2))
    spanner.slope(STEEL, 0.4, (-0.4, 2), (0.4, 2), (1.05, 2.7), (-1.05, 2.7))
    for side in (-1, 1):
        spanner.slope(
            STEEL,
            0.4,
            (side * 1.05, 2.7),
            (side * 1.05, 3.4),
            (side * 0.5, 3.9),
            (side * 0.45, 2.7),
        )
    return rect(-3.2, 4.4, -1.8, 2.4)


def flamethrower(model: Model) -> Outline:
    for x, z in ((1.2, -2.1), (2.7, -1.9)):
        bottom, band, above, shoulder, neck, valve = along((x, 0, z), Y, 1.6, 3.9, 4.5, 5.5, 6, 6.5)
        model.rod(GOLD, bottom, band, 0.8)
        model.rod(DARK, band, above, 0.83)
        model.rod(GOLD, above, shoulder, 0.8)
        model.rod(GOLD, shoulder, neck, 0.8, 0.35)
        model.rod(GREY, neck, valve, 0.28)
    hose = [(2.8, 1.6, -1.8), (3.3, 1.2, -0.6), (3.4, 1.3, 0.8), (3.2, 2.1, 2.1), (2.2, 2.8, 2.2)]
    for start, end in pairwise(hose):
        model.rod(DARK, start, end, 0.18)
    stride(model, RUBBER, ARMY)
    torso(model, belt=DARK)
    mask = head(model, DARK)
    for x in (-0.8, 0.8):
        mask.spot(STEEL, (x, 5.55, 1.4), 0.68).spot(INK, (x, 5.55, 1.4), 0.54)
        mask.spot(FIRE, (x, 5.55, 1.4), 0.46).spot(WHITE, (x - 0.15, 5.7, 1.4), 0.15)
    snout = model.rod(STEEL, (0, 4.5, 1.4), (0, 4.45, 2), 0.55)
    snout.lines(*(at_z(2, (x, 4.2), (x, 4.7)) for x in (-0.22, 0, 0.22)))
    model.tile(ARMY, (-2.05, 2.05), (6.4, 6.8), (-1.6, 1.7))
    helmet = model.loft(
        ARMY, at_y(6.8, *rect(-1.8, 1.8, -1.4, 1.4)), at_y(7.9, *rect(-1.3, 1.3, -1.1, 1.1))
    )
    helmet.paint(GOLD, at_z(1.3, (-0.3, 6.9), (0.3, 6.9), (0.45, 7.25), (0, 7.85), (-0.45, 7.25)))
    model.studs(ARMY, (-1, 1), 7.9, (-1, 1))
    model.brick(ARMY, (1.6, 2.9), (2.9, 3.9), (-0.7, 0.9))
    model.loft(ARMY, at_z(0, *rect(1.7, 2.8, 1.9, 2.9)), at_z(1.6, *rect(1.3, 2.3, 1.7, 2.6)))
    model.slope(ARMY, (-0.4, 1.5), (-1.6, 3.9), (-2.7, 3.8), (-2.9, 2.3), (-1.6, 2.3))
    gun = Grip(model, TAN, 1.1, 2.05, -8, z=2.2)
    gun.slope(DARK, 0.8, *rect(-1.6, 1, 0.55, 1.35))
    gun.slope(TAN, 1.2, *rect(-3, -1.9, -0.4, 0.5))
    barrel = model.rod(STEEL, *gun.at(0, (-1.6, 0.95), (-4, 0.95)), 0.45)
    for hole in gun.at(0.42, (-2.1, 1), (-2.7, 1), (-3.3, 1)):
        barrel.spot(INK, hole, 0.16)
    model.rod(DARK, *gun.at(0, (-4, 0.95), (-4.9, 0.95)), 0.45, 0.75)
    _flame(gun)
    return rect(-3.6, 4.6, -2.2, 2.6)


def _flame(gun: Grip) -> None:
    """Each tongue is a part, since parts are convex. The fire that is painted last joins them."""
    tongues = [
        [(-5, 1.3), (-6.6, 1), (-7.8, 2.4), (-7.9, 4.3), (-6.2, 3)],
        [(-5, 0.6), (-6.4, -0.4), (-7.8, -0.5), (-9.4, 0.2), (-6.6, 1.2)],
        [(-5, 0.6), (-7.6, 0.5), (-9.2, 1.4), (-10.2, 3), (-7.6, 2.6), (-5, 1.3)],
    ]
    for layer, tongue in enumerate(tongues):
        z = 0.05 * layer
        fire = gun.model.loft(FIRE, gun.at(z, *tongue), gun.at(z + 0.02, *tongue))
    blaze = [
        (-5.05, 0.7),
        (-6.5, -0.1),
        (-8.3, 0.1),
        (-7.9, 1),
        (-7.4, 3.1),
        (-6.2, 2.7),
        (-5.05, 1.25),
    ]
    fire.paint(FIRE, gun.at(0.12, *blaze))
    heart = [
        (-5.1, 0.75),
        (-6.5, 0.2),
        (-8, 0.2),
        (-7.4, 0.8),
        (-8.9, 2.1),
        (-7.2, 1.9),
        (-7.2, 2.9),
        (-6.2, 2.2),
        (-5.1, 1.15),
    ]
    fire.paint(GOLD, gun.at(0.12, *heart))
    fire.paint(
        WHITE, gun.at(0.12, (-5.1, 0.85), (-6.2, 0.7), (-7.1, 1.3), (-6.1, 1.45), (-5.1, 1.05))
    )
