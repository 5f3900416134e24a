"""What a player decides: a design, the house rules, and what the reference sheet holds."""

from fractions import Fraction
from typing import Annotated

from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import BaseHouseRules, Switch
from creations.rules.notes import Note
from creations.rules.prices import Currency
from creations.rules.reference_options import BaseReferenceOptions, ReferenceOption
from creations.values.fields import Flag, Whole
from creations.values.measures import Measure

ACORNS = Currency(
    symbol="acorns",
    measure=Measure("a price in acorns", after=("acorn", "acorns")),
    first_budget=Fraction(30),
    budget_rule="S.1",
)


class SnowDesign(BaseDesign):
    telltale_fields = ("is_sledge", "coats")

    is_sledge: Flag = False
    coats: Annotated[int, Whole(1, 9)] = 1

    @property
    def classification(self):
        return "Sledge" if self.is_sledge else "Thrower"

    @property
    def category(self):
        return "Vehicles" if self.is_sledge else "Minifigs"

    @property
    def equipment(self):
        return [f"{self.coats} coats"]


class SnowHouseRules(BaseHouseRules):
    free_coats: Flag = False

    def switches(self):
        return [Switch("free_coats", "Free coats", "Coats cost nothing.")]

    def explained_settings(self):
        return [Note("Free coats", "Coats cost nothing.")] if self.free_coats else []


class SnowReferenceOptions(BaseReferenceOptions):
    cocoa: Flag = False

    def offered(self):
        return [ReferenceOption("cocoa", "The cocoa break")]
