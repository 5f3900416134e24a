"""What an army needs to know of a design, whatever its ruleset."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from creations.rules.appearance import Appearance
from creations.values.dice import Dice

if TYPE_CHECKING:
    from creations.rulesets.brikwars2005.stock import Signature


class BaseDesign(Appearance):
    @property
    @abstractmethod
    def classification(self) -> str: ...

    @property
    @abstractmethod
    def category(self) -> str:
        """Heroes, Minifigs, Creatures, Vehicles or Buildings."""

    @property
    @abstractmethod
    def equipment(self) -> list[str]: ...

    @property
    @abstractmethod
    def moves(self) -> dict[str, int]:
        """Inches for each way that it moves, before penalties."""

    @property
    def keywords(self) -> list[str]:
        """For searching."""
        return [self.name, self.classification, *self.equipment, *self.moves]

    @property
    def has_heroic_ego(self) -> bool:
        return False

    @property
    def can_operate(self) -> bool:
        return False

    @property
    def is_directed(self) -> bool:
        """Whether something else steers it, which makes its Squad cavalry."""
        return False

    @property
    def crash_dice(self) -> int:
        """In a game without Momentum, what it deals by running into something."""
        return 0

    @property
    def overridden(self) -> dict[str, Dice]:
        """The player's own base stats, where they have an effect."""
        return {}

    @property
    def own_values(self) -> list[str]:
        """The figures that the player made up, in words."""
        return []

    @property
    def from_2010(self) -> list[str]:
        """The names of whatever it takes from that edition."""
        return []

    @property
    def signature(self) -> "Signature | None":
        return None
