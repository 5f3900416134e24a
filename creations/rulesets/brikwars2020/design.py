"""What a player decides about one unit. Prices and stats are worked out from it."""

from typing import Annotated, Self

from pydantic import field_validator, model_validator

from creations.rules.base_design import BaseDesign
from creations.rules.items import CUSTOM
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2020.creation_rules import (
    IMPAIRMENTS,
    INCHES_PER_MOVE,
    MINDS,
    NO_MIND,
    MindKind,
)
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.parts import (
    Adjustment2020,
    Enhancements,
    Gear2020,
    Overrides2020,
    Size,
    Specialty2020,
    Steps,
    SuperNaturalDice,
    Weapon2020,
)
from creations.rulesets.brikwars2020.specialties import HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES
from creations.values.faults import RefusedError
from creations.values.fields import MAX_ITEMS, KeyWord, OneLine, at_most, listed
from creations.values.phrases import times
from creations.values.points import show_points, show_signed

Impairment = Annotated[str, KeyWord(IMPAIRMENTS)]

# The fields that only a unit from parts has.
CREATION_FIELDS = ("size", "mind", "propulsion", "enhancements", "impairments", "extra_value")


class Design2020(BaseDesign):
    telltale_fields = ("enhancements", "impairments", "propulsion", "extra_value", "supernatural")

    template: Annotated[str, KeyWord(TEMPLATES)] | None = None
    size: Size | None = None
    mind: Annotated[str, KeyWord([NO_MIND, *MINDS])] = NO_MIND
    propulsion: Annotated[str, KeyWord(MEDIA)] = "ground"
    enhancements: Enhancements = Enhancements()
    impairments: Annotated[tuple[Impairment, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    extra_value: Steps = 0
    supernatural: SuperNaturalDice = SuperNaturalDice()
    gear: Annotated[tuple[Gear2020, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    weapons: Annotated[tuple[Weapon2020, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    specialties: Annotated[tuple[Specialty2020, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    adjustments: Annotated[tuple[Adjustment2020, ...], at_most(MAX_ITEMS)] = listed(MAX_ITEMS)
    overrides: Overrides2020 = Overrides2020()
    cliche: OneLine = ""

    @field_validator("impairments")
    @classmethod
    def _each_once(cls, impairments: tuple[str, ...]) -> tuple[str, ...]:
        """In one order too, so that equal designs compare equal."""
        return tuple(key for key in IMPAIRMENTS if key in impairments)

    @model_validator(mode="after")
    def _built_one_way(self) -> Self:
        if self.template is None and self.size is None:
            raise RefusedError("is missing. A unit needs either a Size or a template.", "size")
        if self.template is None:
            return self
        for field in CREATION_FIELDS:
            if getattr(self, field) != type(self).model_fields[field].default:
                fix = "Leave it out, or build the unit from parts."
                raise RefusedError(f"is not for a template. {fix}", field)
        return self

    @property
    def built_size(self) -> int:
        """The Size that its price and its Enhancements go by."""
        if self.template:
            return TEMPLATES[self.template].size
        assert self.size is not None
        return self.size

    @property
    def inches(self) -> int:
        """Its Size on the table."""
        return self.overrides.size or self.built_size

    @property
    def own_mind(self) -> MindKind | None:
        """A template has one without saying so."""
        return MINDS.get(TEMPLATES[self.template].mind if self.template else self.mind)

    @property
    def has_full_mind(self) -> bool:
        return self.own_mind is not None and not self.own_mind.is_half

    @property
    def flies(self) -> bool:
        return self.propulsion == "flight"

    @property
    def pace(self) -> int:
        """Its Move in inches. Half Speed does not change that figure."""
        if self.overrides.move is not None:
            return self.overrides.move
        if self.template:
            return TEMPLATES[self.template].move
        return self.enhancements.move * INCHES_PER_MOVE

    @property
    def moves(self) -> dict[str, int]:
        return {self.propulsion: self.pace} if self.pace else {}

    @property
    def needs_an_operator(self) -> bool:
        """Whether it moves or fights without a Mind."""
        return self.own_mind is None and bool(self.moves or self.weapons)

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

    def has_gear(self, kind: str) -> bool:
        return any(item.kind == kind for item in self.gear)

    @property
    def equipment(self) -> list[str]:
        items: list[Gear2020 | Weapon2020] = [*self.gear, *self.weapons]
        return [times(item.title, item.count) for item in items]

    @property
    def keywords(self) -> list[str]:
        words = [*super().keywords, *self.moves, self.cliche]
        words += [item.kind for item in (*self.gear, *self.weapons)]
        words += [SPECIALTIES[key].name for key in self.stock_specialties]
        words += [specialty.name for specialty in self.specialties]
        if self.supernatural.taken:
            words.append("SuperNatural")
        return words

    @property
    def overridden(self) -> dict[str, str]:
        """The player's own base stats by their labels, where they have an effect."""
        overrides = self.overrides
        stats = {
            "Size": None if overrides.size is None else f'{overrides.size}"',
            "Armor": overrides.armor,
            "Move": None if overrides.move is None else f'{overrides.move}"',
            "Action": overrides.skill if self.own_mind else None,
            "Power": overrides.power,
            "Deflection": overrides.deflection,
        }
        return {label: str(value) for label, value in stats.items() if value is not None}

    @property
    def own_values(self) -> list[str]:
        values = [f"{stat} set to {value}" for stat, value in self.overridden.items()]
        if self.overrides.value is not None:
            values.append(f"Value set to {show_points(self.overrides.value)} {UNIT_INCHES}")
        arms: list[Gear2020 | Weapon2020] = [*self.gear, *self.weapons]
        for arm in arms:
            figures = [f"{label} {figure}" for label, figure in arm.own_figures.items()]
            if figures:
                values.append(f"{arm.title} with {', '.join(figures)}")
        items: list[Gear2020 | Specialty2020] = [*self.gear, *self.specialties]
        for item in items:
            if item.kind == CUSTOM:
                price = show_points(item.cost) if item.cost else "0"
                values.append(f"{item.name} priced at {price} {UNIT_INCHES}")
        for adjustment in self.adjustments:
            values.append(f"{adjustment.label}, {show_signed(adjustment.cost)} {UNIT_INCHES}")
        return values

    @property
    def category(self) -> str:
        if self.has_heroic_ego:
            return "Heroes"
        if self.template and self.has_full_mind:
            return "Minifigs"
        if self.own_mind:
            return "Creatures"
        return "Vehicles" if self.moves else "Buildings"

    @property
    def classification(self) -> str:
        if self.template:
            return TEMPLATES[self.template].name
        if self.own_mind:
            return "Creature"
        return "Vehicle" if self.moves else "Structure"
