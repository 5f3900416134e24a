"""What a card says, as plain data. It knows neither game rules nor where anything goes."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from cards.pictures import Picture
from cards.wording import paragraph_direction, without_bullet


@dataclass(frozen=True)
class Paragraph:
    kind: ClassVar[str] = "paragraph"
    lead: str
    text: str
    boxes: int = 0
    # An item of a list hangs from a bullet. Its rest, on another face, is only indented.
    indent: Literal["", "item", "item-rest"] = ""

    @property
    def direction(self) -> str:
        return paragraph_direction(f"{self.lead} {self.text}")

    def lines(self) -> list["Paragraph"]:
        """One for each typed line, even a blank one. A line that starts with "- " is an item."""
        lines = [_typed_line(line) for line in self.text.split("\n")]
        if self.lead and lines[0].indent:
            lines.insert(0, Paragraph("", ""))
        lines[0] = replace(lines[0], lead=self.lead)
        lines[-1] = replace(lines[-1], boxes=self.boxes)
        return lines


def _typed_line(line: str) -> Paragraph:
    words = without_bullet(line)
    return Paragraph("", line) if words == line else Paragraph("", words, indent="item")


@dataclass(frozen=True)
class WeaponRow:
    kind: ClassVar[str] = "weapon"
    name: str
    use: str
    range: str
    damage: str
    notes: str = ""
    boxes: int = 0


@dataclass(frozen=True)
class BigRow:
    """A stat in large type, ending in a figure or in dice that are drawn."""

    kind: ClassVar[str] = "big"
    style: str  # move, armor or attack
    name: str
    detail: str = ""
    figure: str = ""
    dice: int = 0


@dataclass(frozen=True)
class TrackRow:
    label: str
    values: tuple[str, ...]
    style: str


@dataclass(frozen=True)
class Track:
    """One strip of a damage track. A step past the end of the rows' values is the last."""

    kind: ClassVar[str] = "track"
    steps: tuple[int, ...]
    rows: tuple[TrackRow, ...]

    @property
    def is_tight(self) -> bool:
        return len(self.steps) * max(len(value) for row in self.rows for value in row.values) > 21

    @property
    def ends(self) -> bool:
        return len(self.steps) > len(self.rows[0].values)


@dataclass(frozen=True)
class BillLine:
    kind: ClassVar[str] = "bill"
    label: str
    rule: str
    cost: str
    is_total: bool = False


Block = Paragraph | WeaponRow | BigRow | Track | BillLine


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Tile:
    """One of the four stats. Each value is a figure and a small word after it."""

    label: str
    values: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, label: str, figure: str) -> "Tile":
        return cls(label, ((figure, ""),))


@dataclass(frozen=True)
class Livery:
    """What all the cards of an army share."""

    army_name: str
    color: str


@dataclass(frozen=True)
class Card:
    name: str
    subtitle: str
    cost: str  # Empty in a game without points.
    livery: Livery
    picture: Picture | None
    tiles: tuple[Tile, ...]  # Four, or none.
    weapons: tuple[WeaponRow | BigRow, ...] = ()
    notes: tuple[Paragraph, ...] = ()  # For the front, under the weapons.
    sections: tuple[Section, ...] = ()  # For the back, if there is one.
    if_room: Section | None = None  # Follows those, unless it would take one more face.
    closing: Section | None = None  # Ends a back, and is on no front: the itemised cost.
    short_closing: tuple[Paragraph, ...] = ()  # Stands for it where room is short.
    teasers: tuple[Paragraph, ...] = ()  # Point from the front to the back.
    count: int = 1
    badge: Paragraph | None = None
    two_sided: bool = False

    @property
    def photo(self) -> str | None:
        return self.picture.photo if self.picture else None
