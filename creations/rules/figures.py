"""Helps a game to pick the figure that suits a design."""

import re

# Words in a name that settle which figure a person gets.
PEOPLE = {
    "wizard": "wizard|witch|mage|sorcer|warlock|wand|spell",
    "pirate": "pirate|buccaneer|corsair|cutlass",
    "skeleton": "skelet|zombie|ghoul|undead|mummy",
    "robot": "robot|droid|cyborg",
    "archer": r"archer|bow\b|bowman",
}


def named_figure(words: str, patterns: dict[str, str]) -> str | None:
    """The first figure whose pattern is found in the words."""
    for figure, pattern in patterns.items():
        if re.search(pattern, words):
            return figure
    return None
