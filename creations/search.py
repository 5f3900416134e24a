import unicodedata
from functools import lru_cache

from creations.rules.design import Design


def matches(query: str, *texts: str) -> bool:
    """Whether every word of the query is somewhere in the texts, whatever its case and accents."""
    haystack = _plain(" ".join(texts))
    return all(word in haystack for word in _plain(query).split())


@lru_cache(maxsize=1024)
def words_of(design: Design) -> str:
    items = [
        f"{item.name} {item.kind}" for item in (*design.gear, *design.weapons, *design.specialties)
    ]
    return " ".join((design.name, design.classification, design.cliche, *design.moves, *items))


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
