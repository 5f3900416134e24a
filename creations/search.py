import re
import unicodedata
from functools import lru_cache

from creations.rules.base_design import BaseDesign
from creations.rulesets import picture_of

_ALSO = {"flyer": "plane jet spaceship", "steed": "horse", "ship": "boat", "submarine": "boat"}


def matches(query: str, *texts: str) -> bool:
    """Whether each word of the query starts or ends a word of the texts: "bow" finds Longbow."""
    haystack = _plain(" ".join(texts)).replace("k", "c")  # The game spells Medik and Mechanik so.
    words = map(_stem, _plain(query).replace("k", "c").split())
    return all(re.search(rf"(?<![a-z]){word}|{word}s?(?![a-z])", haystack) for word in words)


@lru_cache(maxsize=1024)
def words_of(design: BaseDesign) -> str:
    figure = picture_of(design).figure
    return " ".join((*design.keywords, figure, _ALSO.get(figure, "")))


def _stem(word: str) -> str:
    return re.escape(word.removesuffix("s") if len(word) > 3 else word)


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
