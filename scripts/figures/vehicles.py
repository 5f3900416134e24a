"""Things that drive, sail or fly. They face right."""

from .geometry import Ring, X
from .model import Model, Outline, at_x, at_y, at_z, both, rect, turned
from .palette import ARMY, DARK, FIRE, GLASS, GOLD, GREY, INK, RUBBER, SEA, STEEL, TAN, WHITE, WOOD


def car(model: Model) -> Outline:
    for z in both(1.6, 2.7):
        model.wheel(-2.6, z, 1.45)
        model.wheel(2.7, z, 1.25)
    model.tile(DARK, (-4, 4.3), (0.8, 1.4), (-1.6, 1.6))
    body = model.tile(ARMY, (-4.2, 4.3), (1.4, 2.9), (-1.6, 1.6))
    body.spot(WHITE, (-0.1, 2.15, 1.6), 0.58).paint(INK, at_x(4.3, *rect(-0.55, 0.55, 1.8, 2.65)))
    for z in (1.08, -1.08):
        model.rod(GOLD, (4.3, 2.3, z), (4.55, 2.3, z), 0.42)
    model.tile(STEEL, (4.3, 4.9), (0.9, 1.55), (-1.9, 1.9))
    model.studs(ARMY, (2.2, 4.2), 2.9, (-1.5, 1.5))
    cabin = model.slope(GLASS, (-1.5, 1.5), (-2.3, 2.9), (1.8, 2.9), (0.8, 4.5), (-2, 4.5))
    cabin.paint(ARMY, at_z(1.5, (-2.3, 2.9), (-1.3, 2.9), (-1.3, 4.5), (-2, 4.5)))
    cabin.paint("#fffa", at_z(1.5, (-0.8, 3), (-0.2, 3), (0.5, 4.4), (-0.1, 4.4)))
    cabin.lines(at_z(1.5, (1.8, 2.9), (0.8, 4.5)), width=6)
    model.brick(ARMY, (-2.2, 1), (4.5, 4.9), (-1.6, 1.6))
    for z in both(0.7, 1.1):
        model.slope(DARK, z, (-4, 2.9), (-3.3, 2.9), (-4, 4.1), (-4.6, 4.1))
    model.brick(GOLD, (-5, -3.8), (4.1, 4.5), (-2, 2))
    return rect(-5, 5.4, -2.8, 3.5)


def tank(model: Model) -> Outline:
    for z in both(1.4, 2.8):
        track = model.slope(
            RUBBER,
            z,
            (-3.5, 0),
            (3.3, 0),
            (4.3, 0.9),
            (4.3, 1.5),
            (3.9, 1.9),
            (-4, 1.9),
            (-4.4, 1.5),
            (-4.4, 0.9),
        )
        if min(z) > 0:
            for x in (-3.1, -1.55, 0, 1.55, 3.1):
                track.spot(GREY, (x, 0.95, 2.8), 0.66).spot(INK, (x, 0.95, 2.8), 0.22)
    model.slope(DARK, (-1.4, 1.4), (-4, 0.6), (3.3, 0.6), (4, 1.9), (-4, 1.9))
    hull = model.slope(ARMY, (-2.9, 2.9), (-4.4, 1.9), (4.4, 1.9), (4.4, 2.2), (3.1, 3), (-4.1, 3))
    for x in (-3.4, -2.6, -1.8):
        hull.paint(GOLD, at_z(2.9, (x, 2.05), (x + 0.45, 2.05), (x + 0.85, 2.85), (x + 0.4, 2.85)))
    for z in (2, -2):
        model.rod(GOLD, (3.9, 2.65, z), (4.4, 2.65, z), 0.36)
    hull.lines(*(at_z(2.9, (x, 1.9), (x, 3)) for x in (-0.3, 2)), width=2)
    model.studs(ARMY, (-4, 3), 3, (1.9, 2.9))
    model.studs(ARMY, (2, 3), 3, (-2.9, 1.9))
    turret = model.slope(
        ARMY, (-1.6, 1.6), (-2.8, 3), (1.3, 3), (1.6, 4), (1.2, 5.2), (-2.6, 5.2), (-3.1, 4.2)
    )
    turret.paint(
        WHITE, at_z(1.6, (-1.7, 4.8), (-1, 4.8), (-0.3, 4.2), (-1, 3.6), (-1.7, 3.6), (-1, 4.2))
    )
    model.studs(ARMY, (-0.8, 1.2), 5.2, (-1.5, 1.5))
    model.rod(DARK, (-1.7, 5.2, 0.3), (-1.7, 5.7, 0.3), 0.85)
    model.studs(DARK, (-2.2, -1.2), 5.7, (-0.2, 0.8))
    model.rod(DARK, (1.5, 4.3, 0), (2.5, 4.5, 0), 0.75)
    model.rod(STEEL, (2.5, 4.5, 0), (6, 5.2, 0), 0.45)
    model.rod(DARK, (6, 5.2, 0), (7, 5.4, 0), 0.68).spot(INK, (7, 5.4, 0), 0.42, (0.98, 0.2, 0))
    return rect(-5.2, 5.2, -3.2, 3.7)


