"""The games that an army can be built for, each behind the same small interface."""

from collections.abc import Callable
from dataclasses import dataclass

from creations.rules.design import Design
from creations.rules.house_rules import HouseRules
from creations.rules.pricing import price_unit
from creations.rules.unit import Deployment, PricedUnit


@dataclass(frozen=True)
class Ruleset:
    title: str
    design_type: type[Design]
    price: Callable[[Design, HouseRules, Deployment], PricedUnit]


DEFAULT_RULESET = "2005"
RULESETS = {DEFAULT_RULESET: Ruleset("BrikWars 2005", Design, price_unit)}
