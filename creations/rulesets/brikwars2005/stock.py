"""The shapes of the catalogue's templates, Specialties and gear."""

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
    row: tuple[str, ...] = ()  # The list, the kind, the name and, for a weapon, the Size.
    mount: str = ""  # Its key in the armoury.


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
        return f"{self.name.removesuffix(' (2010)')} ({self.die})" if self.die else self.name

    @property
    def card_text(self) -> str:
        return (
            f"Unofficial: {self.text[0].lower()}{self.text[1:]}" if self.unofficial else self.text
        )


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
