"""Reads what is typed about a seat."""

from fractions import Fraction
from typing import Annotated

from armies.battle.starting.forms import MAX_ARMIES
from creations.refusals import SaveRefusedError
from creations.values.document import Document
from creations.values.fields import MAX_PRICE, Name, Points, Whole
from creations.values.form_data import validated
from creations.values.measures import PLAIN


class SeatFields(Document):
    player: Name = ""
    side: Annotated[int, Whole(1, MAX_ARMIES, PLAIN)] = 1
    handicap: Annotated[Fraction, Points(-MAX_PRICE, PLAIN)] = Fraction(0)


def player_name(typed: str) -> str:
    fields, errors = validated(SeatFields, {"player": typed})
    if fields is None:
        raise SaveRefusedError(f"The player’s name: {' '.join(errors.values())}")
    return fields.player
