"""Robots and artillery."""

from .geometry import X, along
from .model import Model, Outline, Span, at_x, at_y, at_z, both, rect, turned
from .palette import ARMY, DARK, FIRE, GLASS, GOLD, GREY, INK, STEEL, TAN, WHITE, WOOD

_CHEVRON = [(-0.7, 0.55), (0, 0.55), (0.7, 0), (0, -0.55), (-0.7, -0.55), (0, 0)]


def robot(model: Model) -> Outline:
    for x in both(0.5, 2.1):
        model.tile(ARMY, x, (0, 0.9), (-1, 1.5))
        model.rod(GREY, (sum(x) / 2.3, 0.9, 0.2), (sum(x) / 2.3, 2.2, 0.2), 0.45)
    chest = model.slope(
        ARMY, (-1.1, 1.2), (-1.6, 2.2), (1.6, 2.2), (2.1, 3.2), (2.1, 5.1), (-2.1, 5.1), (-2.1, 3.2)
    )
    chest.paint(INK, at_z(1.2, *rect(-1.35, 1.35, 3.3, 4.7)))
    chest.lines(*(at_z(1.2, (x, 2.5), (x, 2.95)) for x in (-0.6, 0, 0.6)), width=6)
    for x, colour in ((-0.8, GOLD), (0, GLASS), (0.8, FIRE)):
        chest.spot(colour, (x, 4, 1.2), 0.3)
    model.rod(DARK, (0, 5.1, 0), (0, 5.7, 0), 0.7)
    skull = model.tile(STEEL, (-1.5, 1.5), (5.7, 7.8), (-1, 1.2))
    skull.paint(INK, at_z(1.2, *rect(-1.25, 1.25, 6.55, 7.55)))
    skull.spot(GLASS, (-0.62, 7.05, 1.2), 0.36)
    skull.spot(GLASS, (0.62, 7.05, 1.2), 0.36)
    skull.lines(at_z(1.2, (-0.6, 6.12), (0.6, 6.12)), width=7)
    model.rod(ARMY, (1.5, 6.8, 0.1), (1.9, 6.8, 0.1), 0.55)
    model.rod(GREY, (0, 7.8, 0), (0, 8.8, 0), 0.12)
    model.rod(GOLD, (0, 8.8, 0), (0, 9.3, 0), 0.35)
    for x in both(2.1, 3.3):
        model.brick(ARMY, x, (4, 5.2), (-0.7, 0.9))
    for wrist, angle, shoulder in (((3.9, 3.1), 208, 2.8), ((-4.4, 4.9), 35, -3.2)):
        model.rod(GREY, (shoulder, 4.2, 0.2), (*wrist, 0.2), 0.38)
        model.slope(DARK, (-0.3, 0.8), *turned(*wrist, angle, *rect(-0.75, 0.75, 0, 0.6)))
        for side in (-1, 1):
            claw = [(side * 0.3, 0.6), (side * 0.75, 0.6), (side * 1.25, 1.3), (side * 0.75, 2)]
            model.slope(GOLD, (0, 0.6), *turned(*wrist, angle, *claw))
    return rect(-3.6, 4, -1.9, 2.4)


def catapult(model: Model) -> Outline:
    for z in both(1.1, 1.9):
        model.tile(ARMY, (-4, 4), (0.9, 1.9), z)
        model.studs(ARMY, (-2, 0), 1.9, z)
        model.tile(WOOD, (0.6, 1.5), (1.9, 5), z)
        model.slope(WOOD, z, (1.5, 3.6), (3, 1.9), (3.9, 1.9), (1.5, 4.6))
    for z in both(1.9, 2.4):
        for x in (-2.8, 2.8):
            cartwheel(model, x, z, 1.2)
    for x in (-4, 3.1):
        model.tile(WOOD, (x, x + 0.9), (1, 1.8), (-1.1, 1.1))
    model.rod(TAN, (0, 1.6, -1.1), (0, 1.6, 1.1), 0.55)
    model.brick(ARMY, (0.5, 1.6), (5, 5.9), (-2.1, 2.1))
    beam = (-0.3, 1.9, -38)
    model.slope(WOOD, (-0.4, 0.4), *turned(*beam, *rect(-5.8, 0, -0.35, 0.35)))
    model.slope(ARMY, (-1, 1), *turned(*beam, (-6, 0.35), (-4.2, 0.35), (-3.9, 1.1), (-6.3, 1.1)))
    model.slope(
        GREY,
        (-0.7, 0.7),
        *turned(*beam, (-5.8, 1.1), (-4.4, 1.1), (-4.1, 1.9), (-4.6, 2.7), (-5.5, 2.8), (-6.1, 2)),
    )
    model.rod(WOOD, (1.05, 5.9, -1.1), (1.05, 8, -1.1), 0.12)
    model.flag(1.15, 8, -1.1, 2.2, 1.2)
    return rect(-5, 5, -2.8, 3.3)