def ship(model: Model) -> Outline:
    model.tile(SEA, (-5.5, 5.5), (0, 0.4), (-2.4, 3))
    for x in ((-5.4, -3.4), (-1.5, 0.5), (3.4, 5.4)):
        model.brick(WHITE, x, (0.4, 0.7), (2, 3))
    model.loft(
        WOOD,
        at_y(0.4, (-3.8, -1.2), (2, -1.2), (3.8, 0), (2, 1.2), (-3.8, 1.2)),
        at_y(2, (-4.5, -1.7), (2.6, -1.7), (5.2, 0), (2.6, 1.7), (-4.5, 1.7)),
    )
    part = model.wedge(ARMY, (2, 3), (-4.5, -1.7), (2.6, -1.7), (5.2, 0), (2.6, 1.7), (-4.5, 1.7))
    part.paint(TAN, at_y(3, (-4.2, -1.4), (2.5, -1.4), (4.6, 0), (2.5, 1.4), (-4.2, 1.4)))
    for x in (-1.4, 0, 1.4):
        model.rod(DARK, (x, 2.45, 1.7), (x, 2.45, 2.4), 0.36).spot(INK, (x, 2.45, 2.4), 0.2)
    cabin = model.brick(ARMY, (-4.8, -2.6), (3, 4.3), (-1.7, 1.7))
    for x in (-4.45, -3.55):
        cabin.paint(GOLD, at_z(1.7, *rect(x, x + 0.6, 3.3, 4)))
    model.studs(TAN, (1.6, 3.6), 3, (-0.5, 0.5))
    model.rod(WOOD, (4.6, 3.1, 0), (7, 4, 0), 0.2)
    model.rod(WOOD, (0, 3, 0), (0, 10, 0), 0.22)
    sail = model.slope(
        WHITE, (0.3, 0.45), (-2.2, 4.7), (2.5, 4.4), (2.9, 6.3), (2.3, 8.4), (-2.1, 8.4)
    )
    sail.paint(ARMY, at_z(0.45, (-2.13, 7.3), (2.56, 7.3), (2.85, 6.3), (2.75, 5.7), (-2.15, 5.8)))
    sail.spot(INK, (0.4, 6.5, 0.45), 1.1)
    sail.spot(GOLD, (0.4, 6.5, 0.45), 1)
    sail.paint(INK, at_z(0.45, (0.4, 7.2), (0.85, 6.5), (0.4, 5.8), (-0.05, 6.5)))
    model.rod(WOOD, (-2.6, 8.55, 0.4), (2.8, 8.55, 0.4), 0.18)
    model.flag(-0.2, 10, 0, -2.4, 1.2)
    model.slope(WHITE, (-0.06, 0.06), (3.7, 4), (6.7, 4.3), (3.3, 8))
    return ()


