"""Card sizes. Lengths are points of the stylesheet, which `scale` turns into printed points."""

from dataclasses import dataclass
from math import ceil

TEXT_FLOOR = 6.5  # No text is printed smaller.


@dataclass(frozen=True)
class StageHeights:
    """How tall the stage may be, which holds the picture and the stat tiles."""

    least: float
    good: float  # A card gets a back sooner than a stage below this.
    most: float


@dataclass(frozen=True)
class CardSize:
    key: str
    inches: str
    width: float
    height: float
    stage: StageHeights
    plain_stage: StageHeights  # For a card without tiles.
    scale: float = 1

    @property
    def printed(self) -> tuple[float, float]:
        """Its width and height on paper."""
        return self.width * self.scale, self.height * self.scale

    @property
    def text_floor(self) -> float:
        """The smallest size, in half points, that still prints at `TEXT_FLOOR`."""
        return ceil(2 * TEXT_FLOOR / self.scale) / 2


POKER = CardSize(
    key="poker",
    inches="2.5 × 3.5 in",
    width=180,
    height=252,
    stage=StageHeights(least=100, good=116, most=162),
    plain_stage=StageHeights(least=60, good=70, most=130),
)
# Nearly square, so the tiles stand two by two beside the picture.
CLASSIC = CardSize(
    key="classic",
    inches="2.75 × 3 in",
    width=198,
    height=216,
    stage=StageHeights(least=85, good=85, most=108),
    plain_stage=StageHeights(least=46, good=46, most=104),
)
# Larger type, and a tall front that holds what other sizes put on the back.
INDEX = CardSize(
    key="index",
    inches="3 × 5 in",
    width=180,
    height=300,
    stage=StageHeights(least=108, good=120, most=184),
    plain_stage=StageHeights(least=80, good=90, most=170),
    scale=1.2,
)
SIZES = {size.key: size for size in (POKER, CLASSIC, INDEX)}


@dataclass(frozen=True)
class CardStyle:
    size: CardSize = POKER
    ink_saver: bool = False
    two_sided: bool = False
    duplex: bool = False  # Then a back costs no paper, so none is left blank.
    bills: bool = False  # Whether the itemised price is printed.
    simple: bool = False  # For children: a big picture, and dice drawn as dice.
