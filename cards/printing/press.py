"""Turns a print job into a PDF or into pictures. Views and commands start here."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from django.template.loader import render_to_string

from cards.card import Card
from cards.layout.faces import cards_needed, faces_of
from cards.layout.poster import Poster
from cards.printing import raster
from cards.printing.binding import Binding, CardFile, bind
from cards.printing.cache import Rendered
from cards.printing.card_pictures import draw_cards, picture_cache
from cards.printing.errors import (
    NothingToPrintError,
    PrinterBusyError,
    PrintError,
    TooManyCardsError,
)
from cards.printing.guides import EdgeColors
from cards.printing.job import PhotoSource, PrintJob
from cards.printing.pool import WORKERS
from cards.printing.posters import USUAL_SCALE, set_poster, sharp_scale
from cards.printing.rendering import Renderer, Source, render_cache
from cards.printing.sheets import MARGIN, STRIP, Leaf, Sheet, lay_out, leaves_of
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


def print_pdf(*jobs: PrintJob) -> Printed:
    """One PDF, in which each job starts a sheet. They share their style and their photos."""
    with _turn():
        rendered = _render(jobs)
        bindings = [_binding(job, rendered) for job in jobs]
        return Printed(WORKERS.run(bind, *bindings), _missing_characters(rendered.values()))


def page_pictures(job: PrintJob, pages: range) -> raster.Pages:
    """Pictures of the very PDF that `print_pdf` gives."""
    with _turn():
        return WORKERS.run(raster.draw_pages, _binding(job, _render([job])), pages)


def card_picture(card: Card, style: CardStyle, photos: PhotoSource) -> bytes:
    """A PNG of all of a card's faces."""
    if len(faces_of(card, style)) > raster.MOST_FACES:
        raise TooManyCardsError(
            f"That card has too many sides: the limit for one PNG is {raster.MOST_FACES}. "
            "Download the PDF instead."
        )
    with _turn():
        rendered = Renderer(style, photos).render([card])
        return WORKERS.run(raster.draw_card, rendered[card].path)


@contextlib.contextmanager
def card_pictures(cards: Sequence[Card], photos: PhotoSource) -> Iterator[list[Path]]:
    """The file of each card's PNG, to be read within the block."""
    with _turn():
        pictures = draw_cards(cards, photos)
        yield [pictures[card].path for card in cards]
        picture_cache().trim()


def work_on_pictures(cards: Sequence[Card], photos: PhotoSource, seconds: float) -> Progress:
    """As `work_on`, for `card_pictures`."""
    with _turn():
        pictures = draw_cards(cards, photos, seconds)
        picture_cache().trim()
        done = sum(card in pictures for card in cards)
        return Progress(done, len(cards), _missing_characters(pictures.values()))


def poster_picture(poster: Poster, photos: PhotoSource, for_a_preview: bool = False) -> bytes:
    """A JPEG. Beside a link it has just the size that chat apps ask for."""
    with _turn():
        layers = set_poster(poster.for_a_preview() if for_a_preview else poster, photos)
        scale = 1 if for_a_preview else sharp_scale(poster)
        run = WORKERS.run_afresh if scale > USUAL_SCALE else WORKERS.run
        return run(raster.draw_poster, [layer.path for layer in layers], scale)


def work_on_poster(poster: Poster, photos: PhotoSource) -> Progress:
    """The slow part of `poster_picture`. It counts as one step."""
    with _turn():
        return Progress(1, 1, _missing_characters(set_poster(poster, photos)))


def work_on(jobs: Sequence[PrintJob], seconds: float) -> Progress:
    """Renders for about that long. The cache is all the state that a long job has."""
    with _turn():
        sources = _sources(jobs)
        rendered = Renderer(jobs[0].style, jobs[0].photos, seconds).render(sources)
        return Progress(len(rendered), len(sources), _missing_characters(rendered.values()))


@contextlib.contextmanager
def _turn() -> Iterator[None]:
    """A place among the prints that are under way. Past their limit, it refuses at once."""
    if not _WAITING.acquire(blocking=False):
        raise PrinterBusyError("Many PDFs are being made just now. Try again in a moment.")
    try:
        yield
        render_cache().trim()
    except OSError as error:
        raise PrintError(f"The PDF could not be made: {error.strerror or error}.") from error
    finally:
        _WAITING.release()


def _render(jobs: Sequence[PrintJob]) -> dict[Source, Rendered]:
    """All that the jobs need, in one go, so that no worker waits between two of them."""
    sources = _sources(jobs)
    strips = [strip for job in jobs for strip in _likely_strips(job)]
    return Renderer(jobs[0].style, jobs[0].photos).render([*sources, *strips])


def _binding(job: PrintJob, rendered: Mapping[Source, Rendered]) -> Binding:
    """Lays the job's cards out on sheets."""
    sheets = _sheets(job, lambda card: rendered[card].pages)
    strip_path = None
    if sheets:
        strip = _strip(sheets[0], job.printed_by)
        strip_path = Renderer(job.style, job.photos).render([strip])[strip].path
    card_files = []
    for copies in job.cards:
        livery = copies.card.livery
        edges = EdgeColors(livery.color, skirt=livery.second_color or livery.color)
        bleed_colors = None if job.style.ink_saver else edges
        card_files.append(CardFile(rendered[copies.card].path, bleed_colors))
    return Binding(
        title=job.title,
        documents=tuple(rendered[manuscript].path for manuscript in job.documents),
        sheets=tuple(sheets),
        cards=tuple(card_files),
        strip=strip_path,
        size=job.style.size,
        duplex=job.imposition.duplex,
    )


def _sources(jobs: Sequence[PrintJob]) -> list[Source]:
    """Each document and card once. It refuses a PDF that is empty or too large."""
    documents = [document for job in jobs for document in job.documents]
    all_copies = [copies for job in jobs for copies in job.cards]
    if not all_copies and not documents:
        raise NothingToPrintError("There is nothing to print. Choose a unit, or the roster.")
    count = 0
    for copies in all_copies:
        count += copies.count * cards_needed(faces_of(copies.card, jobs[0].style))
        if count > MAX_CARDS:
            raise TooManyCardsError(
                f"That is too many cards: the limit for one PDF is {MAX_CARDS:,}."
            )
    cards = [copies.card for copies in all_copies]
    return list(dict.fromkeys([*documents, *cards]))


def _likely_strips(job: PrintJob) -> list[Manuscript]:
    """The one that is right unless a card runs over. A worker that is done early can set it."""
    sheets = _sheets(job, lambda card: len(faces_of(card, job.style)))
    return [_strip(sheets[0], job.printed_by)] if sheets else []


def _sheets(job: PrintJob, face_count: Callable[[Card], int]) -> list[Sheet]:
    groups: list[list[Leaf]] = []
    for index, copies in enumerate(job.cards):
        leaves = leaves_of(index, faces=face_count(copies.card))
        groups += [leaves] * copies.count
    return lay_out(groups, job.imposition, job.style.size)


def _strip(sheet: Sheet, printed_by: str) -> Manuscript:
    """The ruler and the notice, for the bottom of each sheet like this one."""
    html = render_to_string("cards/strip.html", {"printed_by": printed_by, "duplex": sheet.duplex})
    return Manuscript(html, ("cards/strip.css",), (sheet.width - 2 * MARGIN, STRIP))


def _missing_characters(rendered: Iterable[Rendered]) -> str:
    characters: set[str] = set()
    for item in rendered:
        characters.update(item.missing_characters)
    return "".join(sorted(characters))
