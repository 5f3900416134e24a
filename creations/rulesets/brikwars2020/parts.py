"""The parts of a design: its Enhancements, its dice, and the items in its lists.

The published schema goes by these classes' names, so they differ from those of 2005.
"""

from typing import Annotated, Self

from pydantic import model_validator

from creations.rules.items import CUSTOM, MAX_INCHES, Count, Inches, Item
from creations.rulesets.brikwars2020.arms import EXPLOSIVE, GEAR, WEAPONS
from creations.rulesets.brikwars2020.currency import Price, SignedPrice
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import DiceField, Flag, KeyWord, Name, Range, Text, Whole, WholeInches
from creations.values.measures import HANDS, PLAIN, USE

MAX_STEPS = 20
MAX_WEAPON_SIZE = 20

Size = Annotated[int, WholeInches(1, MAX_INCHES)]
Steps = Annotated[int, Whole(0, MAX_STEPS)]
Use = Annotated[int, Whole(0, 999, USE)]


class Tallies(Document):
    """How many a design has of each of several things."""

    @property
    def taken(self) -> dict[str, int]:
        return {key: count for key, count in self if count}


class Enhancements(Tallies):
    armor: Steps = 0
    deflection: Steps = 0
    power: Steps = 0
    move: Steps = 0
    action: Steps = 0
    minds: Steps = 0
    value: Steps = 0


class SuperNaturalDice(Tallies):
    d4: Steps = 0
    d6: Steps = 0
    d8: Steps = 0
    d10: Steps = 0
    d12: Steps = 0


# The fields that only some kinds of item have, each with those kinds.
GEAR_FIELDS: dict[str, tuple[str, ...]] = {
    "hands": ("short-ranged-weapon", CUSTOM),
    "launcher": ("short-ranged-weapon", "long-ranged-weapon", "bazooka", "railgun"),
    "cost": (CUSTOM,),
}
WEAPON_FIELDS: dict[str, tuple[str, ...]] = {"stowed": (EXPLOSIVE, "rocket")}
SPECIALTY_FIELDS: dict[str, tuple[str, ...]] = {"name": (CUSTOM,), "cost": (CUSTOM,)}


class Armament(Item):
    """Gear or a weapon. On a stock one, `use`, `range` and `damage` are house values."""

    count: Count = 1
    stowed: Flag = False
    use: Use | None = None
    range: Range | None = None
    damage: DiceField | None = None
    text: Text = ""

    @property
    def own_figures(self) -> dict[str, object]:
        """Those that the player typed, by their labels."""
        figures = {"Use": self.use, "Range": self.range, "Damage": self.damage}
        return {label: figure for label, figure in figures.items() if figure is not None}


class Gear2020(Armament):
    kind: Annotated[str, KeyWord([*GEAR, CUSTOM])]
    hands: Annotated[int, Whole(0, 99, HANDS)] | None = None
    launcher: Flag = False
    cost: Price | None = None

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind == "short-ranged-weapon" and self.hands not in (None, 1, 2):
            raise RefusedError("should be 1 or 2 for a Short-Ranged Weapon.", "hands")
        return self.only_for(GEAR_FIELDS).custom_needs("name")

    @property
    def title(self) -> str:
        return self.name or GEAR[self.kind].name

    @property
    def hands_each(self) -> int:
        if self.hands is not None:
            return self.hands
        return 0 if self.kind == CUSTOM else GEAR[self.kind].hands


class Weapon2020(Armament):
    kind: Annotated[str, KeyWord(WEAPONS)]
    size: Annotated[int, WholeInches(1, MAX_WEAPON_SIZE)]
    turret: Flag = False
    area: Name = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        return self.only_for(WEAPON_FIELDS)

    @property
    def title(self) -> str:
        return self.name or WEAPONS[self.kind].name


class Specialty2020(Item):
    kind: Annotated[str, KeyWord([*SPECIALTIES, CUSTOM])]
    cost: SignedPrice | None = None
    text: Text = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        return self.only_for(SPECIALTY_FIELDS).custom_needs("name")


class Adjustment2020(Document):
    label: Name
    cost: SignedPrice


class Overrides2020(Document):
    """The player's own stats and price. Worn armor still adds to them."""

    skill: DiceField | None = None  # The Action die, under its name in the price report.
    armor: DiceField | None = None
    move: Inches | None = None
    power: Annotated[int, Whole(0, 9999, PLAIN)] | None = None
    deflection: Steps | None = None
    size: Size | None = None  # It changes no price, and no Enhancement.
    value: Price | None = None  # The whole price of one model.
