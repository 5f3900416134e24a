"""Players' words among ours: their direction, their punctuation and their lists.

Words that run from right to left are put between Unicode's isolates, so that a price or a full
stop beside them stays on its own side. All other text is left exactly as it is.
"""

import re
import unicodedata
from dataclasses import dataclass

_OPEN = "\N{FIRST STRONG ISOLATE}"
_CLOSE = "\N{POP DIRECTIONAL ISOLATE}"
# A paragraph that is broken between two faces leaves an isolate without one of its ends. So an
# isolate may open at the very start of the text, and may run to its end.
_OPENED_EARLIER = f"^(?=[^{_OPEN}]*{_CLOSE})"
_ISOLATED_WORDS = f"[^{_CLOSE}]*"
_ISOLATE = re.compile(f"(?:{_OPEN}|{_OPENED_EARLIER})({_ISOLATED_WORDS}){_CLOSE}?")
_ANY_ISOLATE_MARK = re.compile("[\u2066-\u2069]")
_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}  # Unicode's bidirectional classes.
# In the letters of `_class_letter`: from one R to the last before any L, with that one's accents.
_RIGHT_TO_LEFT_RUN = re.compile("R(?:[^L]*R)?M*")
_BULLET = re.compile(r"\s*[-•–] +(?=\S)")  # Not *, which marks a house value.
_CLOSERS = f"\"'”’»)]」 {_CLOSE}"  # These may follow the mark that ends a sentence.
_STOPS = tuple("!?…:;！？：؟")
_FULL_STOPS = tuple(".。।۔։")


@dataclass(frozen=True)
class Stretch:
    text: str
    direction: str = ""  # "ltr" or "rtl" if it is isolated.

    @property
    def has_letters(self) -> bool:
        return any(character.isalpha() for character in self.text)


def has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in set(text))


def isolated(words: str) -> str:
    """A player's words, safe to put beside any others. Each line has its own direction."""
    if not has_right_to_left(words):
        return words
    return "\n".join(map(_isolated_line, words.split("\n")))


def _isolated_line(line: str) -> str:
    if not has_right_to_left(line):
        return line
    words = without_bullet(line)
    bullet = line.removesuffix(words)
    return bullet + _OPEN + _ANY_ISOLATE_MARK.sub("", words) + _CLOSE


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def sentence(words: str) -> str:
    """With a full stop, unless the words end in a mark of their own, as "Battle Cry!" does."""
    has_own_mark = words.rstrip(_CLOSERS).endswith(_STOPS + _FULL_STOPS)
    return words if has_own_mark else f"{words}."


def lead_in(words: str) -> str:
    """With a colon, unless the words end in a mark that does its work."""
    return words if words.rstrip(_CLOSERS).endswith(_STOPS) else f"{words}:"


def stretches(text: str) -> list[Stretch]:
    """The isolated parts of a text, and what lies between them."""
    found = []
    for number, part in enumerate(_ISOLATE.split(text)):
        is_isolated = number % 2 == 1  # Splitting puts each match between two other parts.
        if is_isolated:
            found.append(Stretch(part, _direction(part)))
        else:
            found += _unmarked(part)
    return [stretch for stretch in found if stretch.text]


def _unmarked(text: str) -> list[Stretch]:
    """Finds right-to-left names that have no isolates, as a sentence of the rules may quote."""
    if not has_right_to_left(text):
        return [Stretch(text)]
    classes = "".join(map(_class_letter, text))
    found = []
    done = 0
    for name in _RIGHT_TO_LEFT_RUN.finditer(classes):
        found.append(Stretch(text[done : name.start()]))
        found.append(Stretch(text[name.start() : name.end()], "rtl"))
        done = name.end()
    return [*found, Stretch(text[done:])]


def _class_letter(character: str) -> str:
    """R or L for a letter with a direction, M for an accent, and a dash for all else."""
    kind = unicodedata.bidirectional(character)
    if kind in _RIGHT_TO_LEFT:
        return "R"
    return {"L": "L", "NSM": "M"}.get(kind, "-")


def _direction(text: str) -> str:
    """The direction of its first letter."""
    for kind in map(_class_letter, text):
        if kind == "R":
            return "rtl"
        if kind == "L":
            break
    return "ltr"


def paragraph_direction(text: str) -> str:
    """From right to left only if all its words are a player's that run so."""
    if not has_right_to_left(text):
        return "ltr"
    worded = (stretch for stretch in stretches(text) if stretch.has_letters)
    return "rtl" if all(stretch.direction == "rtl" for stretch in worded) else "ltr"
