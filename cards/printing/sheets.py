"""Where each face goes on the paper. Lengths are points from the bottom left of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

MM = 72 / 25.4
MARGIN = 6 * MM
STRIP = 25  # The ruler and the notice, along the bottom.
_CLEARANCE = 3  # Kept free above the strip.
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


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

    @property
    def drawable(self) -> Box:
        return _drawable(self.size)


def _drawable(size: tuple[float, float]) -> Box:
    bottom = MARGIN + STRIP + _CLEARANCE
    return Box(MARGIN, bottom, size[0] - 2 * MARGIN, size[1] - MARGIN - bottom)


def leaves_of(source: int, faces: int) -> list[Leaf]:
    return [Leaf(source, tuple(range(f, min(f + 2, faces)))) for f in range(0, faces, 2)]


def lay_out(units: Sequence[list[Leaf]], paper: str, face: tuple[float, float]) -> list[Sheet]:
    """On whichever way up of the paper takes fewer sheets."""
    short, long = PAPERS[paper]
    return min(
        (_Grid(size, face).sheets(units) for size in ((long, short), (short, long))), key=len
    )


class _Grid:
    def __init__(self, size: tuple[float, float], face: tuple[float, float]) -> None:
        self.size, (self.width, self.height) = size, face
        area = _drawable(size)
        self.columns, self.rows = int(area.width // self.width), int(area.height // self.height)
        self.left = area.left + (area.width - self.columns * self.width) / 2
        self.top = area.top - (area.height - self.rows * self.height) / 2

    def sheets(self, units: Sequence[list[Leaf]]) -> list[Sheet]:
        rows = iter(self._packed(units))
        batches = iter(lambda: list(islice(rows, self.rows)), [])
        return [Sheet(self.size, tuple(self._placed(batch))) for batch in batches]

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
        return sum(len(leaf.pages) for leaf in leaves)

    def _fits(self, leaves: list[Leaf]) -> bool:
        return self._cells(leaves) <= self.columns

    def _placed(self, rows: list[list[Leaf]]) -> Iterator[Placed]:
        for number, row in enumerate(rows, 1):
            left = self.left
            for leaf in row:
                width = self._cells([leaf]) * self.width
                yield Placed(leaf, Box(left, self.top - number * self.height, width, self.height))
                left += width
