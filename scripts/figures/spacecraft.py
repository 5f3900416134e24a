"""Things that fly between worlds. They face right."""

from .geometry import EYE, Point, Ring, X, Y, add, along, cross
from .model import Model, Outline, at_x, at_y, at_z, rect, turned
from .palette import ARMY, DARK, FIRE, GINGER, GLASS, GOLD, GREY, INK, SKIN, STEEL, WHITE
from .solids import Solid


def dropship(model: Model) -> Outline:
    hold = model.slope(ARMY, (-1.8, 1.8), (-2.4, 1), (2.6, 1), (2.6, 4.6), (-4.4, 4.6), (-4.4, 3))
    hold.paint(GOLD, at_z(1.8, *rect(-1.1, 2.3, 1.1, 3.9)))
    hold.paint(INK, at_z(1.8, *rect(-0.8, 2, 1.1, 3.6)))
    hold.paint(WHITE, at_z(1.8, *rect(-0.1, 1.3, 1.1, 1.8)))
    hold.paint(ARMY, at_z(1.8, (-0.25, 2.9), (1.45, 2.9), (1.1, 3.45), (0.1, 3.45)))
    _passenger(hold, 0.6, 1.85, 1.8)
    ramp = model.loft(
        GREY, at_z(1.8, *rect(-0.9, 2.1, 0.9, 1.2)), at_z(4.2, *rect(-0.9, 2.1, 0.1, 0.4))
    )
    ramp.lines(*([(-0.9, y, z), (2.1, y, z)] for y, z in ((1, 2.4), (0.8, 3), (0.6, 3.6))))
    chin = model.loft(
        WHITE, at_x(2.6, *rect(-1.8, 1.8, 1, 2.9)), at_x(6, *rect(-1.1, 1.1, 1.6, 2.7))
    )
    for z in (-0.6, 0.6):
        chin.spot(INK, (6, 2.15, z), 0.38, X).spot(GOLD, (6, 2.15, z), 0.3, X)
    cockpit = model.loft(
        GLASS,
        [(2.6, 2.9, -1.7), (5.8, 2.7, -1.1), (5.8, 2.7, 1.1), (2.6, 2.9, 1.7)],
        at_y(4.4, (2.6, -1.4), (4.3, -1), (4.3, 1), (2.6, 1.4)),
    )
    cockpit.lines([(5.8, 2.7, 1.1), (4.3, 4.4, 1)], [(5.8, 2.7, 0), (4.3, 4.4, 0)], width=4)
    model.brick(ARMY, (2.6, 4.5), (4.4, 4.75), (-1.2, 1.2))
    model.studs(ARMY, (-1.4, 2.6), 4.6, (-1.5, 1.5))
    model.loft(WHITE, at_x(-4.4, *rect(-1, 1, 3.2, 4.6)), at_x(-7.2, *rect(-0.5, 0.5, 4.4, 5.1)))
    model.slope(ARMY, (-0.25, 0.25), (-7.2, 5.1), (-5.2, 4.75), (-6.6, 7), (-7.8, 7))
    model.brick(GOLD, (-7.9, -6.5), (7, 7.35), (-2, 2))
    model.tile(WHITE, (-4.2, -1.8), (4.6, 5.1), (-3.4, 3.4))
    model.studs(WHITE, (-4, -2), 5.1, (-3, 3))
    for z in (-4.5, 4.5):
        _lift_jet(model, (-3, 3.7, z))
    return ()


def _passenger(part: Solid, x: float, chin: float, z: float) -> None:
    """A face that looks out of a door or a window."""
    part.paint(SKIN, at_z(z, *turned(x, chin, 0, *rect(-0.65, 0.65, 0, 1.1))))
    for eye in (-0.3, 0.3):
        part.paint(INK, at_z(z, *turned(x + eye, chin, 0, *rect(-0.1, 0.1, 0.52, 0.9))))
    part.lines(at_z(z, *turned(x, chin, 0, (-0.28, 0.33), (0, 0.2), (0.28, 0.33))))


