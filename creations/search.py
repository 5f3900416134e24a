import re
import unicodedata
from functools import lru_cache

from creations.card_text.figure import picture_for
from creations.rules.design import Design

_ALSO = {"flyer": "plane jet spaceship", "steed": "horse", "ship": "boat", "submarine": "boat"}


def matches(query: str, *texts: str) -> bool:
    """Whether each word of the query starts or ends a word of the texts: "bow" finds Longbow."""
    haystack = _plain(" ".join(texts))
    words = map(re.escape, _plain(query).split())
    return all(re.search(rf"(?<![a-z]){word}|{word}s?(?![a-z])", haystack) for word in words)


@lru_cache(maxsize=1024)
def words_of(design: Design) -> str:
    items = [
        f"{item.name} {item.kind}" for item in (*design.gear, *design.weapons, *design.specialties)
    ]
    figure = picture_for(design).figure
    return " ".join(
        (
            design.name,
            design.classification,
            design.cliche,
            *design.moves,
            *items,
            figure,
            _ALSO.get(figure, ""),
        )
    )


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
