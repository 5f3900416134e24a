"""Card sizes. Lengths are points of the stylesheet, which `scale` turns into printed points."""

from dataclasses import dataclass

TEXT_FLOOR = 6.5


@dataclass(frozen=True)
class CardSize:
    key: str
    title: str
    width: float
    height: float
    # The height of the stage, which holds the picture and the stat tiles: the least, the least
    # that is worth saving a back for, and the most.
    stage: tuple[float, float, float]
    scale: float = 1

    @property
    def printed(self) -> tuple[float, float]:
        return self.width * self.scale, self.height * self.scale


POKER = CardSize("poker", "Poker, 2.5 × 3.5 in", 180, 252, (100, 116, 162))
SIZES = {size.key: size for size in (POKER,)}


@dataclass(frozen=True)
class CardStyle:
    size: CardSize = POKER
