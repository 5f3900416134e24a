"""Where each face goes on the paper. Lengths are points from the bottom left of a sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cards.sizes import CardSize

MM = 72 / 25.4
MARGIN = 6 * MM
STRIP = 25  # The ruler and the notice, along the bottom.
_CLEARANCE = 3  # Kept free above the strip.
BLEED = 1.5 * MM
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MAX_BACK_OFFSET = 10  # In mm, each way.


@dataclass(frozen=True)
class BackOffset:
    """Makes up for a printer whose two sides do not line up. In mm, as the back page is seen."""

    right: float = 0
    down: float = 0


NO_OFFSET = BackOffset()


@dataclass(frozen=True)
class Imposition:
    """How cards are arranged on paper."""

    paper: str = "a4"
    duplex: bool = False  # Backs on the back of the sheet, not beside their fronts.
    bleed: bool = False  # Only for duplex.
    back_offset: BackOffset = NO_OFFSET  # Only for duplex.


@dataclass(frozen=True)
class Leaf:
    """One physical card: which card's PDF it comes from, and its one or two pages there."""

    card_index: int
    pages: tuple[int, ...]

    @property
    def has_back(self) -> bool:
        return len(self.pages) == 2

    def front(self) -> "Leaf":
        return Leaf(self.card_index, self.pages[:1])

    def back(self) -> "Leaf":
        return Leaf(self.card_index, self.pages[1:])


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
    width: float
    height: float
    cards: tuple[Placed, ...] = ()
    duplex: bool = False
    bleed: float = 0
    is_back: bool = False
    offset: BackOffset = NO_OFFSET  # Moves the finished page, after any turn.

    @property
    def is_turned(self) -> bool:
        """Duplex pages are always upright, since drivers differ on how to flip a wide one."""
        return self.duplex and self.width > self.height

    def places_for(self, leaves: Sequence[Leaf]) -> int:
        """A back takes a place beside its front, unless it goes on the other side of the sheet."""
        if self.duplex:
            return len(leaves)
        return sum(len(leaf.pages) for leaf in leaves)

    def front(self) -> "Sheet":
        fronts = [Placed(card.leaf.front(), card.box) for card in self.cards]
        return replace(self, cards=tuple(fronts))

    def back(self, offset: BackOffset) -> "Sheet":
        backs = [
            Placed(card.leaf.back(), self._mirrored(card.box))
            for card in self.cards
            if card.leaf.has_back
        ]
        return replace(self, cards=tuple(backs), is_back=True, offset=offset)

    def _mirrored(self, box: Box) -> Box:
        """Where a box lands when the sheet is flipped on its long edge."""
        if self.is_turned:
            return replace(box, bottom=self.height - box.top)
        return replace(box, left=self.width - box.right)

    @property
    def drawable(self) -> Box:
        """All that is inside the margins and above the strip."""
        bottom = MARGIN + STRIP + _CLEARANCE
        return Box(MARGIN, bottom, self.width - 2 * MARGIN, self.height - MARGIN - bottom)


def leaves_of(card_index: int, faces: int) -> list[Leaf]:
    """Pairs the faces of one card's PDF as fronts and backs."""
    pages = tuple(range(faces))
    return [Leaf(card_index, pages[front : front + 2]) for front in range(0, faces, 2)]


def lay_out(groups: Sequence[list[Leaf]], imposition: Imposition, size: CardSize) -> list[Sheet]:
    """Places the leaves on sheets, with the paper whichever way up is better.

    A group is a card with its extra cards, and stays together.
    """
    if not groups:
        return []
    short_side, long_side = PAPERS[imposition.paper]
    bleed = BLEED if imposition.duplex and imposition.bleed else 0
    upright = Sheet(short_side, long_side, duplex=imposition.duplex, bleed=bleed)
    wide = replace(upright, width=long_side, height=short_side)
    on_upright = _Grid(upright, size).sheets(groups)
    on_wide = _Grid(wide, size).sheets(groups)
    if not imposition.duplex:
        return _better(on_wide, on_upright)
    sides = []
    for sheet in _better(on_upright, on_wide):
        sides += [sheet.front(), sheet.back(imposition.back_offset)]
    return sides


def _better(usual: list[Sheet], other: list[Sheet]) -> list[Sheet]:
    """That with fewer sheets, or else with the fuller first sheet, or else the usual."""
    if len(usual) != len(other):
        return min(usual, other, key=len)
    return other if _places_taken(other[0]) > _places_taken(usual[0]) else usual


def _places_taken(sheet: Sheet) -> int:
    return sheet.places_for([card.leaf for card in sheet.cards])


class _Grid:
    """The places for faces on an empty sheet, in rows and columns."""

    def __init__(self, empty: Sheet, size: CardSize) -> None:
        self.empty = empty
        face_width, face_height = size.printed
        self.place_width = face_width + 2 * empty.bleed
        self.place_height = face_height + 2 * empty.bleed
        area = empty.drawable
        self.columns = int(area.width // self.place_width)
        self.rows = int(area.height // self.place_height)
        self.left = area.left + (area.width - self.columns * self.place_width) / 2
        self.top = self._top()

    def _top(self) -> float:
        """Where the first row starts.

        The rows are centred on the paper if the strip allows, so that backs, which are mirrored,
        stay clear of the bottom too.
        """
        area = self.empty.drawable
        height = self.rows * self.place_height
        centred_top = (self.empty.height + height) / 2
        if centred_top - height >= area.bottom:
            return centred_top
        return area.top - (area.height - height) / 2

    def sheets(self, groups: Sequence[list[Leaf]]) -> list[Sheet]:
        rows = self._packed(groups)
        sheets = []
        for first in range(0, len(rows), self.rows):
            cards = self._placed(rows[first : first + self.rows])
            sheets.append(replace(self.empty, cards=tuple(cards)))
        return sheets

    def _packed(self, groups: Sequence[list[Leaf]]) -> list[list[Leaf]]:
        """A group takes the first gap that holds all of it, or else starts on a new row."""
        rows: list[list[Leaf]] = []
        # Rows only fill up, so each search goes on where the last one for as many places ended.
        too_full: Counter[int] = Counter()  # So many rows from the top, by the places needed.
        for leaves in groups:
            places = self.empty.places_for(leaves)
            number = self._first_with_room(rows, leaves, start=too_full[places])
            too_full[places] = number
            row = rows[number] if number < len(rows) else None
            for leaf in leaves:
                if row is None or not self._fits([*row, leaf]):
                    row = []
                    rows.append(row)
                row.append(leaf)
        return rows

    def _first_with_room(self, rows: list[list[Leaf]], leaves: list[Leaf], start: int) -> int:
        """The row's index or, if there is none, that of the next new row."""
        for number in range(start, len(rows)):
            if self._fits(rows[number] + leaves):
                return number
        return len(rows)

    def _fits(self, row: list[Leaf]) -> bool:
        return self.empty.places_for(row) <= self.columns

    def _placed(self, rows: list[list[Leaf]]) -> Iterator[Placed]:
        bleed = self.empty.bleed
        for number, row in enumerate(rows, 1):
            left = self.left
            bottom = self.top - number * self.place_height
            for leaf in row:
                width = self.empty.places_for([leaf]) * self.place_width
                cut = Box(
                    left=left + bleed,
                    bottom=bottom + bleed,
                    width=width - 2 * bleed,
                    height=self.place_height - 2 * bleed,
                )
                yield Placed(leaf, cut)
                left += width