def flyer(model: Model) -> Outline:
    for side in (1, -1):
        wing = model.wedge(
            ARMY,
            (2.5, 3),
            (1.4, side * 1.1),
            (-2, side * 5.6),
            (-3.8, side * 5.6),
            (-3.2, side * 1.1),
        )
        wing.paint(
            WHITE,
            at_y(
                3,
                (-1.05, side * 4.3),
                (-1.55, side * 4.95),
                (-3.68, side * 4.95),
                (-3.6, side * 4.3),
            ),
        )
        model.studs(ARMY, (-3, -1), 3, sorted((side * 2.3, side * 4.2)))
        model.rod(STEEL, (-3.6, 2.8, side * 5.95), (-0.6, 2.8, side * 5.95), 0.36)
        model.rod(GOLD, (-0.6, 2.8, side * 5.95), (0.5, 2.8, side * 5.95), 0.36, 0.05)
        part = model.slope(
            ARMY, sorted((side * 0.75, side * 1.1)), (-4.2, 4), (-2.2, 4), (-4, 6.4), (-5, 6.4)
        )
        part.paint(
            GOLD,
            at_z(
                max(side * 0.75, side * 1.1), (-4.76, 5.7), (-3.5, 5.7), (-4, 6.36), (-4.97, 6.36)
            ),
        )
    model.rod(GREY, (-4.4, 3.6, 1.7), (-1.8, 3.6, 1.7), 0.6).spot(INK, (-1.8, 3.6, 1.7), 0.4, X)
    model.rod(FIRE, (-6.6, 3.6, 1.7), (-4.4, 3.6, 1.7), 0.05, 0.5)
    part = model.tile(WHITE, (-4.2, 3), (2.2, 4), (-1.1, 1.1))
    part.paint(ARMY, at_z(1.1, (1.6, 2.35), (2.3, 2.35), (2.95, 3.95), (2.25, 3.95)))
    model.studs(WHITE, (-2.2, -0.2), 4, (-1, 1))
    model.loft(GLASS, at_y(4, *rect(-0.1, 3, -0.9, 0.9)), at_y(5.1, *rect(0.3, 1.7, -0.6, 0.6)))
    model.loft(ARMY, at_x(3, *rect(-1.1, 1.1, 2.3, 4)), at_x(5.6, *rect(-0.5, 0.5, 2.5, 3.2)))
    model.loft(DARK, at_x(5.6, *rect(-0.5, 0.5, 2.5, 3.2)), at_x(6.8, *rect(-0.05, 0.05, 2.6, 2.7)))
    return ()


def helicopter(model: Model) -> Outline:
    for z in both(1.5, 1.9):
        model.tile(DARK, (-2, 3.2), (0, 0.4), z)
        model.slope(DARK, z, (3.2, 0), (4.1, 0.6), (3.9, 0.9), (3.2, 0.4))
        for x in (-1.1, 1.8):
            model.rod(GREY, (x, 0.4, sum(z) / 2), (x, 1.4, sum(z) / 3), 0.2)
    cabin = model.slope(
        ARMY, (-1.5, 1.5), (-1.6, 1.4), (1.6, 1.4), (1.6, 4.6), (-2.4, 4.6), (-2.6, 2.8)
    )
    cabin.paint(INK, at_z(1.5, *rect(-0.7, 1.2, 2.9, 4.3)))
    cabin.paint(GLASS, at_z(1.5, *rect(-0.6, 1.1, 3, 4.2)))
    cabin.paint(GOLD, at_z(1.5, (-1.9, 1.9), (1.57, 1.9), (1.57, 2.4), (-2.25, 2.4)))
    part = model.slope(
        ARMY, (-1.5, 1.5), (1.6, 1.4), (3.6, 1.4), (4.4, 2.1), (4.4, 2.7), (1.6, 2.7)
    )
    part.paint(GOLD, at_z(1.5, (1.63, 1.9), (4.1, 1.9), (4.37, 2.4), (1.63, 2.4)))
    part.spot(GOLD, (4.4, 2.4, 0), 0.25, X)
    part = model.slope(
        GLASS, (-1.45, 1.45), (1.6, 2.7), (4.3, 2.7), (3.7, 3.9), (2.7, 4.6), (1.6, 4.6)
    )
    part.paint("#fffa", at_z(1.45, (1.9, 2.8), (2.4, 2.8), (3, 4.2), (2.6, 4.4)))
    model.loft(
        ARMY, at_x(-2.5, *rect(-0.8, 0.8, 2.9, 4.4)), at_x(-6.6, *rect(-0.35, 0.35, 3.8, 4.4))
    )
    model.studs(ARMY, (-5.6, -2.6), 4.4, (-0.5, 0.5))
    model.slope(ARMY, (-0.3, 0.3), (-6.6, 3.6), (-6.6, 4.6), (-7.5, 6.2), (-8.3, 6.2), (-7.7, 3.6))
    for angle, z in ((35, (0.3, 0.45)), (125, (0.45, 0.65))):
        model.slope(WHITE, z, *turned(-7.2, 4.4, angle, *rect(-1.3, 1.3, -0.2, 0.2)))
    model.rod(GOLD, (-7.2, 4.4, 0.65), (-7.2, 4.4, 0.9), 0.3)
    model.studs(ARMY, (-2.3, 1.6), 4.6, (0.6, 1.5))
    model.tile(GREY, (-1.6, 1), (4.6, 5.3), (-0.7, 0.6))
    model.rod(DARK, (-0.2, 5.3, 0), (-0.2, 6.4, 0), 0.3)
    for angle in (-8, 82, 172, 262):
        part = model.wedge(
            DARK,
            (6.4, 6.6),
            *turned(-0.2, 0, angle, (0.4, -0.25), (5.6, -0.5), (5.6, 0.5), (0.4, 0.25)),
        )
        part.paint(GOLD, at_y(6.6, *turned(-0.2, 0, angle, *rect(4.7, 5.5, -0.44, 0.44))))
    model.rod(GOLD, (-0.2, 6.4, 0), (-0.2, 6.9, 0), 0.55)
    return ()


