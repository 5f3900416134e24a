"""A 2020 design once it is priced."""

from dataclasses import dataclass

from creations.rules.crews import crew_to_add
from creations.rules.unit import Companion, PricedUnit
from creations.rulesets.brikwars2020.attacks import Attack2020
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.stats import Stats2020


@dataclass(frozen=True)
class Unit2020(PricedUnit):
    attack_type = Attack2020

    design: Design2020
    stats: Stats2020
    attacks: tuple[Attack2020, ...]
    missing_operators: int = 0
    is_cranky: bool = False  # By how much is not known.

    @property
    def reported(self) -> dict[str, object]:
        """Only what it has of these."""
        extras = {
            "deflection": self.stats.deflection,
            "extra_actions": self.stats.extra_actions,
            "half_speed": self.stats.half_speed,
            "supernatural": self.design.supernatural.taken,
        }
        return {name: value for name, value in extras.items() if value}

    @property
    def tags(self) -> list[str]:
        return ["Cranky"] if self.is_cranky else []

    @property
    def missing_crew(self) -> Companion | None:
        return crew_to_add(self.missing_operators)

    @property
    def mount(self) -> Companion | None:
        return Companion("horse", "Add a horse") if self.design.template == "rider" else None
