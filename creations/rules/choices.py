"""One option of a list in a form."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    hint: str = ""
    price: str = ""
    group: str = ""  # The options of a group are folded away together.


def as_sentence(words: str) -> str:
    """Makes a hint of a few examples, such as "pistol, sling"."""
    return f"{words[0].upper()}{words[1:]}."
