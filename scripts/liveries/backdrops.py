"""The backdrops. Each has a sky and a ground of its own colour, to be known across a table."""

from cards.livery_art import ARMY, SECOND

from .scenery import HORIZON, WIDTH, Ground, Scene, Shape, cloud, shading, studs
from .svg import around, box, disc, oval, polygon


def _standing(left: float, top: float, width: float) -> str:
    return box(left, top, width, HORIZON - top)


def _battlements(left: float, top: float, merlons: int, bottom: float) -> str:
    notches = "h5v4h4v-4" * (merlons - 1)
    return f"M{left} {bottom}V{top}{notches}h5V{bottom}z"


def _tower(left: float, top: float) -> list[Shape]:
    """It is 26 wide, and hung with the army's colours."""
    middle = left + 13
    stones = box(left + 2, 98, 7, 3) + box(left + 12, 104, 7, 3) + box(left + 1, top + 15, 4, 3)
    return [
        Shape(box(middle - 0.5, top - 16, 1, 20), "#434b5e"),
        Shape(f"M{middle + 0.5} {top - 16}h13l-3.5 4 3.5 4h-13z", ARMY),
        Shape(_standing(left, top + 8, 26), "#8d97a9"),
        shading(_standing(left + 21, top + 8, 5) + stones, "#727d92"),
        Shape(_battlements(left - 3, top, 4, top + 11), "#a9b2c2"),
        Shape(f"M{middle - 6} {top + 14}h12v22l-6-5-6 5z", ARMY),
        shading(f"M{middle - 6} {top + 19}l6 4 6-4v4l-6 4-6-4z", SECOND),
    ]


def castle() -> Scene:
    stones = "".join(box(x, 95 + x % 3 * 5, 8, 3) for x in range(31, 135, 10))
    return Scene(
        sky="#5a9cf2",
        glow="#f2f9ff",
        heavens=[cloud(24, 36), cloud(112, 24), cloud(-8, 8)],
        landmarks=[
            Shape(_battlements(-0.5, 86, 19, HORIZON), "#c0c8d5"),
            shading(stones, "#a9b2c2"),
            *_tower(2, 58),
            *_tower(138, 64),
        ],
        ground=Ground("#9ba4b4", "#7b8598", "#c0c8d5"),
        foreground=[],
    )


def _pine(x: float, top: float, fill: str) -> list[Shape]:
    """Its proportions stay the same at any height."""
    unit = (HORIZON - top) / 20
    right = [(0, 0), (3, 6), (1.6, 6), (4.4, 11.5), (2.6, 11.5), (5.8, 17.5), (0, 17.5)]
    left = [(-across, down) for across, down in reversed(right)]

    def boughs(corners: list[tuple[float, float]]) -> str:
        points = [(x + across * unit, top + down * unit) for across, down in corners]
        return polygon(*(value for point in points for value in point))

    return [
        Shape(_standing(x - unit, top + 17 * unit, 2 * unit), "#6b4226"),
        Shape(boughs([*right, *left]), fill),
        shading(boughs(right), "#0002"),
    ]


def _toadstool(x: float, y: float) -> list[Shape]:
    return [
        Shape(box(x - 1.5, y - 5, 3, 5), "#fbf7ee"),
        Shape(f"M{x - 6} {y - 4}a6 5.5 0 0 1 12 0z", "#e0452f"),
        shading(disc(x - 2, y - 6.5, 1) + disc(x + 2, y - 7, 1), "#fff"),
    ]


def forest() -> Scene:
    trees = []
    for x, top in [(40, 72), (58, 84), (76, 88), (94, 86), (110, 82), (126, 70)]:
        trees += _pine(x, top, "#8fca7c")
    for x, top in [(27, 50), (140, 54)]:
        trees += _pine(x, top, "#3b9a52")
    for x, top in [(8, 26), (159, 32)]:
        trees += _pine(x, top, "#17643c")
    return Scene(
        sky="#63bd72",
        glow="#f3fbcf",
        heavens=[cloud(26, 28, "#e3f6c8"), cloud(108, 16, "#e3f6c8")],
        landmarks=trees,
        ground=Ground("#58ad45", "#3d8a35", "#84cd66"),
        foreground=[*_toadstool(20, 126), *_toadstool(148, 131)],
    )


def _pyramid(middle: float, steps: int) -> list[Shape]:
    up = "v-6h5" * steps
    down = "h5v6" * steps
    return [
        Shape(f"M{middle - 5 * steps} {HORIZON}{up}{down}z", "#d9822f"),
        shading(f"M{middle} {HORIZON}v{-6 * steps}{down}z", "#a9531f"),
    ]


def _cactus(x: float, bottom: float) -> Shape:
    left_arm = "v-14h-4q-6 0-6-6v-9a2.5 2.5 0 0 1 5 0v8q0 2 2 2h3"
    right_arm = "v13h3q2 0 2-2v-7a2.5 2.5 0 0 1 5 0v8q0 6-6 6h-4"
    return Shape(f"M{x} {bottom}{left_arm}v-19a3.5 3.5 0 0 1 7 0{right_arm}V{bottom}z", "#35834a")


def desert() -> Scene:
    bird = "q4-4 7 0q3-4 7 0q-4-1-7 3q-3-4-7-3z"
    return Scene(
        sky="#ff9a3d",
        glow="#fff3b8",
        heavens=[Shape(f"M12 44{bird}M28 32{bird}M136 46{bird}", "#7a3516")],
        landmarks=[
            Shape(f"M0 {HORIZON}V100Q40 90 80 104 120 92 {WIDTH} 98V{HORIZON}z", "#f5be63"),
            *_pyramid(122, 4),
            *_pyramid(16, 8),
            _cactus(147, HORIZON),
        ],
        ground=Ground("#f3cd74", "#d5a449", "#fde7a8"),
        foreground=[Shape("M12 132l3-6h8l4 6zM140 126l2-4h6l3 4z", "#b9672a")],
    )


