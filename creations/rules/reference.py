"""What a sheet is made of, on the web and on paper alike."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from cards.wording import has_right_to_left, isolated, paragraph_direction, sentence

Tone = Literal["basics", "turn", "attack", "damage", "army"]

_FIGURE = re.compile(r'((?<![\w§.×])(?:[+−]?\d*d\d+(?:[+-]\d+|s\b)?"?|[+−]\d+"?|\d+["°]|\d dic?e))')


@dataclass(frozen=True)
class Rule:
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
    def phrases(self) -> list[tuple[str, bool]]:
        """The text in pieces, each with whether it is a figure: dice, inches or a modifier."""
        if has_right_to_left(self.text):  # WeasyPrint would set its pieces from left to right.
            return [(self.text, False)]
        return [(piece, bool(n % 2)) for n, piece in enumerate(_FIGURE.split(self.text)) if piece]


@dataclass(frozen=True)
class Column:
    title: str
    percent: int
    figures: bool = False


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def cells(self) -> list[list[tuple[Column, str]]]:
        return [list(zip(self.columns, row, strict=True)) for row in self.rows]


@dataclass(frozen=True)
class Scale:
    """Figures side by side, each under its label."""

    kind: ClassVar[str] = "scale"
    title: str
    marks: tuple[tuple[str, str], ...]


Block = Rule | Table | Scale


@dataclass(frozen=True)
class Section:
    title: str
    source: str
    tone: Tone
    blocks: tuple[Block, ...]
    continued: bool = False


@dataclass(frozen=True)
class Part:
    """The rules of one edition. On paper it starts a page, and aims to fill `pages`."""

    key: str
    title: str
    note: str
    sections: tuple[Section, ...]
    pages: int = 1
    columns: int = 3


def steps(*rules: tuple[str, str]) -> tuple[Rule, ...]:
    return tuple(Rule(term, text, n) for n, (term, text) in enumerate(rules, 1))
