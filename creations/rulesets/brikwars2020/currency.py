"""The Unit Inch, and the fields that hold it."""

from fractions import Fraction
from typing import Annotated

from creations.rules.prices import Currency
from creations.values.fields import MAX_PRICE, Points
from creations.values.measures import Measure

_AS_TYPED = Measure(
    "a price in Ü",
    before=("ü", "u", "≈"),
    after=("ü", "u", "ui", "unit inch", "unit inches", "pt", "pts", "point", "points"),
)
UNIT_INCHES = Currency("Ü", _AS_TYPED, first_budget=Fraction(25), budget_rule="")

PRICE = Points(0, _AS_TYPED)
SIGNED_PRICE = Points(-MAX_PRICE, _AS_TYPED)
Price = Annotated[Fraction, PRICE]
SignedPrice = Annotated[Fraction, SIGNED_PRICE]
