"""Which ways of writing a word count as the same, and which word a mistyped one may stand for."""

import re
import unicodedata
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

_APOSTROPHE = re.compile("['’‘ʼ`´′]")
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "ð": "d", "đ": "d", "ı": "i", "ł": "l", "ø": "o", "œ": "oe", "þ": "th"}
)
_BRITISH_OUR = re.compile("(?<=[a-z]{3})our")  # In armour and colour, but not in four.
_MOST_GUESSES = 5  # Each makes a database query longer.


def plain(text: str) -> str:
    """In lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def spelled(text: str) -> str:
    """In the one spelling that searches compare. Designs' rows hold their words in it."""
    text = plain(_APOSTROPHE.sub("", text)).translate(_PLAIN_LETTERS)
    text = _BRITISH_OUR.sub("or", text)
    return text.replace("k", "c")  # The game spells Medik and Mechanik so.


def mistakes_allowed(word: str) -> int:
    """A mistake is a letter that is wrong, missing, extra, or swapped with the next.

    A number is never mistyped, and a very short word is one mistake away from too many others.
    """
    if len(word) < 4 or not word.isalpha():
        return 0
    return 1 if len(word) < 7 else 2


def guesses_for(typed: str, words: Collection[str]) -> list[str]:
    """The words that are nearest to a mistyped one.

    If none is near, the player may still be typing, so the starts of words are tried.
    """
    return _nearest(typed, words) or _nearest(typed, _starts(words, len(typed)))


def _starts(words: Collection[str], length: int) -> set[str]:
    """Of that length, and one letter longer in case the player left one out."""
    return {word[:length] for word in words} | {word[: length + 1] for word in words}


def _nearest(typed: str, words: Collection[str]) -> list[str]:
    """Those with the fewest mistakes, if that few are allowed."""
    near = process.extract(
        typed, words, scorer=OSA.distance, score_cutoff=mistakes_allowed(typed), limit=None
    )
    fewest = min((mistakes for _, mistakes, _ in near), default=0)
    nearest = sorted(word for word, mistakes, _ in near if mistakes == fewest)
    return nearest[:_MOST_GUESSES]
