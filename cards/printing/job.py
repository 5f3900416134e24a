"""What is to be printed."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from cards.card import Card, Livery
from cards.printing.sheets import PAPERS, Imposition
from cards.printing.typeset import Manuscript
from cards.sizes import CardStyle

# Fetches photos by their hashes. It is asked only for those of cards that are not cached.
PhotoSource = Callable[[Collection[str]], Mapping[str, bytes]]


def no_photos(digests: Collection[str]) -> dict[str, bytes]:
    return {}


@dataclass(frozen=True)
class Copies:
    card: Card
    count: int = 1


@dataclass(frozen=True)
class PrintJob:
    title: str
    imposition: Imposition
    style: CardStyle
    documents: tuple[Manuscript, ...]  # Whole pages that come first, such as the roster.
    cards: tuple[Copies, ...]
    photos: PhotoSource = no_photos
    printed_by: str = ""


def uploaded_emblems(*liveries: Livery) -> tuple[str, ...]:
    return tuple(livery.uploaded_emblem for livery in liveries if livery.uploaded_emblem)


def document(html: str, stylesheet: str, paper: str, emblems: tuple[str, ...] = ()) -> Manuscript:
    return Manuscript(html, (stylesheet,), PAPERS[paper], emblems=emblems)
