"""The emblems: a charge in the army's colour, on a field in its second colour.

The middle of an emblem is at 0, 0, and its field reaches about 47 from there.
"""

from dataclasses import dataclass

from cards.livery_art import ARMY, ON_SECOND, SECOND
from cards.pictures import INK

from .svg import around, box, disc, document, line, moved, oval, path, polygon

SHIELD = "M-43-41Q-20-41 0-47 20-41 43-41V2Q43 34 0 47-43 34-43 2z"
ROUNDEL = disc(0, 0, 47)
HEXAGON = polygon(0, -47.5, 44, -25, 44, 25, 0, 47.5, -44, 25, -44, -25)
MIRROR = "scale(-1 1)"


@dataclass(frozen=True)
class Piece:
    """A part of a charge. Pieces that touch get one outline."""

    outline: str
    cuts: str = ""  # Holes, through which the field shows.
    lines: str = ""
    transform: str = "scale(1)"


@dataclass(frozen=True)
class Emblem:
    field: str
    pieces: list[Piece]


def both_sides(right_half: str, cuts: str = "", lines: str = "") -> list[Piece]:
    return [Piece(right_half, cuts, lines), Piece(right_half, cuts, lines, MIRROR)]


def crown() -> Emblem:
    points = "M0-24 9-3 25-17 20 19H0z" + disc(0, -27, 5) + disc(26, -19, 4.5)
    jewels = disc(0, 3, 3.5) + disc(12.5, 4.5, 2.5) + box(-1, 11, 22, 2.5)
    return Emblem(SHIELD, both_sides(points, jewels))


def tower() -> Emblem:
    wall = "M0-31H4.5V-24H11V-31H21V-14L15-9 17 19H21V26H0z"
    openings = "M-1 7Q7 7 7 15V26H-1z" + box(-1, -13, 3.5, 12)
    return Emblem(SHIELD, both_sides(wall, openings))


def swords() -> Emblem:
    sword = "M0-42 5.5-33V13H14V19H3V28H-3V19H-14V13H-5.5V-33z" + disc(0, 30, 4.5)
    turns = ["translate(0 -3) rotate(42)", "translate(0 -3) rotate(-42)"]
    return Emblem(SHIELD, [Piece(sword, lines="M0-30V-9", transform=turn) for turn in turns])


def eagle() -> Emblem:
    wing = "M0-12 8-10Q16-14 17-25L34-32 33-20 27-16 34-15 30-5 23-4 28 1 21 8 9 4 7 12"
    tail = "L18 17 15 22 6 19 9 29 0 35z"
    head = Piece("M-6-8-5-19-14-17Q-15-26-8-27Q-4-34 8-31L5-27Q8-20 6-8z", disc(-3, -25.5, 1.8))
    return Emblem(SHIELD, [*both_sides(wing + tail), head])


def wolf() -> Emblem:
    head = "M0-18 9-19 25-34 27-11 33 3 25 4 27 12 12 18 7 31 0 34z"
    features = "M6-1 19-8 15 1zM15-18 21-24 22-14zM-1 19H5.5L3 25H-1z"
    return Emblem(SHIELD, both_sides(head, features))


def tree() -> Emblem:
    boughs = "M0-37 14-17H8L22 1H13L28 20H5V32H0z"
    return Emblem(SHIELD, both_sides(boughs))


def sun() -> Emblem:
    return Emblem(ROUNDEL, [Piece(around(0, 0, [37, 21, 31, 21] * 6), lines=disc(0, 0, 15))])


def flame() -> Emblem:
    fire = (
        "M0-36Q17-24 14-8Q20-11 21-19Q32-2 26 15Q20 32 0 33Q-20 32-26 15Q-30 1-20-15"
        "Q-19-7-14-4Q-14-15-6-21Q0-27 0-36z"
    )
    return Emblem(ROUNDEL, [Piece(fire, "M1-2Q3 6 9 12Q15 26 0 27Q-15 25-9 13Q-3 7 1-2z")])


