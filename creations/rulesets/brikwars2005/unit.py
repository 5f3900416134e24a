"""A 2005 design once it is priced, and what its army means for it."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.crews import OUTSIDE_ANY_ARMY, Placing, crew_to_add
from creations.rules.unit import Companion, PricedUnit
from creations.rulesets.brikwars2005.attacks import WeaponAttack
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.stats import (
    ArmoredPart,
    UnitStats,
    weapon_inches,
    weapon_limit,
)
from creations.values.dice import Dice, d

_SKILL_IN_OLDER_SNAPSHOTS = d(6)


@dataclass(frozen=True)
class ArmyEffects:
    """What the rest of the army means for one entry."""

    placing: Placing = OUTSIDE_ANY_ARMY
    crankiness: int = 0
    army_has_hero: bool = False


ALONE = ArmyEffects()


@dataclass(frozen=True)
class WeaponGauge:
    """The inches of weapons that a unit has, against those that it may have (7.3)."""

    inches: int
    limit: int

    @property
    def percent(self) -> int:
        return min(100, 100 * self.inches // self.limit)


@dataclass(frozen=True)
class Unit(PricedUnit):
    attack_type = WeaponAttack

    design: Design
    stats: UnitStats
    attacks: tuple[WeaponAttack, ...]
    bare: Fraction  # Its price without gear and weapons (6.2).
    crankiness: int
    missing_operators: int
    # What it attacks with if it has no Mind and no Operator. It is here for a frozen army to keep.
    minifig_skill: Dice = _SKILL_IN_OLDER_SNAPSHOTS
    parts: tuple[ArmoredPart, ...] = ()
    army_has_hero: bool = False  # Then its bare price decides whose RedShirt it can be (6.2).

    @property
    def reported(self) -> dict[str, object]:
        if not self.parts:
            return {}
        return {"parts": [part.reported for part in self.parts]}

    @property
    def tags(self) -> list[str]:
        return [f"Cranky {self.crankiness}"] if self.crankiness else []

    @property
    def missing_crew(self) -> Companion | None:
        return crew_to_add(self.missing_operators)

    @property
    def mount(self) -> Companion | None:
        signature = self.design.signature
        if signature is None or not signature.mount:
            return None
        return Companion(signature.mount, f"Add its Signature Item: {signature.words}")

    @property
    def weapon_gauge(self) -> WeaponGauge:
        return WeaponGauge(weapon_inches(self.design), weapon_limit(self.design))
