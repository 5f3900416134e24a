"""Where each face goes on the paper. Lengths are points from the bottom left of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

MM = 72 / 25.4
MARGIN = 6 * MM
STRIP = 25  # The ruler and the notice, along the bottom.
_CLEARANCE = 3  # Kept free above the strip.
BLEED = 1.5 * MM
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


@dataclass(frozen=True)
class Imposition:
    paper: str = "a4"
    duplex: bool = False  # Backs on the back of the sheet, not beside their fronts.
    bleed: bool = False  # Only for duplex.


@dataclass(frozen=True)
class Leaf:
    """One physical card: which rendering it comes from, and its one or two pages there."""

    source: int
    pages: tuple[int, ...]


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height


@dataclass(frozen=True)
class Placed:
    leaf: Leaf
    box: Box  # Around all of its faces: cut along this.


@dataclass(frozen=True)
class Sheet:
    size: tuple[float, float]
    cards: tuple[Placed, ...]
    duplex: bool = False
    bleed: float = 0
    is_back: bool = False

    @property
    def is_turned(self) -> bool:
        """Duplex pages are always upright, since drivers differ on how to flip a wide one."""
        return self.duplex and self.size[0] > self.size[1]

    @property
    def faces(self) -> int:
        return len(self.cards) if self.duplex else sum(len(card.leaf.pages) for card in self.cards)

    def front(self) -> "Sheet":
        fronts = (Placed(Leaf(c.leaf.source, c.leaf.pages[:1]), c.box) for c in self.cards)
        return replace(self, cards=tuple(fronts))

    def back(self) -> "Sheet":
        backs = (
            Placed(Leaf(card.leaf.source, card.leaf.pages[1:]), self._mirrored(card.box))
            for card in self.cards
            if len(card.leaf.pages) == 2
        )
        return replace(self, cards=tuple(backs), is_back=True)

    def _mirrored(self, box: Box) -> Box:
        """Where a box lands when the sheet is flipped on its long edge."""
        if self.is_turned:
            return replace(box, bottom=self.size[1] - box.top)
        return replace(box, left=self.size[0] - box.right)

    @property
    def drawable(self) -> Box:
        return _drawable(self.size)


def _drawable(size: tuple[float, float]) -> Box:
    bottom = MARGIN + STRIP + _CLEARANCE
    return Box(MARGIN, bottom, size[0] - 2 * MARGIN, size[1] - MARGIN - bottom)


def leaves_of(source: int, faces: int) -> list[Leaf]:
    return [Leaf(source, tuple(range(f, min(f + 2, faces)))) for f in range(0, faces, 2)]


def lay_out(
    units: Sequence[list[Leaf]], imposition: Imposition, face: tuple[float, float]
) -> list[Sheet]:
    """On whichever way up of the paper takes fewer sheets, or else fills the first better."""
    upright, wide = PAPERS[imposition.paper], PAPERS[imposition.paper][::-1]
    sizes = (upright, wide) if imposition.duplex else (wide, upright)
    ways = (_Grid(size, face, imposition).sheets(units) for size in sizes)
    sheets = min(ways, key=lambda way: (len(way), -sum(sheet.faces for sheet in way[:1])))
    if imposition.duplex:
        return [side for sheet in sheets for side in (sheet.front(), sheet.back())]
    return sheets


class _Grid:
    def __init__(
        self, size: tuple[float, float], face: tuple[float, float], imposition: Imposition
    ) -> None:
        self.size, self.duplex = size, imposition.duplex
        self.bleed = BLEED if imposition.duplex and imposition.bleed else 0
        self.width, self.height = (side + 2 * self.bleed for side in face)
        area = _drawable(size)
        self.columns, self.rows = int(area.width // self.width), int(area.height // self.height)
        self.left = area.left + (area.width - self.columns * self.width) / 2
        # Centred on the paper if the strip allows, so that mirrored backs keep clear of theirs.
        tall = self.rows * self.height
        centred = (size[1] + tall) / 2
        self.top = centred if centred - tall >= area.bottom else area.top - (area.height - tall) / 2

    def sheets(self, units: Sequence[list[Leaf]]) -> list[Sheet]:
        rows = iter(self._packed(units))
        batches = iter(lambda: list(islice(rows, self.rows)), [])
        return [Sheet(self.size, tuple(self._placed(b)), self.duplex, self.bleed) for b in batches]

    def _packed(self, units: Sequence[list[Leaf]]) -> list[list[Leaf]]:
        """A unit takes the first gap that holds all of it, or else starts on a new row."""
        rows: list[list[Leaf]] = []
        with_gaps: list[list[Leaf]] = []
        for leaves in units:
            row = next((row for row in with_gaps if self._fits(row + leaves)), None)
            for leaf in leaves:
                if row is None or not self._fits([*row, leaf]):
                    rows.append(row := [])
                    with_gaps.append(row)
                row.append(leaf)
            with_gaps = [row for row in with_gaps if self._cells(row) < self.columns]
        return rows

    def _cells(self, leaves: list[Leaf]) -> int:
        return len(leaves) if self.duplex else sum(len(leaf.pages) for leaf in leaves)

    def _fits(self, leaves: list[Leaf]) -> bool:
        return self._cells(leaves) <= self.columns

    def _placed(self, rows: list[list[Leaf]]) -> Iterator[Placed]:
        for number, row in enumerate(rows, 1):
            left = self.left
            for leaf in row:
                width = self._cells([leaf]) * self.width
                bottom, edge = self.top - number * self.height, self.bleed
                yield Placed(
                    leaf, Box(left + edge, bottom + edge, width - 2 * edge, self.height - 2 * edge)
                )
                left += width
