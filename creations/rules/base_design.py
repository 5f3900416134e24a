"""What an army needs to know of a design, whatever its ruleset."""

from abc import abstractmethod
from typing import ClassVar

from creations.rules.appearance import Appearance

# The budget bar has a colour for each, and shows them in this order.
CATEGORIES = ("Heroes", "Minifigs", "Creatures", "Vehicles", "Buildings")


class BaseDesign(Appearance):
    # Any one of these fields marks a design as this game's, if a file has it in another's army.
    telltale_fields: ClassVar[tuple[str, ...]] = ()

    @property
    @abstractmethod
    def classification(self) -> str:
        """What sort of unit it is, in its own game's words."""

    @property
    @abstractmethod
    def category(self) -> str:
        """One of CATEGORIES."""

    @property
    @abstractmethod
    def equipment(self) -> list[str]:
        """The names of what it carries, with their counts."""

    @property
    def keywords(self) -> list[str]:
        """The words that a search finds it by."""
        return [self.name, self.classification, *self.equipment]

    @property
    def own_values(self) -> list[str]:
        """The figures that the player made up, in words."""
        return []
