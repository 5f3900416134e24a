"""The sheet from which a player reads the back offset that a printer needs.

Its front has two scales, and its back a line behind the zero of each. Seen through the paper, a
back that lands too far right shows to the left, so the scales count to the right and upwards,
and what they read is already the correction.
"""

from dataclasses import dataclass

from django.template.loader import render_to_string

from cards.printing.job import PrintJob, document
from cards.printing.sheets import MAX_BACK_OFFSET, Imposition
from cards.sizes import CardStyle

# The marks are 1 mm apart, so a line leads from each to its number. These are that many mm apart.
_NUMBERS_ACROSS = 8
_NUMBERS_DOWN = 5


@dataclass(frozen=True)
class Mark:
    """Its lengths are mm from the zero of its scale."""

    value: int

    @property
    def number(self) -> str:
        return f"{self.value:+}".replace("-", "\N{MINUS SIGN}") if self.value else "0"

    @property
    def number_right(self) -> int:
        return self.value * _NUMBERS_ACROSS

    @property
    def number_down(self) -> int:
        return -self.value * _NUMBERS_DOWN

    @property
    def down(self) -> int:
        return -self.value

    @property
    def is_bold(self) -> bool:
        return self.value % 5 == 0


def calibration_job(paper: str) -> PrintJob:
    """It takes no offset itself, so its numbers replace those in use."""
    marks = [Mark(value) for value in range(-MAX_BACK_OFFSET, MAX_BACK_OFFSET + 1)]
    html = render_to_string("cards/calibration.html", {"marks": marks})
    return PrintJob(
        title="Duplex calibration",
        imposition=Imposition(paper, duplex=True),
        style=CardStyle(),
        documents=(document(html, "cards/calibration.css", paper),),
        cards=(),
    )
