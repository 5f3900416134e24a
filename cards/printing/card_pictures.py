"""A PNG of each of many cards. They are drawn one at a time, and wait on disk."""

import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from cards.card import Card
from cards.layout.faces import faces_of
from cards.printing import raster
from cards.printing.cache import RenderCache, Rendered
from cards.printing.errors import NothingToPrintError, TooManyCardsError
from cards.printing.job import PhotoSource
from cards.printing.pool import WORKERS
from cards.printing.rendering import Renderer, render_cache
from cards.sizes import CardStyle

MAX_FACES = 1000
_BATCH = 8  # Small, since time is looked at only between batches.


def picture_cache() -> RenderCache:
    return _cache_in(render_cache().folder / "pictures")


@cache
def _cache_in(folder: Path) -> RenderCache:
    return RenderCache(folder, suffix=".png")


def draw_cards(
    cards: Sequence[Card], photos: PhotoSource, seconds: float = float("inf")
) -> dict[Card, Rendered]:
    """The PNGs of all of them or, once the time is up, those that are ready."""
    _refuse_too_much(cards)
    deadline = time.monotonic() + seconds
    pictures = picture_cache()
    found = {card: pictures.get(pictures.key(card)) for card in cards}
    ready = {card: picture for card, picture in found.items() if picture}
    lacking = [card for card in found if card not in ready]
    for start in range(0, len(lacking), _BATCH):
        ready |= _draw_batch(lacking[start : start + _BATCH], photos)
        if time.monotonic() > deadline:
            break
    return ready


def _draw_batch(cards: Sequence[Card], photos: PhotoSource) -> Mapping[Card, Rendered]:
    rendered = Renderer(CardStyle(), photos).render(cards)
    pictures = picture_cache()

    def draw(card: Card) -> Rendered:
        pdf = rendered[card]
        png = WORKERS.run(raster.draw_card, pdf.path)
        return pictures.put_file(pictures.key(card), png, pdf.pages, pdf.missing_characters)

    with ThreadPoolExecutor(WORKERS.size) as threads:
        return dict(zip(cards, threads.map(draw, cards), strict=True))


def _refuse_too_much(cards: Sequence[Card]) -> None:
    if not cards:
        raise NothingToPrintError("There are no cards yet. Add a unit first.")
    advice = "Download the PDF instead."
    total = 0
    for card in cards:
        faces = len(faces_of(card, CardStyle()))
        total += faces
        if faces > raster.MOST_FACES:
            limit = f"the limit for one PNG is {raster.MOST_FACES}"
            raise TooManyCardsError(f"“{card.name}” has too many sides: {limit}. {advice}")
        if total > MAX_FACES:
            limit = f"the limit for one zip is {MAX_FACES:,}"
            raise TooManyCardsError(f"These cards have too many sides: {limit}. {advice}")
