"""Searching by words, with the same result in Python and in the database.

Each word of a query must start or end a word of the text: "bow" finds Longbow. A word that would
find nothing at all can be given guesses at what was meant, and then finds what those find.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.db.models import Case, Q, When

from creations.rules.base_design import BaseDesign
from creations.rulesets import picture_of
from creations.values.fields import MAX_NAME
from creations.values.spelling import plain, spelled

MAX_TERMS = 20  # Further words are ignored, since each makes a database query longer.
# More words that find a design with one of these figures.
_ALSO = {
    "flyer": "plane jet spaceship",
    "steed": "horse",
    "ship": "boat",
    "submarine": "boat",
    "dropship": "spaceship shuttle",
    "starship": "spaceship",
    "pod": "spaceship capsule",
    "mech": "walker",
    "knight": "cavalry",
}
_BETWEEN_TERMS = re.compile(r'[\s\0,;"“”„‐–—-]+')


@dataclass(frozen=True)
class _Pattern:
    """One word, as the pieces of which a `searchable` text must hold any one."""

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


@dataclass(frozen=True)
class Term:
    """One word of a query."""

    word: str
    guesses: tuple[str, ...] = ()  # What the player may have meant, if it is mistyped.

    def is_in(self, searchable_text: str) -> bool:
        return any(pattern.is_in(searchable_text) for pattern in self._patterns)

    def in_column(self, column: str) -> Q:
        found = Q()
        for pattern in self._patterns:
            found |= pattern.in_column(column)
        return found

    @cached_property
    def _patterns(self) -> list[_Pattern]:
        return [_pattern_of(word) for word in (*self.guesses, self.word)]


def terms_of(query: str) -> list[Term]:
    words = dict.fromkeys(_BETWEEN_TERMS.sub(" ", spelled(query)).split())
    return [Term(word) for word in list(words)[:MAX_TERMS]]


def _pattern_of(word: str) -> _Pattern:
    stem = word.removesuffix("s") if len(word) > 3 else word
    starting = _spaced(stem).rstrip()
    ending = _spaced(stem).lstrip()
    ending_in_the_plural = _spaced(f"{stem}s").lstrip()
    return _Pattern((starting, ending, ending_in_the_plural), core=_spaced(stem).strip())


def matches(terms: list[Term], searchable_text: str) -> bool:
    return all(term.is_in(searchable_text) for term in terms)


def name_rank(terms: list[Term]) -> Case:
    """For sorting designs' rows: 0 if the name alone matches, and else 1."""
    in_the_name = Q(*(term.in_column("name_words") for term in terms))
    return Case(When(in_the_name, then=0), default=1)


def searchable(text: str) -> str:
    return _spaced(spelled(text))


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
        "sort_name": plain(design.name)[:MAX_NAME],
        "name_words": searchable(design.name),
        "words": words_of(design),
    }


def _spaced(text: str) -> str:
    """A space on both sides of each run of letters lets a plain LIKE find a word's edge."""
    return re.sub("[a-z]+", r" \g<0> ", text)
