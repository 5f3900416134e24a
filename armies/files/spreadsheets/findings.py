"""All that reading a sheet has to tell the player."""

from collections import defaultdict
from dataclasses import dataclass, field

from creations.rules.spreadsheet.row import WordRead

_NUMBERS_NAMED = 8


@dataclass(frozen=True)
class SheetFault:
    message: str
    row: int | None = None  # None if it is about the columns, or the whole sheet.
    address: str = ""  # Empty if it is about the whole row.
    column_title: str = ""

    def __str__(self) -> str:
        if self.address:
            return f"{self.address} (row {self.row}, {self.column_title}): {self.message}"
        return f"Row {self.row}: {self.message}" if self.row else self.message


@dataclass
class Findings:
    faults: list[SheetFault] = field(default_factory=list)
    words: list[WordRead] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    lone_names: list[int] = field(default_factory=list)  # Rows that may be meant as headings.
    passed_over: list[str] = field(default_factory=list)  # Worksheets and columns.
    # The numbers of the rows that were passed over, by what they are.
    passed_rows: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    @property
    def unknown_words(self) -> list[WordRead]:
        return [word for word in self.words if not word.answer]

    @property
    def all_passed_over(self) -> list[str]:
        kinds = sorted((numbers, what) for what, numbers in self.passed_rows.items() if numbers)
        rows = [f"{rows_named(numbers)}: {what}" for numbers, what in kinds]
        return [*self.passed_over, *rows]


def rows_named(numbers: list[int]) -> str:
    """Gives "Row 3", or "Rows 3, 5 and 8"."""
    named = [str(number) for number in numbers[:_NUMBERS_NAMED]]
    if len(numbers) > _NUMBERS_NAMED:
        named.append(f"{len(numbers) - _NUMBERS_NAMED:,} more")
    if len(named) == 1:
        return f"Row {named[0]}"
    return f"Rows {', '.join(named[:-1])} and {named[-1]}"