def skull() -> Emblem:
    knuckles = "".join(disc(x, y, 3.8) for x in (-23, 23) for y in (-3, 3))
    bone = box(-23, -2.8, 46, 5.6) + knuckles
    bones = [Piece(bone, transform=f"translate(0 19) rotate({angle})") for angle in (20, -20)]
    head = "M0-36Q20-36 20-17Q20-6 11-3V7H0z"
    face = disc(8.5, -17, 5.6) + "M-.3-11 3.2-4H-.3z" + box(2.4, 1, 2.2, 6.4)
    return Emblem(ROUNDEL, [*bones, *both_sides(head, face)])


def anchor() -> Emblem:
    iron = "M0-22H4V-16H17V-9H4V22Q15 21 20 12L14 10 29-1 32 16 27 14Q20 31 0 35z"
    return Emblem(ROUNDEL, [*both_sides(iron), Piece(disc(0, -27, 8.5), disc(0, -27, 3.8))])


def kraken() -> Emblem:
    body = (
        "M0-35Q18-33 17-15Q16-8 13-3Q22 3 27-2Q30-6 26-12Q38-8 34 3Q29 13 16 8"
        "Q19 19 29 17Q24 28 15 22Q10 18 8 12Q7 26 14 33Q1 34 1.5 14H0z"
    )
    return Emblem(ROUNDEL, both_sides(body, "M3-8 12-14Q12-4 3-5z"))


def rocket() -> Emblem:
    hull = "M0-37Q15-23 12 3L23 13V25L9 17H0zM0 21H6Q6 30 0 36z"
    return Emblem(HEXAGON, both_sides(hull, disc(0, -12, 5.5), lines="M11 3 8.5 14"))


def planet() -> Emblem:
    tilt = "rotate(-24)"
    ring = Piece(oval(0, 0, 38, 12), oval(0, -1, 29, 6), transform=tilt)
    globe = Piece(disc(0, 0, 23), lines="M-23 3Q0 8 23 3M-20 11Q0 15 20 11", transform=tilt)
    return Emblem(HEXAGON, [ring, globe])


def star() -> Emblem:
    return Emblem(ROUNDEL, [Piece(around(0, 0, [37, 16] * 5), around(0, 0, [13, 5.5] * 5))])


def bolt() -> Emblem:
    return Emblem(HEXAGON, [Piece(polygon(-6, -31, 17, -31, 6, -9, 24, -9, -9, 35, -2, 6, -21, 6))])


def gear() -> Emblem:
    tooth = polygon(-5, -34, 5, -34, 8, -20, -8, -20)
    teeth = [Piece(tooth, transform=f"rotate({angle})") for angle in range(0, 360, 45)]
    return Emblem(HEXAGON, [*teeth, Piece(disc(0, 0, 25), disc(0, 0, 10), disc(0, 0, 17))])


def brick() -> Emblem:
    block = polygon(0, -25, 31, -11, 31, 15, 0, 31, -31, 15, -31, -11)
    studs = ""
    for x, y in [(0, -21), (-14, -14), (14, -14), (0, -7)]:
        studs += oval(x, y + 2, 6.5, 3.8)
    return Emblem(ROUNDEL, [Piece(block, studs, lines="M-30-10 0 4 30-10M0 4V30")])


def draw(emblem: Emblem) -> str:
    outlines = []
    fills = []
    for piece in emblem.pieces:
        outlines.append(moved(piece.transform, line(piece.outline, ON_SECOND, 5.5)))
        # The thin line closes the seam between two halves.
        paint = [line(piece.outline, ARMY, 0.8, fill=ARMY)]
        if piece.cuts:
            paint.append(path(piece.cuts, SECOND))
        if piece.lines:
            paint.append(line(piece.lines, SECOND, 2.4))
        fills.append(moved(piece.transform, *paint))
    return document("-50 -50 100 100", line(emblem.field, INK, 4.5, fill=SECOND), *outlines, *fills)


HERALDIC = [crown, tower, swords, eagle, wolf, tree, sun, flame]
NAUTICAL = [skull, anchor, kraken]
MODERN = [rocket, planet, star, bolt, gear, brick]
EMBLEMS = [*HERALDIC, *NAUTICAL, *MODERN]
