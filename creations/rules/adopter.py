"""How a game takes over the designs of another. It sees only what is public of them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from creations.rules.base_design import BaseDesign


@dataclass(frozen=True)
class Original:
    design: dict[str, Any]  # As in an army file, without its defaults.
    stats: dict[str, Any]  # As in a price report.
    classification: str


@dataclass
class Remarks:
    """What did not carry over as it was. Each is a sentence, and names no other currency."""

    guesses: list[str] = field(default_factory=list)
    left_behind: list[str] = field(default_factory=list)


class Adopter(ABC):
    from_ruleset: str  # The key of the game whose designs it takes.
    offer: str  # The words on the link, such as "Copy to 2020".
    advice: str  # What changes for every unit, and so is not said of each.

    @abstractmethod
    def adopt(self, original: Original, remarks: Remarks) -> BaseDesign:
        """The nearest design of its own game. Every valid original has one."""
