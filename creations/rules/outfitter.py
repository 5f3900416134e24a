"""What a game lets a player give to one model, on the army page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import BaseHouseRules

D = TypeVar("D", bound=BaseDesign, default=Any)
H = TypeVar("H", bound=BaseHouseRules, default=Any)


@dataclass(frozen=True)
class Equipment:
    """Something that a model carries, or can be given."""

    key: str  # It stands for the same thing after an edit, since a form may be stale.
    title: str
    count: int = 1
    group: str = ""  # The heading that it is offered under.
    price: str = ""  # With its currency.


class Outfitter(Generic[D, H]):
    """This one offers nothing, so the page has no such form. A game with gear subclasses it."""

    def offered(self, design: D, house_rules: H) -> Sequence[Equipment]:
        return ()

    def carried(self, design: D) -> Sequence[Equipment]:
        return ()

    def refitted(self, design: D, given: Equipment | None, taken: Equipment | None) -> D:
        """With one of `offered`, and without one of `carried`. The caller checks the result."""
        return design