def _lift_jet(model: Model, foot: Point) -> None:
    nozzle, bottom, band, lip, top = along(foot, Y, -0.6, 0, 1.5, 1.9, 2.3)
    model.rod(DARK, nozzle, bottom, 0.85, 1.1)
    model.rod(ARMY, bottom, band, 1.25)
    model.rod(GOLD, band, lip, 1.28)
    model.rod(STEEL, lip, top, 1.25, 1.1).spot(INK, top, 0.85, Y).spot(GREY, top, 0.3, Y)
    _exhaust(model, nozzle, (0, -1, 0), 0.75, 2.8)


def _exhaust(model: Model, nozzle: Point, aim: Point, radius: float, length: float) -> None:
    """A cone of fire with a bright core."""
    flame = model.rod(FIRE, nozzle, add(nozzle, aim, length), radius, 0.05)
    across = cross(aim, EYE)
    core = [*along(nozzle, across, -radius / 2, radius / 2), add(nozzle, aim, length * 0.7)]
    flame.paint(GOLD, core)


def starship(model: Model) -> Outline:
    for side in (-1, 1):
        _starship_flank(model, side)
    hull = model.slope(WHITE, (-1.7, 1.7), (-5.4, 1.4), (3.4, 1.4), (3.4, 3.6), (-5.4, 3.6))
    hull.paint(INK, at_z(1.7, *rect(-0.6, 3.1, 2.75, 3.35)))
    for x in (-0.45, 0.45, 1.35, 2.25):
        hull.paint(GLASS, at_z(1.7, *rect(x, x + 0.7, 2.85, 3.25)))
    hull.spot(INK, (3.4, 2.5, 0), 0.8, X)
    model.rod(DARK, (3.4, 2.5, 0), (4.6, 2.5, 0), 0.75)
    model.rod(GLASS, (4.6, 2.5, 0), (6.6, 2.5, 0), 0.5, 0.2)
    model.slope(ARMY, (-1.3, 1.3), (-5.2, 3.6), (3, 3.6), (1.4, 4.4), (-5.2, 4.4))
    model.studs(ARMY, (-1.6, 1.4), 4.4, (-1.1, 1.1))
    neck = model.slope(STEEL, (-0.6, 0.6), (-4.6, 4.4), (-1.8, 4.4), (-3.2, 6.2), (-5, 6.2))
    neck.paint(GOLD, at_z(0.6, (-4.68, 4.9), (-2.22, 4.9), (-2.6, 5.4), (-4.8, 5.4)))
    model.rod(WHITE, (-3.8, 6.2, 0), (-3.8, 6.6, 0), 1.5, 2.3)
    model.rod(ARMY, (-3.8, 6.6, 0), (-3.8, 7, 0), 2.3)
    model.rod(GLASS, (-3.8, 7, 0), (-3.8, 7.7, 0), 1.4, 1)
    model.rod(ARMY, (-3.8, 7.7, 0), (-3.8, 7.9, 0), 1)
    model.studs(ARMY, (-4.3, -3.3), 7.9, (-0.5, 0.5))
    return ()


