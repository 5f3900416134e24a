import pytest

from creations.values.dice import parse_dice


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("4", "4"),
        ("0", "0"),
        ("d6", "1d6"),
        ("2D6 + 1", "2d6+1"),
        ("4+1d6", "1d6+4"),
        ("1d6 − 2", "1d6-2"),
        ("1d10+5+d6+d6", "2d6+1d10+5"),
        ("500d100", "500d100"),
    ],
)
def test_prints_smaller_die_first_and_constant_last(typed, printed):
    assert str(parse_dice(typed)) == printed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a roll"),
        ("2d", "not a roll"),
        ("1d6 2", "not a roll"),
        ("1d6+", "not a roll"),
        ("1d1", "2 to 100 sides"),
        ("1d101", "2 to 100 sides"),
        ("0d6", "no dice"),
        ("250d6+251d8", "limit is 500"),
        ("1d6-1d4", "subtracts dice"),
        ("-1", "below 0"),
    ],
)
def test_refuses_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_dice(typed)
