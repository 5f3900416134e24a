"""Where an army's points went, and what one more model would do to them."""

from dataclasses import dataclass
from fractions import Fraction

from armies.rules.army import Entry
from armies.rules.pricing import PricedArmy, price_army
from creations.rules.base_design import BaseDesign
from creations.rules.points import FREE
from creations.rules.unit import ALONE
from creations.rulesets import RULESETS


@dataclass(frozen=True)
class Spending:
    group: str
    points: Fraction
    percent: float  # Of the bar, which ends at the budget or, past that, at the total.


GROUPS = ("Heroes", "Minifigs", "Creatures", "Vehicles", "Buildings")


def spending(priced: PricedArmy) -> list[Spending]:
    totals = dict.fromkeys(GROUPS, FREE)
    for entry in priced.entries:
        totals[entry.entry.design.category] += entry.total
    bar = max(priced.total, priced.army.budget or FREE)
    return [
        Spending(group, cp, round(float(100 * cp / bar), 2)) for group, cp in totals.items() if cp
    ]


def percent_over(priced: PricedArmy) -> float:
    """How much of the bar lies past the budget."""
    over = -min(FREE, priced.remaining or FREE)
    return round(float(100 * over / priced.total), 2) if over else 0


def cost_of_adding(priced: PricedArmy, design: BaseDesign) -> Fraction:
    """The change in the total. One more Hero makes the others Crankier, and so cheaper (6.2)."""
    army = priced.army
    if not design.has_heroic_ego:
        return RULESETS[army.ruleset].price(design, army.house_rules, ALONE).each
    heroes = [entry for entry in priced.entries if entry.entry.design.has_heroic_ego]
    after = (*(hero.entry for hero in heroes), Entry.model_construct(design=design))
    return price_army(army.changed(entries=after)).total - sum(hero.total for hero in heroes)