def _starship_flank(model: Model, side: int) -> None:
    """A prong of its forked bow, a wing and an engine."""

    def across(near: float, far: float) -> list[float]:
        return sorted((side * near, side * far))

    model.loft(
        ARMY,
        at_x(3.4, *rect(*across(0.9, 2.9), 1.3, 3)),
        at_x(7.2, *rect(*across(1.2, 2.2), 1.7, 2.6)),
    )
    model.loft(
        GOLD,
        at_x(7.2, *rect(*across(1.2, 2.2), 1.7, 2.6)),
        at_x(8.8, *rect(*across(1.3, 1.5), 2, 2.2)),
    )
    model.brick(ARMY, (-0.6, 3.4), (1.3, 2.4), across(1.7, 2.9))
    wing = [(-5.2, 1.7), (-0.6, 1.7), (-0.6, 2.9), (-3.4, 4.7), (-5.8, 4.7)]
    model.wedge(STEEL, (1.7, 2.3), *[(x, side * z) for x, z in wing])
    model.studs(STEEL, (-4.8, -2.8), 2.3, across(2.2, 4.2))
    nozzle, back, band, lip, intake = along((0, 2, side * 5.7), X, -6.6, -5.9, -2.6, -2, -1.3)
    model.rod(DARK, nozzle, back, 0.85, 1)
    model.rod(ARMY, back, band, 1.1)
    model.rod(GOLD, band, lip, 1.15)
    mouth = model.rod(STEEL, lip, intake, 1.1, 0.9)
    mouth.spot(INK, intake, 0.72, X).spot(GLASS, intake, 0.55, X)
    fin = [(-5.8, 3.1), (-3.4, 3.1), (-5.6, 5), (-6.6, 5)]
    model.slope(WHITE, across(5.55, 5.85), *fin)
    _exhaust(model, nozzle, (-1, 0, 0), 0.75, 2.2)


def pod(model: Model) -> Outline:
    def deck(y: float, size: float) -> Ring:
        """A cross-section of the hull: a square with its corners cut."""
        corners = [(-2, 3), (2, 3), (3, 2), (3, -2), (2, -3), (-2, -3), (-3, -2), (-3, 2)]
        return at_y(y, *[(x * size / 3, z * size / 3) for x, z in corners])

    _exhaust(model, (0, 1.4, 0), (0, -1, 0), 1.1, 2.2)
    model.rod(DARK, (0, 1.4, 0), (0, 2.2, 0), 1.4, 1)
    model.loft(GREY, deck(2.2, 1.7), deck(3, 2.6))
    model.loft(GOLD, deck(3, 2.6), deck(3.5, 2.6))
    cabin = model.loft(ARMY, deck(3.5, 2.6), deck(7, 2.6))
    cabin.paint(WHITE, at_x(2.6, (1, 6.6), (-1, 6.6), (0, 5.6)))
    roof = model.loft(STEEL, deck(7, 2.6), deck(8.2, 1.5))
    for corner in range(4):
        roof.lines([deck(7, 2.6)[corner], deck(8.2, 1.5)[corner]], width=2)
    model.brick(ARMY, (-1.1, 1.1), (8.2, 8.6), (-1.1, 1.1))
    model.rod(GREY, (1.9, 7.6, -0.6), (2.6, 8.8, -0.6), 0.1)
    model.rod(FIRE, (2.6, 8.8, -0.6), (2.8, 9.2, -0.6), 0.28)
    window = model.rod(STEEL, (0, 5.25, 2.6), (0, 5.25, 3), 1.65)
    window.spot(INK, (0, 5.25, 3), 1.32).spot(GLASS, (0, 5.25, 3), 1.22)
    window.paint(INK, at_z(3, *rect(-0.73, 0.73, 4.42, 6.1)))
    window.paint(GINGER, at_z(3, *rect(-0.65, 0.65, 5.5, 6.02)))
    _passenger(window, 0, 4.5, 3)
    for side in (-1, 1):
        fin = [(2.6, 3.2), (4.5, 2.6), (4.5, 4), (2.6, 5.4)]
        model.slope(WHITE, (-0.3, 0.3), *[(side * x, y) for x, y in fin])
        nozzle, bottom, top, tip = along((side * 5.1, 0, 0), Y, 1.9, 2.3, 4.4, 5.5)
        model.rod(DARK, nozzle, bottom, 0.45)
        model.rod(ARMY, bottom, top, 0.62)
        model.rod(GOLD, top, tip, 0.62, 0.08)
        _exhaust(model, nozzle, (0, -1, 0), 0.42, 1.7)
    return ()
