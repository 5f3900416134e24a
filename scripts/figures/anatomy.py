"""The body parts that people share. They face the viewer; side -1 is the picture's left."""

from math import atan2, degrees

from .geometry import Point, Ring
from .model import Model, at_z, both, rect, turned
from .palette import ARMY, DARK, GOLD, GREY, INK, WHITE, WOOD
from .solids import Solid


def legs(model: Model, boots: str = DARK, trousers: str = GREY) -> None:
    for x in both(0.3, 1.6):
        model.tile(boots, x, (0, 0.7), (-0.8, 1.4))
        model.tile(trousers, x, (0.7, 1.5), (-0.8, 0.7))


def stride(model: Model, boots: str, trousers: str, hip: float = 1.5) -> None:
    for side in (-1, 1):
        model.tile(boots, sorted((side * 0.8, side * 2.2)), (0, 0.8), (-0.8, 1.4))
        model.slope(
            trousers,
            (-0.7, 0.7),
            (side * 0.85, 0.8),
            (side * 2.1, 0.8),
            (side * 1.4, hip),
            (side * 0.15, hip),
        )


def torso(model: Model, colour: str = ARMY, belt: str = WOOD) -> Solid:
    """A belt and a chest. Returns the chest, whose front is at z = 1."""
    buckle = at_z(1, *rect(-0.4, 0.4, 1.53, 1.97))
    model.tile(belt, (-1.6, 1.6), (1.5, 2), (-1, 1)).paint(GOLD, buckle)
    return model.tile(colour, (-1.6, 1.6), (2, 3.9), (-1, 1))


def head(model: Model, skin: str) -> Solid:
    """A blank head, whose front is at z = 1.4 and whose top is at y = 6.4."""
    return model.tile(skin, (-1.7, 1.7), (3.9, 6.4), (-1.3, 1.4))


def face(part: Solid, y: float = 5.15, *, fierce: bool = True) -> Solid:
    """Eyes at height `y`, and eyebrows."""
    for x in (-0.72, 0.72):
        part.paint(INK, at_z(1.4, *rect(x - 0.23, x + 0.23, y - 0.38, y + 0.34)))
        part.paint(WHITE, at_z(1.4, *rect(x - 0.16, x + 0.02, y, y + 0.2)))
    inner = 0.33 if fierce else 0.7
    outer = 0.62 if fierce else 0.6
    width = 8 if fierce else 5
    brows = (at_z(1.4, (side * 0.32, y + inner), (side * 1.2, y + outer)) for side in (-1, 1))
    return part.lines(*brows, width=width)


def smile(part: Solid) -> Solid:
    return part.lines(at_z(1.4, (-0.55, 4.5), (-0.25, 4.27), (0.25, 4.27), (0.55, 4.5)), width=5)


def grin(part: Solid, y: float = 4.05) -> Solid:
    """An open mouth whose lower lip is at height `y`."""
    part.paint(INK, at_z(1.4, *turned(0, y, 0, (-0.7, 0.54), (0.85, 0.64), (0.55, 0), (-0.45, 0))))
    teeth = turned(0, y, 0, (-0.56, 0.46), (0.68, 0.54), (0.55, 0.24), (-0.46, 0.22))
    return part.paint(WHITE, at_z(1.4, *teeth))


def arm(model: Model, sleeve: str, x: float, y: float) -> Solid:
    """A sleeve from the nearer shoulder to a hand at x, y."""
    side = 1 if x > 0 else -1
    angle = degrees(atan2(y - 3.2, x - side * 1.6))
    cuff = turned(x, y, angle, (-0.5, side * 0.5), (-0.5, -side * 0.5))
    return model.slope(sleeve, (-0.5, 0.7), (side * 1.6, 3.85), *cuff, (side * 1.6, 2.6))


def lowered_arm(model: Model, sleeve: str, skin: str, side: int = 1) -> None:
    inside = side * 1.6
    elbow = side * 3
    model.slope(
        sleeve,
        (-0.5, 0.7),
        (inside, 3.8),
        (side * 2.6, 3.7),
        (elbow, 3.1),
        (elbow, 2.4),
        (inside, 2.4),
    )
    model.tile(skin, sorted((side * 1.9, side * 3.05)), (1.4, 2.4), (-0.4, 0.9))


class Grip:
    """A fist, and the parts it holds: these are drawn upright around 0, 0 and lean with it."""

    def __init__(
        self, model: Model, skin: str, x: float, y: float, angle: float = 0, z: float = 0.35
    ) -> None:
        self.model = model
        self.pose = (x, y, angle)
        self.z = z
        self.slope(skin, 1.3, *rect(-0.58, 0.58, -0.55, 0.55))

    def at(self, forward: float, *corners: Point) -> Ring:
        return at_z(self.z + forward, *turned(*self.pose, *corners))

    def slope(self, colour: str, thickness: float, *corners: Point) -> Solid:
        return self.model.loft(
            colour, self.at(-thickness / 2, *corners), self.at(thickness / 2, *corners)
        )

    def shaft(self, colour: str, start: float, end: float, *radii: float) -> Solid:
        bottom, top = self.at(0, (0, start), (0, end))
        return self.model.rod(colour, bottom, top, *radii)

    def hilt(self, reach: float) -> None:
        self.slope(GOLD, 0.6, *rect(-0.3, 0.3, -1.05, -0.55))
        self.slope(GOLD, 0.8, *rect(-reach, reach, 0.55, 0.95))


def wave(model: Model, skin: str, x: float, y: float, angle: float) -> None:
    """An open hand, raised in greeting, with its thumb towards the head."""
    side = 1 if x > 0 else -1
    thumb = [(-side * 0.65, -0.3), (-side * 1.5, 0.3), (-side * 1.25, 0.7), (-side * 0.65, 0.4)]
    model.slope(skin, (0.6, 1), *turned(x, y, angle, *thumb))
    palm = model.slope(skin, (0.4, 1), *turned(x, y, angle, *rect(-0.65, 0.65, -0.55, 1.3)))
    palm.lines(*(at_z(1, *turned(x, y, angle, (gap, 0.5), (gap, 1.3))) for gap in (-0.22, 0.22)))
