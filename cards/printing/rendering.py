"""Renders documents and cards on the workers, each distinct one only once."""

import atexit
import contextlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

from django.conf import settings

from cards.card import Card
from cards.layout.faces import CardTooFullError
from cards.markup import faces_html
from cards.printing.cache import RenderCache, Rendered
from cards.printing.errors import PrintError
from cards.printing.job import PhotoSource, uploaded_emblems
from cards.printing.pool import WORKERS
from cards.printing.typeset import Manuscript, Typeset, typeset
from cards.sizes import CardStyle

Source = Manuscript | Card
# A face that runs over, in a font that we could not measure, is laid out again more loosely.
_SLACKS = (1, 1.2, 1.6, 2.4)
_BATCH = 48  # Photos are fetched for this many cards at a time.
# Where two disagree, the later one wins.
_FACE_STYLESHEETS = (
    "cards/face/frame.css",
    "cards/face/panel.css",
    "cards/face/emblem-back.css",
    "cards/face/plain.css",
    "cards/face/bill.css",
    "cards/face/classic.css",
    "cards/face/simple.css",
    "cards/face/blank.css",
    "cards/face/ink-saver.css",
)
logger = logging.getLogger(__name__)


def render_cache() -> RenderCache:
    return _cache_in(settings.PRINT_CACHE)


@cache
def _cache_in(folder: Path) -> RenderCache:
    """The cache in that folder or, where it cannot be written, in a temporary one."""
    if not os.access(folder.parent, os.W_OK):
        folder = Path(tempfile.mkdtemp(prefix="brikwars-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return RenderCache(folder)


class Renderer:
    def __init__(
        self, style: CardStyle, photos: PhotoSource, seconds: float = float("inf")
    ) -> None:
        self._style = style
        self._photos = photos
        self._cache = render_cache()
        self._keys: dict[Source, str] = {}  # In the cache.
        self._deadline = time.monotonic() + seconds

    def render(self, sources: Sequence[Source]) -> dict[Source, Rendered]:
        """All of them or, once the time is up, those that are ready."""
        self._keys |= {source: self._key(source) for source in sources}
        found = {source: self._cache.get(self._keys[source]) for source in sources}
        lacking = [source for source, rendered in found.items() if rendered is None]
        for start in range(0, len(lacking), _BATCH):
            if not self._out_of_time():
                found |= self._render_batch(lacking[start : start + _BATCH])
        return {source: rendered for source, rendered in found.items() if rendered}

    def _out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def _key(self, source: Source) -> str:
        return self._cache.key(source, self._style if isinstance(source, Card) else None)

    def _render_batch(self, batch: list[Source]) -> dict[Source, Rendered | None]:
        cards = [source for source in batch if isinstance(source, Card)]
        digests = [card.photo for card in cards]
        digests += [emblem for source in batch for emblem in _emblems_of(source)]
        photos = self._photos({digest for digest in digests if digest})
        threads = ThreadPoolExecutor(WORKERS.size)
        try:
            results = threads.map(lambda source: self._render(source, photos), batch)
            return dict(zip(batch, results, strict=True))
        finally:
            threads.shutdown(cancel_futures=True)  # After one failure, the rest are not drawn.

    def _render(self, source: Source, photos: Mapping[str, bytes]) -> Rendered | None:
        if self._out_of_time():
            return None
        if isinstance(source, Card):
            result = self._card(source, photos)
        else:
            result = _typeset(replace(source, photos=source.photos + _emblem_files(source, photos)))
        return self._cache.put(self._keys[source], result)

    def _card(self, card: Card, photos: Mapping[str, bytes]) -> Typeset:
        own_photos = _emblem_files(card, photos)
        if card.photo:
            if card.photo not in photos:
                advice = "Choose it again, or remove it."
                raise PrintError(f"The photo of “{card.name}” is gone. {advice}")
            own_photos += ((card.photo, photos[card.photo]),)
        with contextlib.suppress(CardTooFullError):
            for slack in _SLACKS:
                faces = faces_html(card, self._style, slack)
                manuscript = card_manuscript(faces, self._style)
                result = _typeset(replace(manuscript, photos=own_photos))
                if result.pages == len(faces):  # No face ran over.
                    return result
        raise PrintError(f"The text of “{card.name}” does not fit on cards. Shorten its names.")


def _emblems_of(source: Source) -> tuple[str, ...]:
    return uploaded_emblems(source.livery) if isinstance(source, Card) else source.emblems


def _emblem_files(source: Source, photos: Mapping[str, bytes]) -> tuple[tuple[str, bytes], ...]:
    """The uploaded emblems that it shows, as a manuscript holds its photos."""
    emblems = _emblems_of(source)
    if any(emblem not in photos for emblem in emblems):
        raise PrintError("The army’s emblem is gone. Choose it again on the Details page.")
    return tuple((emblem, photos[emblem]) for emblem in emblems)


def card_manuscript(faces: Sequence[str], style: CardStyle) -> Manuscript:
    html = '<!doctype html><html lang="en">' + "".join(faces)
    return Manuscript(html, _FACE_STYLESHEETS, (style.size.width, style.size.height))


def _typeset(manuscript: Manuscript) -> Typeset:
    result = WORKERS.run(typeset, manuscript)
    for complaint in result.complaints:
        logger.warning("WeasyPrint: %s", complaint)
    return result
