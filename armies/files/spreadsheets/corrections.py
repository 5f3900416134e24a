"""What the player has said about a sheet. All that is left empty is worked out from the sheet."""

from dataclasses import dataclass, field

PASSED_OVER = "passed over"  # The meaning of a column that is not read.


@dataclass(frozen=True)
class Corrections:
    worksheet: str = ""
    ruleset: str = ""
    army_name: str = ""
    columns: dict[int, str] = field(default_factory=dict)  # A column's key, by its index.
    words: dict[str, str] = field(default_factory=dict)  # An answer, by `word_key`.
    cells: dict[str, str] = field(default_factory=dict)  # Other text, by its address.
    left_out: tuple[int, ...] = ()  # The numbers of rows.
    guesses_slips: bool = False
