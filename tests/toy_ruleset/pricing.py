"""Stats and prices. A sledge costs more for each model aboard, so it depends on its army."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.prices import Line
from creations.rules.unit import Attack, Companion, PricedUnit, RuleWarning, Stat, Stats
from creations.values.dice import d
from tests.toy_ruleset.documents import SnowDesign

SNOWBALL = Attack("Snowball", use=None, range='6"', damage=d(6))
EMPTY_SLEDGE = RuleWarning("empty-sledge", "Nobody steers this sledge.", "S.4")


@dataclass(frozen=True)
class SnowStats(Stats):
    warmth: int
    pluck: int

    @property
    def labelled(self):
        return [Stat("Warmth", str(self.warmth), "armor"), Stat("Pluck", str(self.pluck), "skill")]

    @property
    def reported(self):
        return {"warmth": self.warmth, "pluck": self.pluck}


@dataclass(frozen=True)
class SnowUnit(PricedUnit):
    design: SnowDesign
    stats: SnowStats
    passengers: int = 0

    @property
    def missing_crew(self):
        if self.design.is_sledge and not self.passengers:
            return Companion("thrower", "Add a rider")
        return None

    @property
    def mount(self):
        return None if self.design.is_sledge else Companion("toboggan", "Add a sledge")


def snow_unit(design, house_rules, passengers=0):
    lines = [Line(design.classification, Fraction(5, 2), "S.2")]
    if not house_rules.free_coats:
        lines.append(Line("Coats", Fraction(design.coats), "S.3"))
    if design.is_sledge and passengers:
        lines.append(Line("Seats", Fraction(passengers), "S.4"))
    return SnowUnit(
        design=design,
        lines=tuple(lines),
        stats=SnowStats(warmth=2 + design.coats, pluck=10 - design.coats),
        attacks=() if design.is_sledge else (SNOWBALL,),
        warnings=(EMPTY_SLEDGE,) if design.is_sledge and not passengers else (),
        passengers=passengers,
    )


def snow_units(force):
    units = []
    for index, entry in enumerate(force.entries):
        passengers = sum(other.count for other in force.entries if other.carrier == index)
        units.append(snow_unit(entry.design, force.house_rules, passengers))
    return units
