"""Numbers as people type them: 7, "7", 7.5, "7,5", "7½" and "7 1/2"."""

import re
from decimal import Decimal, InvalidOperation
from fractions import Fraction

from creations.rules.faults import RefusedError, quoted

_FRACTIONS = {"½": ".5", "1/2": ".5", "¼": ".25", "1/4": ".25", "¾": ".75", "3/4": ".75"}
_MIXED = re.compile(r"([+-]?[0-9]*?)\s*(½|¼|¾|(?<![0-9])(?:1/2|[13]/4))")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}((,[0-9]{3}){2,}|(\s[0-9]{3})+)")
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_PLAIN = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_LONGEST = 40


def read_number(value: object, low: int, high: int) -> Fraction:
    number = value if isinstance(value, Fraction) else _decimal(value)
    # Checked first: making a Fraction of 1e999999999 would not finish.
    if not low <= number <= high:
        raise RefusedError(f"{quoted(value)} is out of range: the limit is {low:,} to {high:,}.")
    if isinstance(number, Fraction):
        return number
    if number != round(number, 6):
        raise RefusedError(f"{quoted(value)} has too many decimal places.")
    return Fraction(round(number, 6))


def _decimal(value: object) -> Decimal:
    if isinstance(value, Decimal) and value.is_finite():
        return value
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        text = _respelled(value) if isinstance(value, str) else repr(value)
        if _PLAIN.fullmatch(text):
            try:
                return Decimal(text)
            except InvalidOperation:
                pass
    raise RefusedError(f"{quoted(value)} is not a number.")


def _respelled(typed: str) -> str:
    text = typed.strip().replace("−", "-").replace("–", "-")
    if len(text) > _LONGEST:
        raise RefusedError(f"{quoted(typed)} is too long for a number.")
    if _AMBIGUOUS.fullmatch(text):
        digits = re.sub("[.,]", "", text)
        raise RefusedError(f"{quoted(typed)} could be read two ways. For thousands write {digits}.")
    if _GROUPED.fullmatch(text):
        return re.sub(r"[,\s]", "", text)
    if mixed := _MIXED.fullmatch(text):
        return mixed[1] + _FRACTIONS[mixed[2]]
    return text.replace(",", ".")
