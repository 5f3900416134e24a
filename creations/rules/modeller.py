"""How a game makes designs of what is found in a digital model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from creations.rules.base_design import BaseDesign
from creations.rules.choices import Choice


@dataclass(frozen=True)
class MeasuredWeapon:
    """A submodel that is marked as a weapon."""

    name: str
    kind: str  # One of the game's `weapon_kinds`.
    inches: float
    count: int


@dataclass(frozen=True)
class Build:
    """A separate model, with the player's choices about it."""

    name: str
    size: int | None  # None in a game without Sizes.
    medium: str  # Where it moves: "ground", "water", "flight", or nothing.
    material: str  # One of the game's `materials`, if it has any.
    weapons: Sequence[MeasuredWeapon] = ()


class Modeller(ABC):
    """An item is an everyday word, such as "Halberd". See `spreadsheet/everyday_words.py`."""

    sizes: range = range(0)  # Those that a design can have, in inches.
    size_rule: str = ""  # What the game leaves out when it measures, with the rule's section.
    material_label: str = ""
    materials: Sequence[Choice] = ()  # What a player says of a model that no file can tell.
    usual_material: str = ""
    weapon_kinds: Sequence[Choice] = ()

    @abstractmethod
    def gear_kind(self, item: str) -> Choice | None:
        """None if the game has no rule for such an item."""

    @abstractmethod
    def minifig(self, name: str, items: Sequence[str]) -> BaseDesign:
        """Each item has a `gear_kind`."""

    @abstractmethod
    def steed(self, build: Build) -> BaseDesign:
        """It has a medium, and a material only to ignore."""

    @abstractmethod
    def creation(self, build: Build) -> BaseDesign: ...

    def likely_weapon_kind(self, name: str) -> str:
        """For a submodel of that name, in a game that has `weapon_kinds`."""
        return self.weapon_kinds[0].value
