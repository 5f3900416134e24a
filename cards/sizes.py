"""Card sizes. Lengths are points of the stylesheet, which `scale` turns into printed points."""

from dataclasses import dataclass
from math import ceil

TEXT_FLOOR = 6.5


@dataclass(frozen=True)
class CardSize:
    key: str
    inches: str
    width: float
    height: float
    # The height of the stage, which holds the picture and the stat tiles: the least, the least
    # that is worth saving a back for, and the most.
    stage: tuple[float, float, float]
    plain_stage: tuple[float, float, float]  # The same for a card without tiles.
    scale: float = 1

    @property
    def printed(self) -> tuple[float, float]:
        return self.width * self.scale, self.height * self.scale

    @property
    def text_floor(self) -> float:
        return ceil(2 * TEXT_FLOOR / self.scale) / 2


POKER = CardSize("poker", "2.5 × 3.5 in", 180, 252, (100, 116, 162), (60, 70, 130))
# Nearly square, so the tiles stand two by two beside the picture.
CLASSIC = CardSize("classic", "2.75 × 3 in", 198, 216, (85, 85, 108), (46, 46, 104))
# Larger type, and a tall front that holds what other sizes put on the back.
INDEX = CardSize("index", "3 × 5 in", 180, 300, (108, 120, 184), (80, 90, 170), scale=1.2)
SIZES = {size.key: size for size in (POKER, CLASSIC, INDEX)}


@dataclass(frozen=True)
class CardStyle:
    size: CardSize = POKER
    ink_saver: bool = False
    two_sided: bool = False
