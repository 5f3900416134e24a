"""What a player decides about one unit. Prices and stats are worked out from it."""

from typing import Annotated, Self

from pydantic import ValidationInfo, field_validator, model_validator

from creations.rules.base_design import BaseDesign
from creations.rules.items import CUSTOM, Inches
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.catalogue import FULL_MIND, HEROIC_EGO, STOCK, TEMPLATES
from creations.rulesets.brikwars2005.parts import (
    Adjustment,
    Gear,
    Mind,
    Move,
    NamedPart,
    Overrides,
    Specialty,
    Weapon,
)
from creations.rulesets.brikwars2005.stock import Signature
from creations.values.dice import Dice
from creations.values.faults import RefusedError
from creations.values.fields import (
    MAX_ITEMS,
    Flag,
    KeyWord,
    OneLine,
    Whole,
    at_most,
    listed,
)
from creations.values.measures import PLAIN, Measure
from creations.values.phrases import times
from creations.values.points import show_points

_TEMPLATE_MIND = Mind()
_STRUCTURE_LEVEL = Measure("a Structure Level", before=("sl", "level"), after=("sl",))


class Design(BaseDesign):
    telltale_fields = ("template", "size", "structure_level", "vermin_armor", "move")

    template: Annotated[str, KeyWord(TEMPLATES)] | None = None
    size: Inches | None = None
    structure_level: Annotated[int, Whole(0, 5, _STRUCTURE_LEVEL)] = 0
    vermin_armor: Annotated[int, Whole(0, 100, PLAIN)] = 0
    move: Move = Move()
    space_only: Flag = False
    mind: Mind | None = None
    gear: Annotated[tuple[Gear, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    weapons: Annotated[tuple[Weapon, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    parts: Annotated[tuple[NamedPart, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    specialties: Annotated[tuple[Specialty, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    adjustments: Annotated[tuple[Adjustment, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    overrides: Overrides = Overrides()
    cliche: OneLine = ""

    @field_validator("mind")
    @classmethod
    def _templates_have_a_full_mind(cls, mind: Mind | None, info: ValidationInfo) -> Mind | None:
        if mind is None or not info.data.get("template"):
            return mind
        if mind.kind != FULL_MIND:
            fix = "Leave it out, or build the unit from parts."
            raise RefusedError(f"is not for a template, which has a full Mind. {fix}", "kind")
        return None if mind == Mind() else mind

    @model_validator(mode="after")
    def _built_one_way(self) -> Self:
        if self.template is None and self.size is None:
            raise RefusedError("is missing. A unit needs either a Size or a template.", "size")
        if self.template and (self.size is not None or self.structure_level):
            field = "structure_level" if self.size is None else "size"
            raise RefusedError("is not for a template. Leave out one of the two.", field)
        if self.vermin_armor and not self.is_vermin:
            raise RefusedError("is only for Vermin, at Size 0. Leave it out.", "vermin_armor")
        return self

    @property
    def inches(self) -> int:
        """Its Size. A template is a Size 1 Creature (7.4)."""
        return 1 if self.size is None else self.size

    @property
    def is_vermin(self) -> bool:
        return self.size == 0

    @property
    def level(self) -> int:
        """Its Structure Level. Vermin have none."""
        return 0 if self.is_vermin else self.structure_level

    @property
    def own_mind(self) -> Mind | None:
        """A template has a full Mind without saying so."""
        return self.mind or (_TEMPLATE_MIND if self.template else None)

    @property
    def can_operate(self) -> bool:
        """Whether it can be the Operator of a Vehicle (7.4)."""
        return self.own_mind is not None and not self.is_vermin

    @property
    def moves(self) -> dict[str, int]:
        """Inches for each way that it moves, before penalties."""
        moves = {medium: getattr(self.move, medium) for medium in MEDIA}
        if self.template and self.move.ground is None:
            moves["ground"] = TEMPLATES[self.template].move
        return {medium: inches for medium, inches in moves.items() if inches}

    @property
    def included_specialties(self) -> tuple[str, ...]:
        """Those that come with its template."""
        return TEMPLATES[self.template].specialties if self.template else ()

    @property
    def stock_specialties(self) -> tuple[str, ...]:
        """Each once, the template's first."""
        added = (specialty.kind for specialty in self.specialties if specialty.kind != CUSTOM)
        return tuple(dict.fromkeys((*self.included_specialties, *added)))

    @property
    def has_heroic_ego(self) -> bool:
        return HEROIC_EGO in self.stock_specialties

    @property
    def equipment(self) -> list[str]:
        gear = [times(item.title, item.count) for item in self.gear]
        weapons = [times(weapon.title, weapon.count) for weapon in self.weapons]
        return gear + weapons

    @property
    def keywords(self) -> list[str]:
        kinds = (item.kind for item in (*self.gear, *self.weapons))
        customs = (specialty.name for specialty in self.specialties)
        parts = (part.name for part in self.parts)
        return [
            *super().keywords,
            *self.moves,
            self.cliche,
            *kinds,
            *self.stock_specialties,
            *customs,
            *parts,
        ]

    @property
    def is_directed(self) -> bool:
        """Whether something else steers it, which makes its Squad cavalry (8.3)."""
        return self.own_mind is None or self.own_mind.kind in ("submissive", "subjugated")

    @property
    def overridden(self) -> dict[str, Dice]:
        """The player's own base stats, where they have an effect."""
        stats = {}
        if self.overrides.skill and self.own_mind:
            stats["Skill"] = self.overrides.skill
        if self.overrides.armor:
            stats["Armor"] = self.overrides.armor
        return stats

    @property
    def own_values(self) -> list[str]:
        values = [f"base {stat} set to {dice}" for stat, dice in self.overridden.items()]
        items: list[Gear | Specialty] = [*self.gear, *self.specialties]
        for item in items:
            if item.cost is not None:
                values.append(f"{item.name} priced at {show_points(item.cost)} CP")
        for adjustment in self.adjustments:
            sign = "+" if adjustment.cost > 0 else ""
            values.append(f"{adjustment.label}, {sign}{show_points(adjustment.cost)} CP")
        return values

    @property
    def from_2010(self) -> list[str]:
        """The names of whatever it takes from that edition."""
        added = [key for key in self.stock_specialties if key not in self.included_specialties]
        keys = (self.template, *added, *(item.kind for item in self.gear))
        return [STOCK[key].name for key in keys if key in STOCK and STOCK[key].edition == 2010]

    @property
    def signature(self) -> Signature | None:
        return TEMPLATES[self.template].signature if self.template else None

    @property
    def category(self) -> str:
        if self.has_heroic_ego:
            return "Heroes"
        if self.template:
            return "Minifigs"
        if self.mind:
            return "Creatures"
        return "Vehicles" if self.moves else "Buildings"

    @property
    def classification(self) -> str:
        """Its template, or its word in the glossary of chapter 7."""
        if self.template:
            return TEMPLATES[self.template].name
        if self.is_vermin:
            return "Vermin"
        if self.mind:
            return "Creature"
        return "Vehicle" if self.moves else "Building"
