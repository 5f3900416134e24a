"""The points of any currency: exact multiples of a half, never floats."""

from fractions import Fraction

HALF = Fraction(1, 2)
FREE = Fraction(0)


def show_points(points: Fraction) -> str:
    """As on a card: 7½, ½, −2."""
    whole, half = divmod(abs(points), 1)
    if not half:
        digits = str(whole)
    elif whole:
        digits = f"{whole}½"
    else:
        digits = "½"
    return f"−{digits}" if points < 0 else digits


def show_signed(points: Fraction) -> str:
    """As a difference: +7½, −2, ±0."""
    if points > 0:
        return f"+{show_points(points)}"
    return show_points(points) if points else "±0"


def as_number(points: Fraction) -> int | float:
    """As in JSON, where a half is exact."""
    return int(points) if points.denominator == 1 else float(points)


def down_to_half(points: Fraction) -> Fraction:
    return (points // HALF) * HALF
