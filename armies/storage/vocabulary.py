"""Forgives the spelling of a search, by holding it against the words that there are to find."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from django.db.models import Count, Max

from creations.models import SavedDesign
from creations.search import Term, terms_of
from creations.values.spelling import guesses_for, mistakes_allowed

_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class _Vocabulary:
    """The words of a library's designs, with those in its bin, as they were when last read."""

    words: str = ""  # A `searchable` text that has each word once.
    designs: int = 0
    last_change: datetime | None = None


@dataclass
class _Memory:
    """Threads share it, so its vocabulary is only ever replaced whole."""

    vocabulary: _Vocabulary


def forgiving_terms(query: str, library_id: int | None, other_texts: Iterable[str]) -> list[Term]:
    """The terms of a query. One that finds nothing as it was typed gets guesses at what was meant.

    It may be found in a design of the library, or in one of `other_texts`, which are `searchable`.
    """
    terms = terms_of(query)
    known = " ".join(other_texts)
    if not any(_may_be_mistyped(term, known) for term in terms):
        return terms
    known += _vocabulary_of(library_id).words
    return [_with_guesses(term, known) for term in terms]


def _may_be_mistyped(term: Term, known: str) -> bool:
    return mistakes_allowed(term.word) > 0 and not term.is_in(known)


def _with_guesses(term: Term, known: str) -> Term:
    if not _may_be_mistyped(term, known):
        return term
    guesses = guesses_for(term.word, set(known.split()))
    return Term(term.word, tuple(guesses))


def _vocabulary_of(library_id: int | None) -> _Vocabulary:
    """It takes one query, which returns no rows unless the designs changed since the last time.

    An edit or a new design moves the time of the last change. Emptying the bin, a merge or an
    import changes the number of designs.
    """
    memory = _memory_of(library_id)
    remembered = memory.vocabulary
    changed_library = (
        SavedDesign.objects.owned_by(library_id)
        .values("library")
        .annotate(designs=Count("library"), last_change=Max("updated_at"))
        .exclude(designs=remembered.designs, last_change=remembered.last_change)
        .values("library")
    )
    rows = SavedDesign.objects.filter(library__in=changed_library)
    designs = list(rows.values("words", "updated_at"))
    if designs:
        memory.vocabulary = _Vocabulary(
            words=_each_word_once(design["words"] for design in designs),
            designs=len(designs),
            last_change=max(design["updated_at"] for design in designs),
        )
    return memory.vocabulary


@lru_cache(maxsize=64)
def _memory_of(library_id: int | None) -> _Memory:
    return _Memory(_Vocabulary())


def _each_word_once(searchable_texts: Iterable[str]) -> str:
    words = set()
    for text in searchable_texts:
        words.update(text.split())
    without_numbers = set(_LETTERS.findall(" ".join(words)))
    return "".join(f" {word} " for word in without_numbers)