def cannon(model: Model) -> Outline:
    for z in both(1.3, 1.9):
        cartwheel(model, 0.4, z, 2.1)
    model.slope(
        ARMY, (-1, 1), (-4.6, 0), (-3.4, 0), (1.4, 1.8), (1.4, 3.3), (-1.4, 2.9), (-4.6, 0.9)
    )
    model.brick(ARMY, (-5.8, -4.6), (0, 0.9), (-1, 1))
    aim = (0.96, 0.28, 0)
    knob, breech, ring, chase, lip, muzzle = along((0, 4.1, 0), aim, -3.7, -2.5, 0.6, 1.1, 4.6, 5.4)
    model.rod(GOLD, knob, breech, 0.45)
    model.rod(ARMY, breech, ring, 1.2)
    model.rod(GOLD, ring, chase, 1.25)
    model.rod(DARK, chase, lip, 1.05, 0.85)
    model.rod(GOLD, lip, muzzle, 1.08).spot(INK, muzzle, 0.7, aim)
    return rect(-5.6, 3.8, -2.3, 2.5)


def turret(model: Model) -> Outline:
    model.brick(GREY, (-3.5, 3.5), (0, 0.5), (2.5, 3.5))
    model.tile(GREY, (-3.5, 3.5), (0, 0.5), (-3, 2.5))
    base = model.loft(
        STEEL, at_y(0.5, *rect(-3, 3, -2.4, 2.4)), at_y(2.4, *rect(-2.3, 2.3, -1.9, 1.9))
    )
    base.paint(GOLD, [(-2.55, 1.6, 2.11), (2.55, 1.6, 2.11), (2.3, 2.35, 1.91), (-2.3, 2.35, 1.91)])
    for x in (-2.2, -1, 0.2, 1.4):
        base.paint(
            INK,
            [(x, 1.6, 2.11), (x + 0.55, 1.6, 2.11), (x + 0.9, 2.35, 1.91), (x + 0.35, 2.35, 1.91)],
        )
    model.rod(DARK, (0, 2.4, 0), (0, 3.2, 0), 1.5)
    housing = model.slope(
        ARMY, (-1.8, 1.8), (-2.4, 3.2), (2, 3.2), (2.2, 4.2), (1.4, 6.2), (-1.9, 6.2), (-2.7, 5)
    )
    housing.spot(INK, (-0.3, 4.7, 1.8), 0.95)
    housing.spot(STEEL, (-0.3, 4.7, 1.8), 0.85)
    housing.spot(GOLD, (-0.3, 4.7, 1.8), 0.5)
    model.studs(ARMY, (-0.7, 1.3), 6.2, (-1.5, 1.5))
    model.rod(GREY, (-1.4, 6.2, -0.8), (-1.4, 8, -0.8), 0.1)
    model.rod(FIRE, (-1.4, 8, -0.8), (-1.4, 8.4, -0.8), 0.27)
    for z in (-0.95, 0.95):
        aim = (0.92, 0.39, 0)
        breech, barrel, lip, muzzle = along((1.85, 5.1, z), aim, 0, 1.2, 4, 4.9)
        model.rod(DARK, breech, barrel, 0.65)
        model.rod(STEEL, barrel, lip, 0.36)
        model.rod(DARK, lip, muzzle, 0.55).spot(INK, muzzle, 0.33, aim)
    return ()


