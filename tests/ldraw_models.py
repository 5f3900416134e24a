"""Small LDraw models of our own, built of real parts.

Each builder gives lines of LDraw, which can be joined with `+`. Lengths are in LDU: a stud is 20
wide, and a brick 24 high. The ground is at y = 0, up is -y, and a model's front is towards -z.
"""

import numpy as np

BLACK = 0
BLUE = 1
GREEN = 2
RED = 4
BROWN = 6
YELLOW = 14
WHITE = 15
GREY = 71
DARK_GREY = 72

SWORD = "3847"
SPEAR = "4497"
BATTLEAXE = "3848"
LANCE = "3849"
BOW = "4499"
SHIELD = "3846"
REVOLVER = "30132"
TORCH = "3959"
GOBLET = "2343"
HELMET = "3844"
QUIVER = "4498"
CAPE = "4524"
BREASTPLATE = "2587"

BRICK_HEIGHT = 24
_BRICKS_BY_STUDS = {1: "3005", 2: "3004", 3: "3622", 4: "3010"}


def shift(x=0, y=0, z=0):
    matrix = np.eye(4)
    matrix[:3, 3] = (x, y, z)
    return matrix


def turn(axis, degrees):
    """About "x", "y" or "z"."""
    first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    matrix = np.eye(4)
    matrix[first, first] = matrix[second, second] = np.cos(np.radians(degrees))
    matrix[second, first] = np.sin(np.radians(degrees))
    matrix[first, second] = -matrix[second, first]
    return matrix


HERE = shift()
MIRROR = np.diag([-1.0, 1, 1, 1])


def place(name, at=HERE, color=GREY):
    """One line. `name` is a part's number, or a file's name with its ending."""
    numbers = " ".join(f"{round(number, 4):g}" for number in [*at[:3, 3], *at[:3, :3].ravel()])
    return f"1 {color} {numbers} {name if '.' in name else name + '.dat'}\n"


def mpd(files):
    """`files` has the lines of each by its name. The first is the model."""
    return "".join(f"0 FILE {name}\n{lines}0 NOFILE\n" for name, lines in files.items())


# How an item lies in a hand, unless its handle is along its y with its origin in the grip.
_IN_HAND = {
    SPEAR: shift(y=-50),
    LANCE: shift(y=-10) @ turn("x", -90),
    SHIELD: shift(y=-10) @ turn("x", -90),
    TORCH: shift(y=-10) @ turn("x", -90),
}
_ARM_LIFTS = {None: 0, SHIELD: -20}  # In degrees. Any other item is held upright.
UPRIGHT_LIFT = 55
RIGHT = -1
LEFT = 1


def torso_at(at=HERE, seated=False):
    """Where the torso is of a minifig that stands or sits at that place."""
    return at @ shift(y=-53 if seated else -72)


def grip_at(at=HERE, side=RIGHT, lift=UPRIGHT_LIFT, seated=False):
    """The middle of a hand's grip, with y along it."""
    return _hand_at(_arm_at(torso_at(at, seated), side, lift), side) @ _GRIP


_GRIP = shift(0, -0.8, -9.9) @ turn("x", 14.5)


def _arm_at(torso, side, lift):
    return torso @ shift(15.552 * side, 9) @ turn("z", -9.79 * side) @ turn("x", -lift)


def _hand_at(arm, side):
    return arm @ shift(5 * side, 18.9, -9.9) @ turn("x", 45)


def minifig(
    at=HERE,
    right=None,
    left=None,
    hat=None,
    worn=None,
    seated=False,
    color=RED,
    torso="973",
    head="3626bp01",
    lift=None,
):
    """It stands or sits at `at`. `right` and `left` are what it holds; `worn` is round its neck.

    `lift` raises both arms by so many degrees, whatever they hold.
    """
    chest = torso_at(at, seated)
    crown = chest @ shift(y=-24)
    legs = chest @ shift(y=44) @ turn("x", -90 if seated else 0)
    lines = place(torso, chest, color)
    lines += place("3815b", chest @ shift(y=32), BLACK)
    lines += place("3816b", legs, BLUE)
    lines += place("3817b", legs, BLUE)
    if head:
        lines += place(head, crown, YELLOW)
    if hat:
        lines += place(hat, crown, DARK_GREY)
    if worn:
        lines += place(worn, chest, BROWN)
    for side, arm_part, item in ((RIGHT, "3818", right), (LEFT, "3819", left)):
        arm = _arm_at(chest, side, _ARM_LIFTS.get(item, UPRIGHT_LIFT) if lift is None else lift)
        hand = _hand_at(arm, side)
        lines += place(arm_part, arm, color)
        lines += place("3820", hand, YELLOW)
        if item:
            item_color = BROWN if item in (SPEAR, BOW, LANCE) else GREY
            lines += place(item, hand @ _GRIP @ _IN_HAND.get(item, HERE), item_color)
    return lines


def horse(at=HERE, color=WHITE):
    """With its saddle."""
    back = at @ shift(y=-57)
    return place("4493c01", back, color) + place("4491a", back @ shift(y=-8), RED)


def horse_with_rider(at=HERE, right=LANCE, left=SHIELD, color=WHITE):
    """The rider stands in the saddle, as minifigs do."""
    rider = minifig(at @ shift(y=-57), right, left, hat="4503", color=BLUE)
    return horse(at, color) + rider


