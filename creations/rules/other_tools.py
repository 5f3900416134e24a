"""How a game reads the JSON files of other people's tools."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class TheirPrice:
    """What the tool makes of one entry."""

    total: Fraction  # Of all its models. It need not be in halves.
    reasons: tuple[str, ...] = ()  # A sentence for each way in which ours differs.


@dataclass(frozen=True)
class ToolReading:
    fields: dict[str, object]  # Those of an army file, without its header and its ruleset.
    their_prices: tuple[TheirPrice, ...]  # One for each entry.
    notices: tuple[str, ...] = ()  # All that was guessed, or left out.


class ToolReader(ABC):
    tool: str  # As in "This file comes from …".

    @abstractmethod
    def recognises(self, typed: dict[str, object]) -> bool:
        """Whether the tool saved this. It is asked only about JSON that is no army file."""

    @abstractmethod
    def read(self, typed: dict[str, object], most_entries: int, most_models: int) -> ToolReading:
        """Raises RefusedError, with the place of the fault in the tool's own file."""


def show_theirs(amount: Fraction) -> str:
    """Another tool's sum, which may have any decimals: 15, 2.25."""
    return f"{float(amount):.2f}".rstrip("0").removesuffix(".")
