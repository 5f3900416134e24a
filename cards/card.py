"""What a card says, as plain data. A ruleset fills it in, and `cards.layout` places it.

Every word of a game comes in here. Frozen armies store these records as JSON under their field
names, so a field is never renamed, and a new one needs a default.
"""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from cards.backdrops import DEFAULT_BACKDROP
from cards.emblems import uploaded
from cards.pictures import Picture
from cards.squad_marks import SquadMark
from cards.wording import paragraph_direction, without_bullet

MOST_TILES = 4
MOST_FIGURES = 3  # In a row of the table.
MOST_SQUAD_MARKS = 4
BLANK = "\N{NO-BREAK SPACE}"  # Keeps a place open for a pen to fill in.

Tone = Literal["plain", "yellow", "red"]


@dataclass(frozen=True)
class Paragraph:
    """Text after a lead in bold, and then some boxes to tick."""

    kind: ClassVar[str] = "paragraph"
    lead: str
    text: str
    boxes: int = 0
    # An item of a list hangs from a bullet. Its rest, on another face, is only indented.
    indent: Literal["", "item", "item-rest"] = ""

    @property
    def direction(self) -> str:
        return paragraph_direction(f"{self.lead} {self.text}")

    @property
    def each_box(self) -> range:
        return range(self.boxes)

    def lines(self) -> list["Paragraph"]:
        """One for each typed line, even a blank one. A line that starts with "- " is an item."""
        lines = [_typed_line(line) for line in self.text.split("\n")]
        if self.lead and lines[0].indent:  # The lead stands above the list, not in its first item.
            lines.insert(0, Paragraph("", ""))
        lines[0] = replace(lines[0], lead=self.lead)
        lines[-1] = replace(lines[-1], boxes=self.boxes)
        return lines


def _typed_line(line: str) -> Paragraph:
    words = without_bullet(line)
    if words == line:
        return Paragraph("", line)
    return Paragraph("", words, indent="item")


@dataclass(frozen=True)
class Checklist:
    """Names in columns, each with a box to tick. A title in bold may come before the first."""

    kind: ClassVar[str] = "checklist"
    names: tuple[str, ...]
    title: str = ""


@dataclass(frozen=True)
class Row:
    """A row of the table: a name, and a figure under each of the other column titles."""

    kind: ClassVar[str] = "row"
    name: str
    figures: tuple[str, ...]
    notes: str = ""
    boxes: int = 0
    in_words: str = ""  # All its figures but the last, as a simple card says them to a child.

    @property
    def each_box(self) -> range:
        return range(self.boxes)


@dataclass(frozen=True)
class BigRow:
    """A row in large type, ending in a figure or in dice that are drawn."""

    kind: ClassVar[str] = "big_row"
    name: str
    detail: str = ""
    figure: str = ""
    dice: int = 0
    tone: Tone = "plain"

    @property
    def each_die(self) -> range:
        return range(self.dice)


@dataclass(frozen=True)
class Table:
    """The rows under the picture. The title heads those that run on to the back."""

    title: str
    rows: tuple[Row | BigRow, ...]
    name_title: str = ""  # Above the names. Big rows have no column titles.
    figure_titles: tuple[str, ...] = ()  # Their columns get wider from left to right.

    def __post_init__(self) -> None:
        if len(self.figure_titles) > MOST_FIGURES:
            raise ValueError(f"A card's table has room for {MOST_FIGURES} columns of figures.")


@dataclass(frozen=True)
class TrackRow:
    label: str
    values: tuple[str, ...]
    tone: Literal["plain", "yellow"] = "plain"


@dataclass(frozen=True)
class Track:
    """A strip of numbered boxes to tick, with what holds at each step in rows under them."""

    kind: ClassVar[str] = "track"
    title: str
    steps: tuple[int, ...]
    rows: tuple[TrackRow, ...]
    ending: str = ""  # A word under the last step, for which the rows then have no value.


@dataclass(frozen=True)
class BillLine:
    kind: ClassVar[str] = "bill"
    label: str
    rule: str
    cost: str
    is_total: bool = False


Block = Paragraph | Checklist | Track | BillLine


@dataclass(frozen=True)
class Section:
    """Blocks under a heading. Without blocks it is not printed."""

    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class TileValue:
    figure: str
    word: str = ""  # In small type after the figure.

    def __str__(self) -> str:
        return f"{self.figure} {self.word}" if self.word else self.figure


@dataclass(frozen=True)
class Tile:
    """A stat on a coloured brick."""

    label: str
    values: tuple[TileValue, ...]

    @classmethod
    def of(cls, label: str, figure: str) -> "Tile":
        return cls(label, (TileValue(figure),))


@dataclass(frozen=True)
class Chip:
    """A stat that only some units have. It stands in a strip under the tiles."""

    label: str
    figure: str
    tone: Literal["blue", "red", "yellow", "green", "purple"]


@dataclass(frozen=True)
class Cost:
    amount: str
    currency: str


@dataclass(frozen=True)
class Livery:
    """What all the cards of an army share."""

    army_name: str
    color: str
    second_color: str = ""  # Empty if the player chose none.
    emblem: str = ""  # One of `EMBLEMS`, the hash of an uploaded picture, or empty.
    backdrop: str = DEFAULT_BACKDROP

    @property
    def uploaded_emblem(self) -> str | None:
        return uploaded(self.emblem)


@dataclass(frozen=True)
class Card:
    name: str
    livery: Livery
    subtitle: str = ""
    cost: Cost | None = None
    count: int = 1  # The models that it stands for.

    # The front, from top to bottom.
    picture: Picture | None = None  # A blank card has none.
    badge: Paragraph | None = None  # In a corner of the picture.
    squad_marks: tuple[SquadMark, ...] = ()  # In another corner.
    tiles: tuple[Tile, ...] = ()
    chips: tuple[Chip, ...] = ()
    table: Table = Table("", ())
    notes: tuple[Paragraph | Checklist, ...] = ()
    teasers: tuple[Paragraph, ...] = ()  # They point to the back, if there is one.

    # The back. If the sections fit on the front, the card gets none.
    sections: tuple[Section, ...] = ()
    if_room: Section | None = None  # Follows those, unless it would take one more face.
    closing: Section | None = None  # Ends a back, and is on no front: the itemised cost.
    short_closing: tuple[Paragraph, ...] = ()  # Stands for it where room is short.
    two_sided: bool = False  # Asks for a back even if all would fit on the front.

    def __post_init__(self) -> None:
        if len(self.tiles) > MOST_TILES:
            raise ValueError(f"A card has room for {MOST_TILES} tiles.")

    @property
    def photo(self) -> str | None:
        return self.picture.photo if self.picture else None

    @property
    def has_rules(self) -> bool:
        return any(section.blocks for section in self.sections)

    def without_bill(self) -> "Card":
        """What a bill says about the marks on the card's figures stays, as a note."""
        blocks = self.closing.blocks if self.closing else ()
        if not any(isinstance(block, BillLine) for block in blocks):
            return self
        legend = [block for block in blocks if isinstance(block, Paragraph)]
        return replace(
            self, notes=(*self.notes, *legend), closing=Section("", ()), short_closing=()
        )