def cartwheel(model: Model, x: float, z: Span, radius: float) -> None:
    far, near = z
    hub = (x, radius, near)
    wheel = model.rod(DARK, (x, radius, far), hub, radius).spot(TAN, hub, radius * 0.8)
    spokes = (
        at_z(near, *turned(x, radius, angle, (-radius * 0.8, 0), (radius * 0.8, 0)))
        for angle in range(20, 200, 45)
    )
    wheel.lines(*spokes, width=4).spot(INK, hub, radius * 0.3).spot(GOLD, hub, radius * 0.22)


def mech(model: Model) -> Outline:
    for z, step in zip(both(1, 2.2), (-0.8, 1.5), strict=True):
        _mech_leg(model, z, step)
    model.tile(DARK, (-1.2, 1), (4, 5.4), (-1, 1))
    body = model.slope(
        ARMY, (-1.9, 1.9), (-2.4, 5.4), (1.8, 5.4), (3.2, 6.2), (3.2, 7), (-2.8, 7), (-2.8, 6.2)
    )
    body.paint(GOLD, at_x(3.2, *rect(-1.85, 1.85, 6.25, 6.95)))
    for z in (-1.6, -0.6, 0.4):
        body.paint(INK, at_x(3.2, (z, 6.25), (z + 0.5, 6.25), (z + 1, 6.95), (z + 0.5, 6.95)))
    model.brick(ARMY, (-2.8, 0.4), (7, 8.9), (-1.9, 1.9))
    canopy = model.loft(
        GLASS, at_y(7, *rect(0.4, 3.1, -1.6, 1.6)), at_y(8.6, *rect(0.4, 1.7, -1.1, 1.1))
    )
    canopy.paint("#fffa", [(2.95, 7.2, 0.9), (2.95, 7.2, 0.4), (1.85, 8.4, -0.3), (1.85, 8.4, 0.2)])
    canopy.lines([(3.1, 7, 1.6), (1.7, 8.6, 1.1)], width=4)
    for side in (-1, 1):
        shoulder = model.tile(WHITE, (-2.2, 0.2), (7, 8.6), sorted((side * 1.9, side * 3.7)))
        shoulder.paint(ARMY, at_z(max(side * 1.9, side * 3.7), *turned(-1, 7.8, 0, *_CHEVRON)))
        model.tile(DARK, (-2, 0.8), (5.7, 7), sorted((side * 2.3, side * 3.6)))
        breech, barrel, lip, muzzle = along((0, 6.3, side * 2.95), X, 0.8, 1.6, 4, 4.8)
        model.rod(GOLD, breech, barrel, 0.62)
        model.rod(STEEL, barrel, lip, 0.4)
        model.rod(DARK, lip, muzzle, 0.58).spot(INK, muzzle, 0.36, X)
        rack = model.brick(ARMY, (-2.4, 0), (8.6, 10.2), sorted((side * 1.9, side * 3.9)))
        for y in (9, 9.8):
            for z in (side * 2.45, side * 3.35):
                rack.spot(INK, (0, y, z), 0.36, X).spot(GOLD, (0, y, z), 0.26, X)
    return rect(-3.8, 4.8, -3.2, 3.4)


def _mech_leg(model: Model, z: Span, step: float) -> None:
    """Its knee bends backwards, like a bird's."""
    far, near = z
    foot = [(-1.7, 0), (2, 0), (2, 0.4), (1, 1.1), (-1.2, 1.1), (-1.7, 0.6)]
    model.slope(ARMY, (far - 0.3, near + 0.3), *turned(step, 0, 0, *foot))
    for toe in (far - 0.25, near - 0.45):
        model.slope(GOLD, (toe, toe + 0.7), *turned(step, 0, 0, (2, 0), (2.7, 0), (2, 0.45)))
    knee = step / 2 - 1.7
    model.slope(
        GREY,
        (far + 0.15, near - 0.15),
        (step - 0.7, 1.1),
        (step + 0.6, 1.1),
        (knee + 0.6, 3),
        (knee - 0.5, 2.5),
    )
    model.slope(ARMY, z, (knee - 0.6, 3.2), (knee + 0.5, 2.4), (1, 4.3), (0.6, 5.2), (-0.7, 5.2))
    hub = (knee, 2.8, near + 0.25)
    model.rod(DARK, (knee, 2.8, near), hub, 0.75).spot(GOLD, hub, 0.36)