def submarine(model: Model) -> Outline:
    model.tile(SEA, (-6.4, 6), (0, 0.4), (-2.2, 2.8))
    for x in ((-6.2, -4.2), (-1, 1), (3.9, 5.9)):
        model.brick(WHITE, x, (0.4, 0.7), (1.8, 2.8))

    def frame(x: float, size: float) -> Ring:
        """A cross-section of the hull: an octagon."""
        corners = [
            (-1, -1.8),
            (1, -1.8),
            (1.7, -0.9),
            (1.7, 0.9),
            (1, 1.8),
            (-1, 1.8),
            (-1.7, 0.9),
            (-1.7, -0.9),
        ]
        return at_x(x, *[(size * z, 2.2 + size * y) for z, y in corners])

    hull = model.loft(ARMY, frame(-2.8, 1), frame(3.2, 1))
    for x in (-1.7, 0.2, 2.1):
        hull.spot(INK, (x, 2.2, 1.7), 0.76)
        hull.spot(GOLD, (x, 2.2, 1.7), 0.68)
        hull.spot(INK, (x, 2.2, 1.7), 0.48)
        hull.spot(GLASS, (x, 2.2, 1.7), 0.41)
    model.loft(ARMY, frame(3.2, 1), frame(4.7, 0.75))
    model.loft(STEEL, frame(4.7, 0.75), frame(5.6, 0.35))
    model.loft(ARMY, frame(-5.6, 0.3), frame(-2.8, 1))
    model.slope(GOLD, (-0.15, 0.15), (-5.4, 2.85), (-3.9, 3.5), (-5, 4.9), (-5.8, 4.9))
    model.rod(DARK, (-6.6, 2.2, 0), (-5.6, 2.2, 0), 0.25)
    for side in (-1, 1):
        model.slope(
            GOLD,
            (0.25, 0.4),
            (-6.5, 2.2),
            (-6.9, 2.2 + side * 1.2),
            (-6.5, 2.2 + side * 1.5),
            (-6.1, 2.2 + side * 1.2),
        )
    model.studs(ARMY, (1.2, 3.2), 4, (-1, 1))
    part = model.slope(ARMY, (-0.8, 0.8), (-2.2, 4), (1.1, 4), (0.9, 5.6), (-1.6, 5.6))
    part.paint(WHITE, at_z(0.8, (-1.9, 4.7), (0.98, 4.7), (0.93, 5.1), (-1.76, 5.1)))
    model.studs(ARMY, (-1.5, -0.5), 5.6, (-0.5, 0.5))
    model.rod(GREY, (0.2, 5.6, 0), (0.2, 7, 0), 0.25)
    model.rod(GREY, (-0.15, 7.25, 0), (1.3, 7.25, 0), 0.42).spot(GLASS, (1.3, 7.25, 0), 0.3, X)
    return ()
