"""The marks by which the cards of a Squad are sorted: a letter on a shape."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count, cycle
from string import ascii_uppercase, digits

from cards.livery_art import art_url
from cards.pictures import INK, WHITE

# Each has its own colour, which is pale so that the letter reads in greyscale too.
SHAPES = {
    "circle": "#ffe14d",
    "triangle": "#7fe3ff",
    "square": "#ffb3d1",
    "diamond": "#a8f07a",
    "cross": "#ffc48a",
    "heart": "#d7c2ff",
}
_WORDS_OF_ANY_SQUAD = ("THE", "SQUAD", "TEAM")
_INITIALS = frozenset(ascii_uppercase + digits)


@dataclass(frozen=True)
class SquadMark:
    letter: str
    shape: str

    def url(self, ink_saver: bool = False) -> str:
        """Of its shape alone. That is black in ink saver, to stand out among all the lines."""
        return art_url(f"squad-{self.shape}", INK if ink_saver else SHAPES[self.shape], WHITE)


def marks_for(squad_names: Iterable[str]) -> dict[str, SquadMark]:
    """No two get the same letter. A Squad gets its initial, unless an earlier one has that."""
    names = list(dict.fromkeys(squad_names))
    owners: dict[str, str] = {}
    for name in names:
        if initial := _initial(name):
            owners.setdefault(initial, name)
    letters = {name: initial for initial, name in owners.items()}
    every_letter = chain(ascii_uppercase, map(str, count(1)))
    spare = (letter for letter in every_letter if letter not in owners)
    return {
        name: SquadMark(letters.get(name) or next(spare), shape)
        for name, shape in zip(names, cycle(SHAPES))
    }


def _initial(name: str) -> str | None:
    """That of "Squad B" is B."""
    for word in name.upper().split():
        if word not in _WORDS_OF_ANY_SQUAD and word[0] in _INITIALS:
            return word[0]
    return None
