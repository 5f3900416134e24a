"""The shapes of the catalogue's templates, Specialties, Minds, gear and weapons."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from creations.rules.prices import Source
from creations.values.dice import Dice

Edition = Literal[2005, 2010]


@dataclass(frozen=True)
class Signature:
    """A Specialist's Signature Item: a row for one of its lists, or a ready design to be aboard."""

    words: str
    list_name: str = ""  # The list of a design that the item goes in.
    kind: str = ""
    name: str = ""
    size: str = ""  # Only a weapon has one.
    mount: str = ""  # Or else, a key in the armoury.


@dataclass(frozen=True)
class Template:
    name: str
    cost: Fraction
    skill: Dice
    move: int
    armor: Dice
    rule: str
    hint: str
    specialties: tuple[str, ...] = ()
    source: Source = "printed"
    edition: Edition = 2005
    group: str = ""
    signature: Signature | None = None
    note: str = ""  # For its card.


@dataclass(frozen=True)
class StockSpecialty:
    name: str
    cost: Fraction
    rule: str
    text: str
    source: Source = "estimated"
    edition: Edition = 2005
    die: Dice | None = None
    unofficial: bool = False  # The effect comes from a community tool, not from a rulebook.

    @property
    def title(self) -> str:
        """Its name, with its die if it has one."""
        if self.die is None:
            return self.name
        return f"{self.name.removesuffix(' (2010)')} ({self.die})"

    @property
    def card_text(self) -> str:
        if not self.unofficial:
            return self.text
        return f"Unofficial: {self.text[0].lower()}{self.text[1:]}"


@dataclass(frozen=True)
class StockGear:
    name: str
    cost: Fraction
    rule: str
    hint: str
    hands: int = 1
    use: int | None = None
    range: str | None = None
    damage: Dice | None = None
    note: str = ""
    slows: bool = False
    armor: Dice | None = None
    edition: Edition = 2005


@dataclass(frozen=True)
class MindKind:
    name: str
    skill: Dice
    text: str
    half: bool = True


@dataclass(frozen=True)
class WeaponClass:
    """The figures at Weapon Size 1. Each is multiplied by the Size (7.3)."""

    name: str
    cost: int
    use: int
    range: Dice | str
    damage: Dice | None
    hint: str
    note: str = ""
    one_use: bool = False
