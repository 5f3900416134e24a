"""Turns a print job into a PDF or into pictures. Views and commands start here."""

import contextlib
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.template.loader import render_to_string

from cards.card import Card
from cards.layout.faces import faces_of
from cards.printing import raster
from cards.printing.binding import Binding, bind
from cards.printing.cache import Rendered
from cards.printing.errors import (
    NothingToPrintError,
    PrinterBusyError,
    PrintError,
    TooManyCardsError,
)
from cards.printing.job import PhotoSource, PrintJob
from cards.printing.pool import WORKERS
from cards.printing.rendering import Renderer, Source, render_cache
from cards.printing.sheets import MARGIN, STRIP, Sheet, lay_out, leaves_of
from cards.printing.typeset import Manuscript
from cards.sizes import CardStyle

MAX_CARDS = 1000
# Half of the server's threads, so that prints never keep pages waiting.
_WAITING = threading.BoundedSemaphore(8)


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    missing_characters: str


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    missing_characters: str


def print_pdf(job: PrintJob) -> Printed:
    with _turn():
        binding, missing = _binding(job)
        return Printed(WORKERS.run(bind, binding), missing)


def page_pictures(job: PrintJob, pages: range) -> raster.Pages:
    """Pictures of the very PDF that `print_pdf` gives."""
    with _turn():
        binding, _ = _binding(job)
        return WORKERS.run(raster.pages, binding, pages)


def card_picture(card: Card, style: CardStyle, photos: PhotoSource) -> bytes:
    """A PNG of all of a card's faces."""
    if len(faces_of(card, style)) > raster.MOST_FACES:
        raise TooManyCardsError(
            f"That card has too many sides: the limit for one PNG is {raster.MOST_FACES}. "
            "Download the PDF instead."
        )
    with _turn():
        return WORKERS.run(raster.card, Renderer(style, photos).render([card])[card].path)


def poster(cards: Sequence[Card], photos: PhotoSource) -> bytes:
    """A JPEG of the cards' fronts, in the shape that chat apps show."""
    with _turn():
        rendered = Renderer(CardStyle(), photos).render(cards).values()
        return WORKERS.run(raster.poster, [card.path for card in rendered])


def work_on(job: PrintJob, seconds: float) -> Progress:
    """Renders for about that long. The cache is all the state that a long job has."""
    with _turn():
        sources = _sources(job)
        rendered = Renderer(job.style, job.photos, seconds).render(sources)
        return Progress(len(rendered), len(sources), _missing_characters(rendered.values()))


@contextlib.contextmanager
def _turn() -> Iterator[None]:
    if not _WAITING.acquire(blocking=False):
        raise PrinterBusyError("Many PDFs are being made just now. Try again in a moment.")
    try:
        yield
        render_cache().trim()
    except OSError as error:
        raise PrintError(f"The PDF could not be made: {error.strerror or error}.") from error
    finally:
        _WAITING.release()


def _binding(job: PrintJob) -> tuple[Binding, str]:
    """The job's parts, rendered and laid out, and the characters that no font has."""
    renderer = Renderer(job.style, job.photos)
    rendered = renderer.render(_sources(job))
    cards = [rendered[card] for card, _ in job.cards]
    sheets = _sheets(job, cards)
    strips = renderer.render([_strip(sheet, job.printed_by) for sheet in sheets[:1]]).values()
    binding = Binding(
        job.title,
        documents=tuple(rendered[manuscript].path for manuscript in job.documents),
        sheets=tuple(sheets),
        cards=tuple(card.path for card in cards),
        colors=tuple(None if job.style.ink_saver else card.livery.color for card, _ in job.cards),
        strip=next((strip.path for strip in strips), None),
        size=job.style.size,
        duplex=job.imposition.duplex,
    )
    return binding, _missing_characters([*rendered.values(), *strips])


def _sources(job: PrintJob) -> list[Source]:
    if not job.cards and not job.documents:
        raise NothingToPrintError("There is nothing to print. Choose a unit, or the roster.")
    count = 0
    for card, copies in job.cards:
        count += copies * ((len(faces_of(card, job.style)) + 1) // 2)
        if count > MAX_CARDS:
            raise TooManyCardsError(
                f"That is too many cards: the limit for one PDF is {MAX_CARDS:,}."
            )
    return list(dict.fromkeys([*job.documents, *(card for card, _ in job.cards)]))


def _sheets(job: PrintJob, cards: list[Rendered]) -> list[Sheet]:
    units = [
        leaves_of(index, cards[index].pages)
        for index, (_, copies) in enumerate(job.cards)
        for _ in range(copies)
    ]
    return lay_out(units, job.imposition, job.style.size.printed)


def _strip(sheet: Sheet, printed_by: str) -> Manuscript:
    html = render_to_string("cards/strip.html", {"printed_by": printed_by, "duplex": sheet.duplex})
    return Manuscript(html, ("cards/strip.css",), (sheet.size[0] - 2 * MARGIN, STRIP))


def _missing_characters(rendered: Iterable[Rendered]) -> str:
    return "".join(sorted({c for item in rendered for c in item.missing_characters}))
