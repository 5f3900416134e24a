"""Digital models of any size: a town of low, hollow houses, so that few parts lie buried."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random

STUD = 20
BRICK = 24
PLATE = 8
HOUSE_STUDS = 8
LOT = 2 * HOUSE_STUDS * STUD
COURSES = 5
PARTS_IN_A_LOT = 90  # About.
AHEAD = "1 0 0 0 1 0 0 0 1"
SIDEWAYS = "0 0 1 0 1 0 -1 0 0"
COLORS = (0, 1, 2, 4, 14, 15, 19, 28, 70, 71, 72, 320)
GLASS = (43, 46, 47)
GLASS_SHARE = 0.06
# By their length in studs.
WALL_BRICKS = {
    1: ("3005", "3062b", "4070", "87087", "6541", "2921"),
    2: ("3004", "2877", "3700", "30136", "98283", "32000", "32064a", "11211", "3065", "4216"),
    3: ("3622", "4490"),
    4: ("3010", "3701", "30137", "15533", "3659", "30414", "3066"),
    6: ("3009", "3894", "3455"),
}
# By their height.
ORNAMENTS = {
    PLATE: ("3068b", "3069b", "2412b", "3022", "3023", "6141", "4032a", "4740", "2540", "4085c"),
    BRICK: ("3039", "3040b", "3003", "3941", "4589", "3045"),
    2 * BRICK: ("3942c",),
}
TORSOS = ("973p42", "973p43", "973p46", "973p47")
HELMETS = ("3844", "3896")
WEAPONS = ("3847", "4499", "3848")


@dataclass(frozen=True)
class Spot:
    x: float
    z: float

    def line(self, part: str, color: int, offset: tuple[float, ...], turn: str = AHEAD) -> str:
        x, y, z = offset
        return f"1 {color} {self.x + x} {y} {self.z + z} {turn} {part}.dat"


def town(parts: int) -> bytes:
    """Exactly that many parts, and always the same ones."""
    random = Random(parts)
    lots_in_a_row = ceil(sqrt(parts / PARTS_IN_A_LOT))
    lines: list[str] = []
    lot = 0
    while len(lines) < parts:
        row, column = divmod(lot, lots_in_a_row)
        corner = Spot(column * LOT, row * LOT)
        lines.extend(_ground(corner))
        lines.extend(_minifig(Spot(corner.x + 240, corner.z + 60), random))
        lines.extend(_house(Spot(corner.x, corner.z + LOT / 2), random))
        lot += 1
    return "\n".join(lines[:parts]).encode()


def _ground(corner: Spot) -> Iterator[str]:
    for x in (LOT / 4, LOT * 3 / 4):
        for z in (LOT / 4, LOT * 3 / 4):
            yield corner.line("41539", 2, (x, 0, z))


def _house(corner: Spot, random: Random) -> Iterator[str]:
    side = HOUSE_STUDS * STUD
    for course in range(1, COURSES + 1):
        y = -course * BRICK
        for edge in (STUD / 2, side - STUD / 2):
            for part, middle in _row_of_bricks(HOUSE_STUDS, random):
                yield corner.line(part, _color(random), (middle, y, edge))
            for part, middle in _row_of_bricks(HOUSE_STUDS - 2, random):
                yield corner.line(part, _color(random), (edge, y, STUD + middle), SIDEWAYS)
    roof = -COURSES * BRICK - PLATE
    yield corner.line("41539", random.choice(COLORS), (side / 2, roof, side / 2))
    for x in (30, 80, 130):
        for z in (30, 80, 130):
            height = random.choice(list(ORNAMENTS))
            part = random.choice(ORNAMENTS[height])
            yield corner.line(part, _color(random), (x, roof - height, z))


def _row_of_bricks(studs: int, random: Random) -> Iterator[tuple[str, float]]:
    """Each part, with how far along the row its middle is."""
    filled = 0
    while filled < studs:
        length = random.choice([length for length in WALL_BRICKS if filled + length <= studs])
        yield random.choice(WALL_BRICKS[length]), (filled + length / 2) * STUD
        filled += length


def _color(random: Random) -> int:
    return random.choice(GLASS if random.random() < GLASS_SHARE else COLORS)


def _minifig(feet: Spot, random: Random) -> Iterator[str]:
    color = random.choice(COLORS)
    yield feet.line("3815b", color, (0, -40, 0))
    yield feet.line("3816b", color, (0, -28, 0))
    yield feet.line("3817b", color, (0, -28, 0))
    yield feet.line(random.choice(TORSOS), color, (0, -72, 0))
    yield feet.line("3818", color, (-15, -64, 0), ".985 -.17 0 .17 .985 0 0 0 1")
    yield feet.line("3819", color, (15, -64, 0), ".985 .17 0 -.17 .985 0 0 0 1")
    right_hand = ".985 -.12 .12 .17 .696 -.696 0 .707 .707"
    yield feet.line("3820", 14, (-23.7, -45.2, -9.9), right_hand)
    yield feet.line("3820", 14, (23.7, -45.2, -9.9), ".985 .12 -.12 -.17 .696 -.696 0 .707 .707")
    yield feet.line(random.choice(WEAPONS), 72, (-24.8, -38.9, -17.5), right_hand)
    yield feet.line("3626bp01", 14, (0, -96, 0))
    yield feet.line(random.choice(HELMETS), 72, (0, -96, 0))
