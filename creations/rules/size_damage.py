"""Tracks Size Damage, for the games in which a large model takes a hit for each inch."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from creations.rules.feats import ModelWithFeats
from creations.rules.tracker import FALL, REVIVE, Button


@dataclass
class ModelWithSize(ModelWithFeats, ABC):
    size_damage: int = 0

    @property
    @abstractmethod
    def toughness(self) -> int:
        """The points of Size Damage that destroy it."""

    @property
    @abstractmethod
    def pace(self) -> int:
        """The fastest Move that it has left."""

    @property
    def is_large(self) -> bool:
        """It takes more than one hit."""
        return self.toughness > 1

    @property
    def is_standing(self) -> bool:
        return not self.fallen and self.size_damage < self.toughness

    @property
    def is_one_of_many(self) -> bool:
        return super().is_one_of_many and not self.is_large

    def pips(self) -> list[bool]:
        if not self.is_large:
            return []
        left = self.toughness - self.size_damage
        return [point < left for point in range(self.toughness)]

    def hit_button(self) -> Button:
        if self.is_large:
            return Button("Size Damage", "damage", 1, "hurt")
        return super().hit_button()

    def buttons(self, advanced: bool) -> list[Button]:
        return self.damage_buttons() + super().buttons(advanced)

    def damage_buttons(self) -> list[Button]:
        buttons = []
        if self.size_damage:
            buttons.append(Button("Repair", "damage", -1, "heal"))
        if self.is_large:
            buttons.append(Button("Out", FALL))
        return buttons

    def revive(self, value: int) -> str:
        """What Size Damage destroyed comes back with one point left."""
        self.size_damage = min(self.size_damage, self.toughness - 1)
        return super().revive(value)

    def damage(self, points: int) -> str:
        self.size_damage = min(self.toughness, max(0, self.size_damage + points))
        if points < 0:
            return "was repaired"
        return "took Size Damage" if self.is_standing else "was destroyed"

    actions = ModelWithFeats.actions | {REVIVE: revive, "damage": damage}


def squad_pace(on_foot: Sequence[ModelWithSize]) -> int:
    """It moves like its slowest walker."""
    return min(model.pace for model in on_foot)
