"""A part's description and number in one spelling, whether LDraw or Studio wrote them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from creations.ldraw.reading.files import Files
from creations.ldraw.reading.parts import Part

# Official sets put their own number first: "6080 - 3846p4g.dat".
_NUMBER = re.compile(r"(?:.* - |.*/)?(?:bl_)?(?P<number>u?[0-9]+)(?:[a-z_-][\w-]*)?\.dat")
_FAMILY = re.compile(r"(minifig(ure)?|figure friends|friends|mini doll|figure fabuland) ")
_DETAILS = re.compile(r" (with|without|w/|w\.) ?.*| \(.*")
_NO_DESCRIPTION = re.compile(r"$|[0-9]{3}|!|name:|author:|bfc ")
_LONGEST_DESCRIPTION = 200


@dataclass(frozen=True)
class Label:
    """All in lower case. The examples are for "Minifigure, Weapon Bow with Arrow"."""

    number: str  # Of the mould, without any print: "4499". Empty if its name is no number.
    is_for_figures: bool  # Its description starts with "Minifig", or the like.
    words: str  # "weapon bow with arrow"
    subject: str  # "weapon bow"
    category: str


def label_of(part: Part, files: Files) -> Label:
    """A copy of a part that the file carries may have only its number for a description."""
    label = label_for(part.name, part.description, part.category)
    original = f"{label.number}.dat"
    if _NO_DESCRIPTION.match(label.words) and files.library and original in files.library:
        file = files.described(original)
        return label_for(part.name, file.title, file.category)
    return label


@lru_cache(maxsize=4096)
def label_for(name: str, description: str, category: str) -> Label:
    words = " ".join(description[:_LONGEST_DESCRIPTION].lower().replace(",", " ").split())
    words = words.lstrip("~=_| ")
    family = _FAMILY.match(words)
    if family:
        words = words[family.end() :]
    numbered = _NUMBER.fullmatch(name[-_LONGEST_DESCRIPTION:])
    return Label(
        number=numbered["number"] if numbered else "",
        is_for_figures=bool(family),
        words=words,
        subject=_DETAILS.sub("", words),
        category=category.lower(),
    )