def _waves(left: float, top: float, fill: str) -> Shape:
    crests = "q7 6 14 0" * 13
    return Shape(f"M{left} {HORIZON}V{top}{crests}V{HORIZON}z", fill)


def sea() -> Scene:
    lighthouse = [
        Shape(polygon(11, 56, 23, 56, 26, 92, 8, 92), "#fff"),
        Shape("M10.4 63h13.2l.6 7H9.8zM9.3 77h15.4l.6 7H8.7z", "#e0452f"),
        Shape(box(12.5, 47, 9, 7), "#ffd21f"),
        Shape(polygon(10, 47, 17, 40, 24, 47) + box(8.5, 54, 17, 2.5), "#2c3240"),
        Shape("M0 100V91l6-3h22l7 12z", "#5d6679"),
    ]
    ship = [
        Shape(box(148.5, 56, 1, 32), "#6b4226"),
        Shape("M149.5 56h9l-2 2.5 2 2.5h-9z", ARMY),
        Shape("M140 63h18q-4 9 1 19h-20q-4-10 1-19z", "#fff"),
        Shape("M133 84h7l2 2h14v-3h8l-4 13h-21z", "#8a5228"),
    ]
    return Scene(
        sky="#3fd9d2",
        glow="#f0fffb",
        heavens=[cloud(22, 32), cloud(122, 42), cloud(104, 6)],
        landmarks=[*lighthouse, *ship, _waves(-8, 92, "#1467b8"), _waves(-1, 102, "#1f8bd6")],
        ground=Ground("#35aee6", "#1f8bd6", "#9fe3f8"),
        foreground=[
            shading(oval(83, 131, 60, 13), "#e9fbff"),
            Shape(oval(83, 130.5, 55, 11), "#f3dda2"),
        ],
    )


def _tower_block(left: float, top: int, bays: int, fill: str) -> list[Shape]:
    windows = ""
    for y in range(top + 5, HORIZON - 5, 8):
        for bay in range(bays):
            is_lit = (y + bay * 3) % 5 != 0
            if is_lit:
                windows += box(left + 2 + 7 * bay, y, 3, 4)
    return [
        Shape(studs(left, top, bays) + _standing(left, top, 7 * bays), fill),
        Shape(windows, "#ffdf6b"),
    ]


def city() -> Scene:
    distant = ""
    for left, top in [(30, 72), (44, 88), (58, 80), (72, 92), (86, 84), (100, 90), (114, 76)]:
        distant += studs(left, top, 2) + _standing(left, top, 14)
    road_marks = "".join(
        polygon(x, 128, x + 15, 128, x + 14, 131, x - 1, 131) for x in range(4, WIDTH, 28)
    )
    return Scene(
        sky="#b060c9",
        glow="#ffe3dc",
        heavens=[cloud(24, 30, "#f3b6dc"), cloud(112, 20, "#f3b6dc")],
        landmarks=[
            Shape(distant, "#d7a0d6"),
            *_tower_block(21, 68, 2, "#623f96"),
            *_tower_block(128, 74, 2, "#623f96"),
            Shape(box(10, 28, 1, 14), "#35296b"),
            *_tower_block(0, 42, 3, "#35296b"),
            *_tower_block(145, 52, 3, "#35296b"),
        ],
        ground=Ground("#b9b4cc", "#918aad", "#dcd8e8"),
        foreground=[Shape(box(-1, 121, WIDTH + 2, 26), "#666b82"), Shape(road_marks, "#fbf7ee")],
    )


def space() -> Scene:
    bright = [(10, 76), (28, 30), (156, 80), (112, 18), (62, 8), (14, -8), (140, -14), (84, -20)]
    faint = [(6, 30), (20, 88), (44, 20), (88, 22), (132, 32), (160, 22), (146, 70), (40, -4)]
    ring = "M9 54Q-3 62 5 63 20 61 32 50 36 44 25 48 31 48 27 51 18 58 8 60 5 60 9 56z"
    crags = f"M0 {HORIZON}V100l9-14 8 11 7-5 12 13 30 3 40-1 16-6 10 4 34-5V{HORIZON}z"
    return Scene(
        sky="#0f1235",
        glow="#c9d4ff",
        heavens=[
            Shape("".join(around(x, y, [4, 1] * 4) for x, y in bright), "#fff"),
            shading("".join(disc(x, y, 0.8) for x, y in faint), "#fff"),
            Shape(disc(18, 54, 9), "#ff9a3d"),
            Shape(
                ring,
                "#ffe9b0",
            ),
            Shape(disc(149, 56, 6), "#4cc3ec"),
        ],
        landmarks=[
            Shape(
                crags,
                "#555a8c",
            ),
            Shape("M146 104l3-14h3l3 14zM141 78a11 11 0 0 0 18 12zM150 83l5-7 1 1-5 7z", "#aab1d6"),
            Shape(f"M122 {HORIZON}a12 12 0 0 1 24 0z", "#8fe6f7"),
        ],
        ground=Ground("#787ca6", "#555a8c", "#a0a5c9"),
        foreground=[Shape(oval(17, 126, 12, 4) + oval(148, 132, 11, 3.6), "#454a78")],
    )


BACKDROPS = [castle, forest, desert, sea, city, space]
