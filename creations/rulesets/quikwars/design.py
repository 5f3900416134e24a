"""What a player decides about one QuikWars unit."""

from typing import Annotated, Self

from pydantic import model_validator

from creations.rules.base_design import BaseDesign
from creations.rulesets.quikwars.catalogue import (
    CONSTRUCTION,
    GEAR,
    HERO,
    INCHES_PER_UNIT,
    PROPULSION,
    TOP_SPEED,
    TYPES,
)
from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import MAX_ITEMS, KeyWord, Name, Text, Whole, at_most, listed
from creations.values.measures import CREW
from creations.values.phrases import times

Units = Annotated[int, Whole(0, 99)]
GearKind = Annotated[str, KeyWord(GEAR)]


class Propulsion(Document):
    wheels: Units = 0
    sails: Units = 0
    rotors: Units = 0
    jets: Units = 0

    @property
    def in_use(self) -> dict[str, int]:
        """How many Units work on the ground, on water and in flight."""
        counts = dict.fromkeys(("ground", "water", "flight"), 0)
        for key, unit in PROPULSION.items():
            for medium in unit.media:
                counts[medium] += getattr(self, key)
        return {medium: count for medium, count in counts.items() if count}


class SiegeWeapon(Document):
    name: Name = ""
    crew: Annotated[int, Whole(1, 99, CREW)] = 1
    text: Text = ""

    @property
    def title(self) -> str:
        return self.name or "Siege Weapon"


class QuikDesign(BaseDesign):
    telltale_fields = ("type",)

    type: Annotated[str, KeyWord(TYPES)]
    gear: Annotated[tuple[GearKind, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    propulsion: Propulsion = Propulsion()
    siege_weapons: Annotated[tuple[SiegeWeapon, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        if self.gear and not TYPES[self.type].takes_gear:
            fix = "Give it to a minifig aboard."
            raise RefusedError(f"is not for a {self.classification}. {fix}", "gear")
        only_for_constructions = 'is only for a "construction". Leave it out.'
        if self.propulsion.in_use and self.type != CONSTRUCTION:
            raise RefusedError(only_for_constructions, "propulsion")
        if self.siege_weapons and self.type != CONSTRUCTION:
            raise RefusedError(only_for_constructions, "siege_weapons")
        return self

    @property
    def classification(self) -> str:
        return TYPES[self.type].name

    @property
    def category(self) -> str:
        if self.type == CONSTRUCTION:
            return "Vehicles" if self.moves else "Buildings"
        return {HERO: "Heroes", "steed": "Creatures"}.get(self.type, "Minifigs")

    @property
    def equipment(self) -> list[str]:
        gear = [times(GEAR[kind].name, self.gear.count(kind)) for kind in dict.fromkeys(self.gear)]
        return gear + [weapon.title for weapon in self.siege_weapons]

    @property
    def keywords(self) -> list[str]:
        return [*super().keywords, *self.moves]

    @property
    def moves(self) -> dict[str, int]:
        if self.type != CONSTRUCTION:
            return {"ground": TYPES[self.type].move}
        in_use = self.propulsion.in_use.items()
        return {medium: min(TOP_SPEED, INCHES_PER_UNIT * units) for medium, units in in_use}

    @property
    def crash_dice(self) -> int:
        """One for each Propulsion Unit in use, where it has the most (Q.3.2)."""
        return max(self.propulsion.in_use.values(), default=0)

    @property
    def armor_dice(self) -> int:
        """A Shield and Armor add a die each, and a second of either adds nothing."""
        return TYPES[self.type].armor_dice + sum(GEAR[kind].armor_dice for kind in set(self.gear))
