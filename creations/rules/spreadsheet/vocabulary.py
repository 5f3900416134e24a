"""The words that a column takes: a game's own kinds, and what players call them."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from creations.values.fields import squashed

_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ives", "ife"), ("ves", "ff"), ("ies", "y"))
# Before a known word, these may change its kind, its count or whether it is there at all.
_TELLING = re.compile(
    r"(?i)\b(no|not|without|or|heavy|great|giant|huge|big|large|long|throwing|handed|2h"
    r"|dual|twin|double|\d+)\b"
)
_AFTERTHOUGHT = re.compile(r"(?i) of ")  # Sword of Doom
_LONGEST_PHRASE = 8  # In words.
_LEAST_LIKENESS = 72  # Of 100.
_SUGGESTIONS = 3
_MOST_WRONG_LETTERS = 2


def word_list(words: str) -> list[str]:
    """The words of a text that has commas between them."""
    return [" ".join(word.split()) for word in words.split(",")]


class Vocabulary:
    def __init__(
        self,
        noun: str,
        names: Mapping[str, str],
        everyday: Mapping[str, Sequence[str]] | None = None,
        advice: str = "",
    ) -> None:
        """`names` has the name of each kind, and `everyday` the other words for it."""
        self.noun = noun  # As in "unknown gear". No two vocabularies of a game share one.
        self.names = names
        self.advice = advice  # What else to do about an unknown word.
        self._own_kinds = {
            squashed(word): kind for kind, name in names.items() for word in (kind, name)
        }
        self._kinds = {word: kind for kind, words in (everyday or {}).items() for word in words}
        self._kinds |= {name: kind for kind, name in names.items()}
        self._words = {squashed(word): word for word in self._kinds}
        self._words |= {spelling: names[kind] for spelling, kind in self._own_kinds.items()}

    def kind_of(self, known_word: str) -> str:
        return self._kinds[known_word]

    def kind_named(self, typed: str) -> str | None:
        """The kind whose own name or key this is."""
        return _in_any_number(typed, self._own_kinds)

    def known_word(self, typed: str) -> str | None:
        """The word that it knows in what was typed: "sword" in "Rusty swords of Doom"."""
        whole = _in_any_number(typed, self._words)
        if whole:
            return whole
        if len(typed.split()) > _LONGEST_PHRASE:
            return None
        phrase, *afterthoughts = _AFTERTHOUGHT.split(typed)
        if self._knows_any(" ".join(afterthoughts).split()):
            return None
        words = phrase.split()
        for start in range(len(words)):
            known = _in_any_number(" ".join(words[start:]), self._words)
            if known:
                return known if self._only_describe(words[:start]) else None
        return None

    def _only_describe(self, words: list[str]) -> bool:
        """False for "sword" in "sword shield", where taking the last word would lose an item."""
        return not _TELLING.search(" ".join(words)) and not self._knows_any(words)

    def _knows_any(self, words: list[str]) -> bool:
        return any(_in_any_number(word, self._words) for word in words)

    def is_several(self, typed: str) -> bool:
        """Whether it is like "sword shield", which lacks only its commas."""
        words = typed.split()[:_LONGEST_PHRASE]
        return len([word for word in words if _in_any_number(word, self._words)]) > 1

    def slip_for(self, typed: str) -> str | None:
        """The known word that is only a letter or two away. "No shield" is no slip for one."""
        likely = self.suggestions(typed)
        if not likely or (_TELLING.search(typed) and self._knows_any(typed.split())):
            return None
        is_near = OSA.distance(squashed(typed), squashed(likely[0])) <= _MOST_WRONG_LETTERS
        return likely[0] if is_near else None

    def suggestions(self, typed: str) -> list[str]:
        """The known words that it may be a slip for, the likeliest first."""
        matches = process.extract(
            squashed(typed),
            list(self._words),
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_LIKENESS,
            limit=_SUGGESTIONS,
        )
        return list(dict.fromkeys(self._words[spelling] for spelling, _, _ in matches))


def _in_any_number(typed: str, by_spelling: Mapping[str, str]) -> str | None:
    """Looks a word up, whether it is singular or plural."""
    spelling = squashed(typed)
    for plural, singular in _PLURALS:
        if spelling.endswith(plural):
            found = by_spelling.get(spelling.removesuffix(plural) + singular)
            if found:
                return found
    return None
