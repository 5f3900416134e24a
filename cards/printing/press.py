"""Turns a print job into a PDF: renders what the cache lacks, then binds it all."""

import contextlib
import logging
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from django.conf import settings
from django.template.loader import render_to_string

from cards.card import Card
from cards.layout.faces import CardTooFullError, faces_of
from cards.markup import faces_html
from cards.printing.binding import Binding, bind
from cards.printing.cache import RenderCache, Rendered
from cards.printing.errors import (
    NothingToPrintError,
    PrinterBusyError,
    PrintError,
    TooManyCardsError,
)
from cards.printing.pool import WORKERS
from cards.printing.sheets import MARGIN, PAPERS, STRIP, Sheet, lay_out, leaves_of
from cards.printing.typeset import Manuscript, Typeset, typeset
from cards.sizes import CardStyle

MAX_CARDS = 1000
# Half of the server's threads, so that prints never keep pages waiting.
_WAITING = threading.BoundedSemaphore(8)
# A face that runs over, in a font that we could not measure, is laid out again more loosely.
_SLACKS = (1, 1.2, 1.6, 2.4)
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class PrintJob:
    title: str
    paper: str
    style: CardStyle
    documents: tuple[Manuscript, ...]
    cards: tuple[Card, ...]
    printed_by: str = ""


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    missing_characters: str


def print_pdf(job: PrintJob) -> Printed:
    with _turn(), tempfile.TemporaryDirectory() as folder:
        binding, missing = _prepared(job)
        WORKERS.run(bind, binding, target := Path(folder) / "bound.pdf")
        return Printed(target.read_bytes(), missing)


@contextlib.contextmanager
def _turn() -> Iterator[None]:
    if not _WAITING.acquire(blocking=False):
        raise PrinterBusyError("Many PDFs are being made just now. Try again in a moment.")
    try:
        yield
        _cache().trim()
    except OSError as error:
        raise PrintError(f"The PDF could not be made: {error.strerror or error}.") from error
    finally:
        _WAITING.release()


def _prepared(job: PrintJob) -> tuple[Binding, str]:
    if not job.cards and not job.documents:
        raise NothingToPrintError("There is nothing to print. Add a unit, or include the roster.")
    _check_count(sum((len(faces_of(card, job.style)) + 1) // 2 for card in job.cards))
    distinct = list(dict.fromkeys(job.cards))
    tasks = [partial(_document, manuscript) for manuscript in job.documents]
    tasks += [partial(_card, card, job.style) for card in distinct]
    rendered = _in_parallel(tasks)
    documents, cards = rendered[: len(job.documents)], rendered[len(job.documents) :]
    sources = {card: (index, cards[index].pages) for index, card in enumerate(distinct)}
    units = [leaves_of(*sources[card]) for card in job.cards]
    sheets = lay_out(units, job.paper, job.style.size.printed)
    strip = [_document(_strip(sheet, job.printed_by)) for sheet in sheets[:1]]
    binding = Binding(
        job.title,
        documents=tuple(document.path for document in documents),
        sheets=tuple(sheets),
        cards=tuple(card.path for card in cards),
        strip=strip[0].path if strip else None,
        scale=job.style.size.scale,
    )
    return binding, "".join(sorted({c for r in rendered + strip for c in r.missing_characters}))


def _check_count(cards: int) -> None:
    if cards > MAX_CARDS:
        raise TooManyCardsError(f"That is {cards:,} cards: the limit for one PDF is {MAX_CARDS:,}.")


def _in_parallel(tasks: "list[partial[Rendered]]") -> list[Rendered]:
    threads = ThreadPoolExecutor(WORKERS.size)
    try:
        return list(threads.map(lambda task: task(), tasks))
    finally:
        threads.shutdown(cancel_futures=True)


def _document(manuscript: Manuscript) -> Rendered:
    return _cached((manuscript,), lambda: _typeset(manuscript))


def _card(card: Card, style: CardStyle) -> Rendered:
    return _cached((card, style), lambda: _typeset_card(card, style))


def _cached(content: tuple[object, ...], make: Callable[[], Typeset]) -> Rendered:
    key = _cache().key(*content)
    return _cache().get(key) or _cache().put(key, make())


def _typeset_card(card: Card, style: CardStyle) -> Typeset:
    with contextlib.suppress(CardTooFullError):
        for slack in _SLACKS:
            faces = faces_html(card, style, slack)
            result = _typeset(card_manuscript(faces, style))
            if result.pages == len(faces):
                return result
    raise PrintError(f"The text of “{card.name}” does not fit on cards. Shorten its names.")


def card_manuscript(faces: tuple[str, ...], style: CardStyle) -> Manuscript:
    html = '<!doctype html><html lang="en">' + "".join(faces)
    return Manuscript(html, ("cards/card.css",), (style.size.width, style.size.height))


def _typeset(manuscript: Manuscript) -> Typeset:
    result = WORKERS.run(typeset, manuscript)
    for complaint in result.complaints:
        logger.warning("WeasyPrint: %s", complaint)
    return result


def _strip(sheet: Sheet, printed_by: str) -> Manuscript:
    html = render_to_string("cards/strip.html", {"printed_by": printed_by})
    return Manuscript(html, ("cards/strip.css",), (sheet.size[0] - 2 * MARGIN, STRIP))


def document(html: str, stylesheet: str, paper: str) -> Manuscript:
    return Manuscript(html, (stylesheet,), PAPERS[paper])


def _cache() -> RenderCache:
    return _cache_in(settings.PRINT_CACHE)


@cache
def _cache_in(folder: Path) -> RenderCache:
    return RenderCache(folder)
