"""What a reference sheet is made of, on the web and on paper alike.

A sheet has Parts, a Part has Sections, and a Section has blocks: Rules, Tables and Scales.
"""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from cards.wording import has_right_to_left, isolated, paragraph_direction, sentence

Tone = Literal["basics", "turn", "attack", "damage", "army"]  # Picks a section's colours.

# The figures that a rule sets in bold.
_FIGURE = re.compile(
    r"""
    (?<![\w§.×])                              # Not within a word, a section number or "2×4".
    (
        [+−]? \d* d\d+ (?:[+-]\d+ | s\b)? "?  # Dice: d10s, 2d6-2, +1d6"
      | [+−] \d+ "?                           # A modifier: +2, −1"
      | \d+ ["°]                              # A distance or an angle: 5", 45°
      | \d [ ] dic?e                          # Plain dice: 1 die, 3 dice
    )
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Phrase:
    text: str
    is_figure: bool = False


@dataclass(frozen=True)
class Rule:
    """A paragraph that starts with its term."""

    kind: ClassVar[str] = "rule"
    term: str
    text: str
    step: int = 0  # Its place in a sequence, if it has one.

    @property
    def lead(self) -> str:
        return sentence(isolated(self.term))

    @property
    def direction(self) -> str:
        return paragraph_direction(f"{self.lead} {self.text}")

    @property
    def phrases(self) -> list[Phrase]:
        """Its text, cut into figures and the words between them."""
        if has_right_to_left(self.text):  # WeasyPrint would set its pieces from left to right.
            return [Phrase(self.text)]
        pieces = _FIGURE.split(self.text)  # Words and figures take turns, and words come first.
        return [Phrase(piece, is_figure=n % 2 == 1) for n, piece in enumerate(pieces) if piece]


@dataclass(frozen=True)
class Column:
    title: str
    percent: int  # Of the table's width.
    figures: bool = False  # Figures are bold and centred.


@dataclass(frozen=True)
class Cell:
    column: Column
    text: str


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def rows_of_cells(self) -> list[list[Cell]]:
        return [
            [Cell(column, text) for column, text in zip(self.columns, row, strict=True)]
            for row in self.rows
        ]


@dataclass(frozen=True)
class Mark:
    label: str
    figure: str


@dataclass(frozen=True)
class Scale:
    """Figures side by side, each under its label."""

    kind: ClassVar[str] = "scale"
    title: str
    marks: tuple[Mark, ...]


Block = Rule | Table | Scale


@dataclass(frozen=True)
class Section:
    title: str
    source: str  # Where the rulebook has it.
    tone: Tone
    blocks: tuple[Block, ...]
    continued: bool = False  # On paper, its start is in an earlier column.


@dataclass(frozen=True)
class Part:
    """The rules of one edition. On paper it starts a page, and aims to fill `pages`."""

    key: str
    title: str
    note: str
    sections: tuple[Section, ...]
    pages: int = 1
    columns: int = 3
    link: str = ""  # The address of the rulebook, for a part that leaves much to it.


def whose(army_count: int) -> str:
    """Whom a sheet was chosen for."""
    return "this army" if army_count == 1 else "these armies"


def steps(*rules: Rule) -> tuple[Rule, ...]:
    """Numbers rules that follow one another."""
    return tuple(replace(rule, step=number) for number, rule in enumerate(rules, 1))
