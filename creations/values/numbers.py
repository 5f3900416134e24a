"""Numbers as people type them: 7, "7", 7.5, "7,5", "7½", "7 1/2", with or without a unit."""

import re
from decimal import Decimal, InvalidOperation
from fractions import Fraction

from creations.values.faults import RefusedError, quoted
from creations.values.measures import Measure

_FRACTIONS = {"½": ".5", "1/2": ".5", "¼": ".25", "1/4": ".25", "¾": ".75", "3/4": ".75"}
# 7½, or 7 1/2
_MIXED = re.compile(r"([+-]?[0-9]*?)\s*(½|¼|¾|(?<![0-9])(?:1/2|[13]/4))")
# 1,000,000, or 1 000
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}((,[0-9]{3}){2,}|(\s[0-9]{3})+)")
# 1,000 or 1.000: a thousand, or one?
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
# What Decimal reads.
_PLAIN = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_WITH_UNIT = re.compile(
    r"(?P<before>[^0-9½¼¾.,+-]*)(?P<sign>[+-]?)\s*(?P<digits>.*[0-9½¼¾])(?P<after>[^0-9]*)"
)
_LONGEST = 40


def read_number(value: object, low: int, high: int, measure: Measure) -> Fraction:
    number = value if isinstance(value, Fraction) else _decimal(value, measure)
    # Checked first: making a Fraction of 1e999999999 would not finish.
    if not low <= number <= high:
        raise RefusedError(f"{quoted(value)} is out of range: the limit is {low:,} to {high:,}.")
    if isinstance(number, Fraction):
        return number
    if number != round(number, 6):
        raise RefusedError(f"{quoted(value)} has too many decimal places.")
    return Fraction(round(number, 6))


def _decimal(value: object, measure: Measure) -> Decimal:
    if isinstance(value, Decimal) and value.is_finite():
        return value
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        text = _bare_number(value, measure) if isinstance(value, str) else repr(value)
        if _PLAIN.fullmatch(text):
            try:
                return Decimal(text)
            except InvalidOperation:
                pass
    raise _not_a_number(value)


def _not_a_number(value: object) -> RefusedError:
    return RefusedError(f"{quoted(value)} is not a number.")


def _bare_number(typed: str, measure: Measure) -> str:
    """The number without its unit, spelled as Decimal reads it."""
    text = typed.strip().lower().replace("−", "-").replace("–", "-")
    if len(text) > _LONGEST:
        raise RefusedError(f"{quoted(typed)} is too long for a number.")
    parts = _WITH_UNIT.fullmatch(text)
    if not parts:
        raise _not_a_number(typed)
    number = _respelled(parts["sign"] + parts["digits"], typed)
    if not _PLAIN.fullmatch(number):
        raise _not_a_number(typed)
    before = parts["before"].strip()
    after = parts["after"].strip().removesuffix(".")
    if before not in ("", *measure.before) or after not in ("", *measure.after):
        raise RefusedError(f"{quoted(typed)} has the wrong unit: this is {measure.description}.")
    return number


def _respelled(number: str, typed: str) -> str:
    if _AMBIGUOUS.fullmatch(number):
        digits = re.sub("[.,]", "", number)
        raise RefusedError(f"{quoted(typed)} could be read two ways. For thousands write {digits}.")
    if _GROUPED.fullmatch(number):
        return re.sub(r"[,\s]", "", number)
    mixed = _MIXED.fullmatch(number)
    if mixed:
        whole, fraction = mixed.groups()
        return whole + _FRACTIONS[fraction]
    return number.replace(",", ".")
