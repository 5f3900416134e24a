"""How many Enhancements a Creation may have, and how many it has."""

from dataclasses import dataclass

from creations.rulesets.brikwars2020.creation_rules import free_enhancements
from creations.rulesets.brikwars2020.design import Design2020


@dataclass(frozen=True)
class Allowance:
    free: int  # For its Size.
    earned: int  # One for each Impairment.
    spent: int
    is_fixed: bool  # A structure with neither Mind nor Move gets fewer free ones.

    @property
    def total(self) -> int:
        return self.free + self.earned

    @property
    def left(self) -> int:
        """Below 0 if it has too many."""
        return self.total - self.spent


def allowance_of(design: Design2020) -> Allowance:
    """Of a unit from parts."""
    is_fixed = design.own_mind is None and not design.moves
    return Allowance(
        free=free_enhancements(design.built_size, is_fixed),
        earned=_impairments_that_count(design),
        spent=sum(design.enhancements.taken.values()),
        is_fixed=is_fixed,
    )


def _impairments_that_count(design: Design2020) -> int:
    """Every flyer has Half Power anyway, so that earns it nothing."""
    listed = [key for key in design.impairments if not (key == "power" and design.flies)]
    half_minds = 1 if design.own_mind and design.own_mind.is_half else 0
    return len(listed) + half_minds + design.extra_value
