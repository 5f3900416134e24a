"""Searching by words, with the same result in Python and in the database.

Each word of a query must start or end a word of the text: "bow" finds Longbow.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q

from creations.rules.base_design import BaseDesign
from creations.rulesets import picture_of
from creations.values.fields import MAX_NAME

MAX_TERMS = 20  # Further words are ignored, since each makes a database query longer.
# More words that find a design with one of these figures.
_ALSO = {"flyer": "plane jet spaceship", "steed": "horse", "ship": "boat", "submarine": "boat"}


@dataclass(frozen=True)
class Term:
    """One word of a query, as the pieces of which a `searchable` text must hold any one."""

    pieces: tuple[str, ...]
    core: str  # What all the pieces share. One test of it rules out most texts.

    def is_in(self, searchable_text: str) -> bool:
        return self.core in searchable_text and any(
            piece in searchable_text for piece in self.pieces
        )

    def in_column(self, column: str) -> Q:
        found = Q()
        for piece in self.pieces:
            found |= Q(**{f"{column}__contains": piece})
        return Q(**{f"{column}__contains": self.core}) & found


def terms_of(query: str) -> list[Term]:
    words = dict.fromkeys(_spelled(query).replace("\0", " ").split())
    return [_term(word) for word in list(words)[:MAX_TERMS]]


def _term(word: str) -> Term:
    stem = word.removesuffix("s") if len(word) > 3 else word
    starting = _spaced(stem).rstrip()
    ending = _spaced(stem).lstrip()
    ending_in_the_plural = _spaced(f"{stem}s").lstrip()
    return Term((starting, ending, ending_in_the_plural), core=_spaced(stem).strip())


def matches(terms: list[Term], searchable_text: str) -> bool:
    return all(term.is_in(searchable_text) for term in terms)


def searchable(text: str) -> str:
    return _spaced(_spelled(text))


@lru_cache(maxsize=1024)
def words_of(design: BaseDesign) -> str:
    """All that a design is found by, as a `searchable` text."""
    figure = picture_of(design).figure
    return searchable(" ".join((*design.keywords, figure, _ALSO.get(figure, ""))))


def search_columns(design: BaseDesign) -> dict[str, str]:
    """What a design's row holds so that a library is sorted and searched without reading it all.

    A change to any of these needs a migration that fills them again.
    """
    return {
        "sort_name": _plain(design.name)[:MAX_NAME],
        "name_words": searchable(design.name),
        "words": words_of(design),
    }


def _spaced(text: str) -> str:
    """A space on both sides of each run of letters lets a plain LIKE find a word's edge."""
    return re.sub("[a-z]+", r" \g<0> ", text)


def _spelled(text: str) -> str:
    return _plain(text).replace("k", "c")  # The game spells Medik and Mechanik so.


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
