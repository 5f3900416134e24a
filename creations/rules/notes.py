"""A sentence or two about an army or a unit, under a title."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    title: str
    text: str
    rule: str = ""  # Its section of the rulebook, if it has one.

    @property
    def cited_text(self) -> str:
        return f"{self.text} (§{self.rule})" if self.rule else self.text