def wagon(at=HERE):
    """Four wheels under a bed that is 160 long, with a seat at its front."""
    lines = place("3035", at @ shift(y=-47) @ turn("y", 90), BROWN)
    for z in (-50, 50):
        lines += place("6157", at @ shift(0, -39, z), BLACK)
        for side in (RIGHT, LEFT):
            lines += place("2470", at @ shift(50 * side, -34, z) @ turn("y", -90 * side), BROWN)
    for x in (-30, 30):
        lines += place("3010", at @ shift(x, -71, 40) @ turn("y", 90), BROWN)
    return lines + place("4079", at @ shift(0, -55, -40), BLACK)


def wagon_with_driver(at=HERE, right=REVOLVER):
    return wagon(at) + minifig(at @ shift(0, -55, -40), right, hat="3629", seated=True)


def cannon_on_wheels(at=HERE):
    lines = place("6157", at @ shift(y=-39), BLACK)
    for side in (RIGHT, LEFT):
        lines += place("2470", at @ shift(50 * side, -34) @ turn("y", -90 * side), BROWN)
    return lines + place("2527c01", at @ shift(y=-47), RED)


def stack(part, count, at=HERE, color=GREY):
    """Bricks, one on top of the other."""
    heights = range(BRICK_HEIGHT, BRICK_HEIGHT * count + 1, BRICK_HEIGHT)
    return "".join(place(part, at @ shift(y=-height), color) for height in heights)


def mech():
    """An MPD. Its body is 120 wide and 96 high; its two legs, two arms and gun are submodels."""
    body = stack("2456", 4, shift(y=-128), BLUE)
    for side in (RIGHT, LEFT):
        body += place("leg.ldr", shift(40 * side))
        body += place("arm.ldr", shift(70 * side, -128))
    body += place("laser_cannon.ldr", shift(0, -224, -20))
    return mpd(
        {
            "Battle_Mech.ldr": body,
            "leg.ldr": place("3020", shift(y=-8) @ turn("y", 90)) + stack("3003", 5, shift(y=-8)),
            "arm.ldr": stack("3004", 4, turn("y", 90), DARK_GREY),
            "laser_cannon.ldr": stack("3008", 1, shift(10) @ turn("y", 90), BLACK)
            + place("3062b", shift(10, -48, 70), RED),
        }
    )


def wall(studs, courses, at=HERE):
    """It runs from `at` along x, with its bricks in a bond and battlements on top."""
    lines = ""
    for course in range(courses):
        start = 0
        while start < studs:
            length = min(2 if course % 2 and start == 0 else 4, studs - start)
            middle = shift(20 * start + 10 * length, -BRICK_HEIGHT * (course + 1))
            color = DARK_GREY if (start + 3 * course) % 7 == 0 else GREY
            lines += place(_BRICKS_BY_STUDS[length], at @ middle, color)
            start += length
    for stud in range(0, studs, 2):
        lines += place("3005", at @ shift(20 * stud + 10, -BRICK_HEIGHT * (courses + 1)))
    return lines


def tower(studs, courses, at=HERE):
    """Four walls in a square, whose middle is at `at`."""
    corner = shift(-10 * studs, 0, 10 - 10 * studs)
    sides = (at @ turn("y", degrees) @ corner for degrees in (0, 90, 180, 270))
    return "".join(wall(studs - 1, courses, side) for side in sides)


def _keep():
    """It is 560 wide and deep."""
    lines = place("3811", color=GREEN)
    for x in (-220, 220):
        for z in (-220, 220):
            lines += place("tower.ldr", shift(x, 0, z))
    for degrees in (90, 180, 270):
        lines += wall(16, 5, turn("y", degrees) @ shift(-160, 0, -250))
    lines += place("gate.ldr", shift(z=-250))
    return lines + tower(10, 11, shift(z=60))


def _gate():
    lines = ""
    for side in (RIGHT, LEFT):
        lines += stack("3010", 5, shift(120 * side))
        lines += stack("3004", 4, shift(60 * side), DARK_GREY)
        lines += place("3005", shift(70 * side, -120))
    lines += place("3455", shift(y=-120), DARK_GREY)
    return lines + wall(16, 1, shift(-160, -120))


def _tower_with_flag():
    top = -BRICK_HEIGHT * 9
    pole = place("3957a", shift(-50, top - 8, -50), BLACK)
    return tower(6, 8) + pole + place("4495a", shift(-50, top - 88, -50) @ turn("y", 90), RED)


def castle():
    """An MPD like a castle set: a keep on a baseplate, two horses, and 12 minifigs.

    Four have bows, three have spears, three have a sword and a shield, and the two riders have a
    lance and a shield. The keep is 560 long, which is 9.3 inches.
    """
    troops = ["archer.ldr"] * 4 + ["spearman.ldr"] * 3 + ["swordsman.ldr"] * 3
    scene = place("1000 - Keep.ldr")
    for number, name in enumerate(troops):
        scene += place(name, shift(90 * number - 405, 0, -420))
    scene += horse_with_rider(shift(-440, 0, -160))
    scene += horse_with_rider(shift(440, 0, -160), color=BLACK)
    return mpd(
        {
            "1000 - Grey Castle.ldr": scene,
            "1000 - Keep.ldr": _keep(),
            "tower.ldr": _tower_with_flag(),
            "gate.ldr": _gate(),
            "archer.ldr": minifig(left=BOW, hat="4506", worn=QUIVER, color=GREEN),
            "spearman.ldr": minifig(right=SPEAR, hat=HELMET),
            "swordsman.ldr": minifig(right=SWORD, left=SHIELD, hat="3896", color=BLUE),
        }
    )
