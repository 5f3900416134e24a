"""One option of a list in a form."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    hint: str = ""
    price: str = ""
    group: str = ""  # The options of a group are folded away together.
