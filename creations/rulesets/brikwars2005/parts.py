"""The parts of a design: its Move, its Mind, and the items in its lists."""

from typing import Annotated, Self

from pydantic import model_validator

from creations.rules.items import CUSTOM, Count, Inches, Item
from creations.rulesets.brikwars2005.catalogue import (
    FULL_MIND,
    GEAR,
    LEVELS_WEAKER,
    MINDS,
    SPECIALTIES,
    WEAPONS,
)
from creations.rulesets.brikwars2005.currency import Price, SignedPrice
from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import DiceField, Flag, KeyWord, Name, Range, Text, Whole, WholeInches
from creations.values.measures import HANDS, LEVELS, USE

Levels = Annotated[int, Whole(0, 20, LEVELS)]


class Move(Document):
    ground: Inches | None = None  # None leaves a template its own; 0 takes it away.
    water: Inches = 0
    underwater: Inches = 0
    flight: Inches = 0


class Mind(Document):
    kind: Annotated[str, KeyWord(MINDS)] = FULL_MIND
    skill_boosts: Levels = 0
    multidexterity: Levels = 0
    multitasking: Levels = 0
    behaviors: Text = ""


# The fields that only some kinds of item have, each with those kinds.
GEAR_FIELDS: dict[str, tuple[str, ...]] = {
    "hands": ("short-ranged-weapon", CUSTOM),
    "launcher": ("short-ranged-weapon", "long-ranged-weapon"),
    "cost": (CUSTOM,),
    "use": (CUSTOM,),
    "range": (CUSTOM,),
    "damage": (CUSTOM,),
}
WEAPON_FIELDS: dict[str, tuple[str, ...]] = {"stowed": ("explosive", "rocket")}
SPECIALTY_FIELDS: dict[str, tuple[str, ...]] = {"name": (CUSTOM,), "cost": (CUSTOM,)}


class Gear(Item):
    kind: Annotated[str, KeyWord([*GEAR, CUSTOM])]
    count: Count = 1
    stowed: Flag = False
    hands: Annotated[int, Whole(0, 99, HANDS)] | None = None
    launcher: Flag = False
    cost: Price | None = None
    use: Annotated[int, Whole(0, 999, USE)] | None = None
    range: Range | None = None
    damage: DiceField | None = None
    text: Text = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind == "short-ranged-weapon" and self.hands not in (None, 1, 2):
            raise RefusedError("should be 1 or 2 for a Short-Ranged Weapon.", "hands")
        return self.only_for(GEAR_FIELDS).custom_needs("name", "cost")

    @property
    def title(self) -> str:
        return self.name or GEAR[self.kind].name

    @property
    def hands_each(self) -> int:
        if self.hands is not None:
            return self.hands
        return 0 if self.kind == CUSTOM else GEAR[self.kind].hands


class Weapon(Item):
    kind: Annotated[str, KeyWord(WEAPONS)]
    size: Annotated[int, WholeInches(1, 20)]
    count: Count = 1
    stowed: Flag = False
    turret: Flag = False
    area: Name = ""
    text: Text = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        return self.only_for(WEAPON_FIELDS)

    @property
    def title(self) -> str:
        return self.name or WEAPONS[self.kind].name


class Specialty(Item):
    kind: Annotated[str, KeyWord([*SPECIALTIES, CUSTOM])]
    cost: SignedPrice | None = None
    text: Text = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        return self.only_for(SPECIALTY_FIELDS).custom_needs("name", "cost")


class NamedPart(Document):
    """A drawbridge, a turret or a wing. It is free, and can be knocked off by itself (7.1, 7.5)."""

    name: Name
    kind: Annotated[str, KeyWord(LEVELS_WEAKER)]


class Adjustment(Document):
    label: Name
    cost: SignedPrice


class Overrides(Document):
    skill: DiceField | None = None
    armor: DiceField | None = None
