"""Where an army's points went, and what one more model would do to them."""

from dataclasses import dataclass
from fractions import Fraction

from armies.rules.pricing import PricedArmy
from creations.rules.base_design import BaseDesign
from creations.rules.unit import ALONE, Deployment
from creations.values.points import FREE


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
        return army.game.price(design, army.house_rules, ALONE).each
    cranky = Deployment(crankiness=priced.crankiness_with_another_hero)
    return army.game.price(design, army.house_rules, cranky).each - priced.discount_for_another_hero
