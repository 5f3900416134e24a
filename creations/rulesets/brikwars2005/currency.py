"""Construction Points (1.1), and the fields that hold them."""

from fractions import Fraction
from typing import Annotated

from creations.rules.prices import Currency
from creations.values.fields import MAX_PRICE, Points
from creations.values.measures import Measure

_AS_TYPED = Measure(
    "a price in CP",
    before=("cp", "≈"),
    after=(
        "cp",
        "cps",
        "pt",
        "pts",
        "point",
        "points",
        "construction point",
        "construction points",
    ),
)
CONSTRUCTION_POINTS = Currency("CP", _AS_TYPED, first_budget=Fraction(100), budget_rule="1.1")

PRICE = Points(0, _AS_TYPED)
SIGNED_PRICE = Points(-MAX_PRICE, _AS_TYPED)
Price = Annotated[Fraction, PRICE]
SignedPrice = Annotated[Fraction, SIGNED_PRICE]
